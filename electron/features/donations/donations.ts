// What an evening's records say of its money. This is worked out again only when such a record is added.
import type { Cause } from '../../contract/donations/cause.ts';
import { PAID_BY, type Takings } from '../../contract/donations/views.ts';
import { sumOf } from '../../contract/lists.ts';
import { sameCurrency, type Currency } from '../../contract/money.ts';
import { Refused } from '../../contract/refusal.ts';
import { laptopNumbers } from '../../core/laptops/members.ts';
import { NO_EDITS, type Edits } from '../../core/records/edits.ts';
import { unsuperseded } from '../../core/records/precedence.ts';
import { byId, ofKind, type EveningRecord, type RecordOf } from '../../core/records/record.ts';
import { CAUSE_FIELDS, editedCause } from './cause-fields.ts';
import { donationFrom, holdingsOf, takingsOf, type Donation } from './donation.ts';
import { DONATION_RECORDS } from './records.ts';

export interface Donations {
  /** The records are sorted by id. */
  readonly records: readonly EveningRecord[];
  /** The cause as it was last set up, even if it has been switched off. */
  readonly cause: Cause | null;
  /** Every donation, oldest first, even if it was reversed. */
  readonly all: readonly Donation[];
  readonly byId: ReadonlyMap<string, Donation>;
  /** The donations that have not been reversed. */
  readonly standing: readonly Donation[];
  /** Only money in the cause's currency is counted. */
  readonly takings: Takings;
  readonly pledgesOwed: number;
  /** Each cash box has what its laptop recorded, but a pledge counts once in the total. */
  readonly paidTwice: number;
  /** Each laptop's latest count of its cash. */
  readonly counts: ReadonlyMap<number, RecordOf<'cash-count'>>;
}

declare module '../../core/evening.ts' {
  interface DerivedParts {
    readonly donations: Donations;
  }
}

/** A record names its laptop's cash box by a number, which another laptop may since have proved to have. */
function inOwnCashBox(record: EveningRecord, numbers: ReadonlyMap<string, number>): EveningRecord {
  const { origin } = record;
  const tableNumber = numbers.get(origin.table) ?? origin.tableNumber;
  const renumbered =
    tableNumber === origin.tableNumber ? record : { ...record, origin: { ...origin, tableNumber } };
  if (renumbered.kind !== 'cash-count') return renumbered;
  const { laptop, staff } = renumbered;
  if (staff) return { ...renumbered, laptop: numbers.get(staff) ?? laptop };
  return laptop === origin.tableNumber ? { ...renumbered, laptop: tableNumber } : renumbered;
}

/** Only the donations that the `added` records are about are worked out again. */
function withRecords(
  before: Pick<Donations, 'records' | 'byId'>,
  added: readonly EveningRecord[],
  edits: Edits,
): Donations {
  const numbers = laptopNumbers({ edits });
  const subjectOf = (each: EveningRecord): string => ('donation' in each ? each.donation : each.id);
  const changed = new Set(added.map(subjectOf));
  const records = [...before.records, ...added.map((each) => inOwnCashBox(each, numbers))].sort(
    byId,
  );
  const about = Map.groupBy(
    records.filter((each) => changed.has(subjectOf(each))),
    subjectOf,
  );
  const all = ofKind(records, 'donation')
    .map((made) => {
      const known = !changed.has(made.id) && before.byId.get(made.id);
      return known || donationFrom(made, about.get(made.id) ?? []);
    })
    .sort((a, b) => a.origin.at - b.origin.at);
  const standing = all.filter(({ reversal }) => !reversal);
  const edited = editedCause(unsuperseded(ofKind(records, 'cause'))[0]?.cause, edits);
  // Another laptop may have taken a donation while this one was switching off.
  const cause = edited && { ...edited, on: edited.on || standing.length > 0 };
  const counted = standing.filter(
    ({ currency }) => cause && sameCurrency(currency, cause.currency),
  );
  const countsByLaptop = Map.groupBy(ofKind(records, 'cash-count'), ({ laptop }) => laptop);
  const counts = [...countsByLaptop.values()].flatMap((rivals) => unsuperseded(rivals)[0] ?? []);
  return {
    records,
    cause,
    all,
    standing,
    byId: new Map(all.map((each) => [each.id, each])),
    takings: takingsOf(counted.flatMap(holdingsOf)),
    paidTwice: sumOf(counted, ({ owed }) => Math.max(0, -owed)),
    pledgesOwed: standing.filter(({ owed }) => owed > 0).length,
    counts: new Map(counts.map((count) => [count.laptop, count])),
  };
}

export const donationsFrom = (stored: readonly EveningRecord[], edits: Edits): Donations =>
  withRecords({ records: [], byId: new Map() }, stored, edits);

export const NO_DONATIONS = donationsFrom([], NO_EDITS);

/** The `edits` must include any among the `added` records. */
export function donationsWith(
  donations: Donations,
  added: readonly EveningRecord[],
  edits: Edits,
): Donations {
  const ours = added.filter(({ kind }) => kind in DONATION_RECORDS);
  const fields = ofKind(added, 'edit').map(({ field }) => field);
  if (fields.includes('laptop') || fields.includes('staff'))
    return donationsFrom([...donations.records, ...ours], edits);
  return ours.length > 0 || fields.some((field) => field in CAUSE_FIELDS)
    ? withRecords(donations, ours, edits)
    : donations;
}

/** The cause, or `null` while the evening raises no money. */
export const activeCause = ({ cause }: Donations): Cause | null => (cause?.on ? cause : null);

export const amountRaised = ({ takings, paidTwice }: Donations, cause: Cause): number =>
  cause.opening +
  sumOf(PAID_BY, (way) => takings[way]) +
  (cause.countsPledges ? takings.pledged : -paidTwice);

/** What a laptop's cash came to, if it has been counted in this currency. */
export function cashCountedAt(
  { counts }: Donations,
  laptop: number,
  currency: Currency,
): number | null {
  const count = counts.get(laptop);
  return count && sameCurrency(count.currency, currency) ? count.amount : null;
}

export function requireDonation({ byId: known }: Donations, id: string): Donation {
  const donation = known.get(id);
  if (!donation) throw new Refused('not-found', 'That donation is not one of this evening’s.');
  return donation;
}

export function requireUnreversed(donations: Donations, id: string): Donation {
  const donation = requireDonation(donations, id);
  if (donation.reversal) throw new Refused('wrong-moment', 'That donation has been reversed.');
  return donation;
}

/** The ids of the corrections of one kind that a new one to this donation takes the place of. */
export const correctionsSeen = (
  { records }: Donation,
  kind: 'donation-way' | 'donation-donor' | 'donation-details',
): string[] => unsuperseded(ofKind(records, kind)).map(({ id }) => id);
