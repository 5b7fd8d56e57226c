// What an evening's records say of its money. It is worked out again only when one of them is added.
import { sameCurrency } from '../../contract/money.ts';
import type { Cause } from '../../contract/requests/cause.ts';
import type { PaidBy, Takings } from '../../contract/views/donations.ts';
import { latest } from '../transfer/records/order.ts';
import { byId, ofKind, type EveningRecord, type RecordOf } from '../transfer/records/record.ts';
import { DONATION_KINDS } from './record-fields.ts';

export interface Donation extends RecordOf<'donation'> {
  readonly reversal: RecordOf<'donation-reversal'> | null;
  readonly payments: readonly RecordOf<'payment'>[];
  /** How and where the money came in; `null` for a pledge that is still owed. */
  readonly received: { readonly by: PaidBy; readonly laptop: number } | null;
  readonly named: boolean;
  readonly note: string;
}

export interface Donations {
  /** By id. */
  readonly records: readonly EveningRecord[];
  /** As it was last set up, even if it has been switched off. */
  readonly cause: Cause | null;
  /** Oldest first, with those that were reversed. */
  readonly all: readonly Donation[];
  /** In the cause's currency. */
  readonly takings: Takings;
}

/** Of two laptops' reversals of one donation, the lower id stands. */
export const reversalsIn = (
  records: readonly EveningRecord[],
): Map<string, RecordOf<'donation-reversal'>> =>
  new Map(
    ofKind(records, 'donation-reversal')
      .sort((a, b) => byId(b, a))
      .map((each) => [each.donation, each]),
  );

export function takingsOf(donations: readonly Donation[]): Takings {
  const takings = { cash: 0, card: 0, pledged: 0 };
  for (const { amount, received, reversal } of donations)
    if (!reversal) takings[received?.by ?? 'pledged'] += amount;
  return takings;
}

export function donationsFrom(unsorted: readonly EveningRecord[]): Donations {
  const records = unsorted.toSorted(byId);
  const reversals = reversalsIn(records);
  const payments = Map.groupBy(ofKind(records, 'payment'), ({ donation }) => donation);
  const details = Map.groupBy(ofKind(records, 'donation-details'), ({ donation }) => donation);

  function asItStands(record: RecordOf<'donation'>): Donation {
    const own = record.way === 'pledge' ? (payments.get(record.id) ?? []) : [];
    const { way, origin } = latest(own)[0] ?? record;
    const { named = false, note = '' } = latest(details.get(record.id) ?? [])[0] ?? {};
    return {
      ...record,
      reversal: reversals.get(record.id) ?? null,
      payments: own,
      received: way && way !== 'pledge' ? { by: way, laptop: origin.tableNumber } : null,
      named,
      note,
    };
  }

  const all = ofKind(records, 'donation')
    .map(asItStands)
    .sort((a, b) => a.origin.at - b.origin.at);
  const set = latest(ofKind(records, 'cause'))[0]?.cause;
  // Another laptop may have taken a donation while this one was switching off.
  const cause = set ? { ...set, on: set.on || all.length > 0 } : null;
  const counted = all.filter(({ currency }) => cause && sameCurrency(currency, cause.currency));
  return { records, cause, all, takings: takingsOf(counted) };
}

export const NO_DONATIONS = donationsFrom([]);

export function withRecords(donations: Donations, added: readonly EveningRecord[]): Donations {
  const ours = added.filter(({ kind }) => DONATION_KINDS.some((each) => each === kind));
  return ours.length > 0 ? donationsFrom([...donations.records, ...ours]) : donations;
}

/** `null` while the evening raises no money. */
export const causeOf = ({ cause }: Donations): Cause | null => (cause?.on ? cause : null);

export const totalOf = ({ takings: { cash, card, pledged } }: Donations, cause: Cause): number =>
  cause.opening + cash + card + (cause.countsPledges ? pledged : 0);
