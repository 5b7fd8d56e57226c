// What an evening's records say of its money. It is worked out again only when one of them is added.
import type { Cause } from '../../contract/donations/cause.ts';
import { PAID_BY, type Takings } from '../../contract/donations/views.ts';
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
  /** By id. */
  readonly records: readonly EveningRecord[];
  /** As it was last set up, even if it has been switched off. */
  readonly cause: Cause | null;
  /** Oldest first, with those that were reversed. */
  readonly all: readonly Donation[];
  readonly byId: ReadonlyMap<string, Donation>;
  /** Those that have not been reversed. */
  readonly standing: readonly Donation[];
  /** In the cause's currency. */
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
  if (tableNumber === origin.tableNumber) return record;
  const isOwnCount = record.kind === 'cash-count' && record.laptop === origin.tableNumber;
  return {
    ...record,
    origin: { ...origin, tableNumber },
    ...(isOwnCount && { laptop: tableNumber }),
  };
}

export function donationsFrom(stored: readonly EveningRecord[], edits: Edits): Donations {
  const numbers = laptopNumbers({ edits });
  const records = stored.map((each) => inOwnCashBox(each, numbers)).sort(byId);
  const about = Map.groupBy(records, (each) => ('donation' in each ? each.donation : each.id));
  const all = ofKind(records, 'donation')
    .map((made) => donationFrom(made, about.get(made.id) ?? []))
    .sort((a, b) => a.origin.at - b.origin.at);
  const standing = all.filter(({ reversal }) => !reversal);
  const set = editedCause(unsuperseded(ofKind(records, 'cause'))[0]?.cause, edits);
  // Another laptop may have taken a donation while this one was switching off.
  const cause = set && { ...set, on: set.on || standing.length > 0 };
  const counted = standing.filter(
    ({ currency }) => cause && sameCurrency(currency, cause.currency),
  );
  const counts = [...Map.groupBy(ofKind(records, 'cash-count'), ({ laptop }) => laptop).values()];
  return {
    ...{ records, cause, all, standing },
    byId: new Map(all.map((each) => [each.id, each])),
    takings: takingsOf(counted.flatMap(holdingsOf)),
    paidTwice: counted.reduce((sum, { owed }) => sum + Math.max(0, -owed), 0),
    pledgesOwed: standing.filter(({ owed }) => owed > 0).length,
    counts: new Map(
      counts.flatMap((theirs) => unsuperseded(theirs).slice(0, 1)).map((it) => [it.laptop, it]),
    ),
  };
}

export const NO_DONATIONS = donationsFrom([], NO_EDITS);

/** `edits` are the evening's with those records among them. */
export function donationsWith(
  donations: Donations,
  added: readonly EveningRecord[],
  edits: Edits,
): Donations {
  const ours = added.filter(({ kind }) => kind in DONATION_RECORDS);
  const isEdited = ofKind(added, 'edit').some(
    ({ field }) => field === 'laptop' || field in CAUSE_FIELDS,
  );
  return ours.length > 0 || isEdited
    ? donationsFrom([...donations.records, ...ours], edits)
    : donations;
}

/** `null` while the evening raises no money. */
export const activeCause = ({ cause }: Donations): Cause | null => (cause?.on ? cause : null);

export const totalOf = ({ takings, paidTwice }: Donations, cause: Cause): number =>
  PAID_BY.reduce((sum, way) => sum + takings[way], cause.opening) +
  (cause.countsPledges ? takings.pledged : -paidTwice);

/** What a laptop's cash came to, if it has been counted in this currency. */
export function countedAt(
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

export function requireStanding(donations: Donations, id: string): Donation {
  const donation = requireDonation(donations, id);
  if (donation.reversal) throw new Refused('wrong-moment', 'That donation has been reversed.');
  return donation;
}

/** The ids of the corrections of one kind that a new one to this donation takes the place of. */
export const correctionsSeen = (
  { records }: Donation,
  kind: 'donation-way' | 'donation-donor' | 'donation-details',
): string[] => unsuperseded(ofKind(records, kind)).map(({ id }) => id);
