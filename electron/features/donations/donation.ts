// One donation as it now stands, from the records about it.
import {
  NO_TAKINGS,
  type PaidBy,
  type Takings,
  type WayToPay,
} from '../../contract/donations/views.ts';
import { sumOf } from '../../contract/lists.ts';
import { inOrderSeen, unsuperseded } from '../../core/records/precedence.ts';
import { byId, ofKind, type EveningRecord, type RecordOf } from '../../core/records/record.ts';

/** Money that has come in. */
export interface Receipt {
  readonly id: string;
  readonly at: number;
  readonly way: PaidBy;
  readonly amount: number;
  /** The laptop whose cash box has the money, or `null` if it went straight to the treasurer. */
  readonly laptop: number | null;
}

export interface Payment extends Receipt {
  readonly takenBackAt: number | null;
}

export interface Donation extends RecordOf<'donation'> {
  /** The donation's own record and every record about it, sorted by id. */
  readonly records: readonly EveningRecord[];
  /** How the cashier first entered it. `way`, `donor` and `sponsor` are as they have been corrected. */
  readonly firstWay: WayToPay;
  readonly reversal: RecordOf<'donation-reversal'> | null;
  /** A pledge's payments, oldest first. */
  readonly payments: readonly Payment[];
  /** All the money that has come in, even if the donation has since been reversed. */
  readonly receipts: readonly Receipt[];
  /** The amount owed is negative if two laptops have each recorded the same payment. */
  readonly owed: number;
  readonly note: string;
}

/** A guest, a sponsor, or with neither, nobody in particular. */
export type Giver = Pick<Donation, 'donor' | 'sponsor'>;

export const standingPayments = ({ payments }: Pick<Donation, 'payments'>): Payment[] =>
  payments.filter(({ takenBackAt }) => takenBackAt === null);

/** Corrections of one thing, each after all that it had seen, and last the one that stands. */
export function inOrderOfCorrection<Each extends { id: string; after: readonly string[] }>(
  corrections: readonly Each[],
): Each[] {
  if (corrections.length < 2) return [...corrections];
  const [standing] = unsuperseded(corrections.toSorted(byId));
  return inOrderSeen(corrections, (each) => each !== standing);
}

/** Of two laptops' reversals, the lower id stands. */
export const reversalIn = (records: readonly EveningRecord[]): Donation['reversal'] =>
  ofKind(records, 'donation-reversal').sort(byId)[0] ?? null;

/** An older version paid a pledge whole, and each such record took the place of those before it. */
function wholePayments(records: readonly EveningRecord[], amount: number): Payment[] {
  const all = ofKind(records, 'payment');
  const [standing] = unsuperseded(all);
  return all.flatMap(({ id, way, origin: { at, tableNumber: laptop } }) => {
    const replacedAt = all.find(({ after }) => after.includes(id))?.origin.at ?? at;
    return way
      ? { id, at, way, amount, laptop, takenBackAt: id === standing?.id ? null : replacedAt }
      : [];
  });
}

function paymentsIn(records: readonly EveningRecord[], pledged: number): Payment[] {
  const reversals = ofKind(records, 'instalment-reversal');
  const takenBack = new Map(reversals.map(({ instalment, origin }) => [instalment, origin.at]));
  const instalments = ofKind(records, 'instalment').map(({ id, origin, way, amount, late }) => {
    const laptop = late ? null : origin.tableNumber;
    return { id, at: origin.at, way, amount, laptop, takenBackAt: null };
  });
  return [...wholePayments(records, pledged), ...instalments]
    .map((each) => ({ ...each, takenBackAt: each.takenBackAt ?? takenBack.get(each.id) ?? null }))
    .sort((a, b) => a.at - b.at);
}

export function donationFrom(
  made: RecordOf<'donation'>,
  records: readonly EveningRecord[],
): Donation {
  const { id, amount, origin } = made;
  const { way } = unsuperseded(ofKind(records, 'donation-way'))[0] ?? made;
  const { donor, sponsor } = unsuperseded(ofKind(records, 'donation-donor'))[0] ?? made;
  const payments = paymentsIn(records, amount);
  const receipts: Receipt[] = [
    ...(way === 'pledge' ? [] : [{ id, at: origin.at, way, amount, laptop: origin.tableNumber }]),
    ...standingPayments({ payments }),
  ];
  return {
    ...made,
    way,
    donor,
    sponsor,
    records,
    payments,
    receipts,
    firstWay: made.way,
    reversal: reversalIn(records),
    owed: amount - sumOf(receipts, (receipt) => receipt.amount),
    note: unsuperseded(ofKind(records, 'donation-details'))[0]?.note ?? '',
  };
}

/** Where a donation's money is. What is owed, or paid twice, stands at the laptop that took the pledge. */
export interface Holding extends Pick<Receipt, 'laptop' | 'amount'> {
  readonly under: keyof Takings;
}

export const holdingsOf = ({ receipts, owed, origin }: Donation): Holding[] => [
  ...receipts.map(({ laptop, way, amount }) => ({ laptop, under: way, amount })),
  ...(owed !== 0 ? [{ laptop: origin.tableNumber, under: 'pledged', amount: owed } as const] : []),
];

export function takingsOf(holdings: readonly Holding[]): Takings {
  const takings = { ...NO_TAKINGS };
  for (const { under, amount } of holdings) takings[under] += amount;
  return takings;
}
