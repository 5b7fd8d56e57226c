// Cashing up, and the list of every entry and reversal.
import { sameCurrency } from '../../contract/money.ts';
import {
  WAY_NAMES,
  type CashBox,
  type TreasurerLine,
  type TreasurerPaper,
} from '../../contract/views/donations.ts';
import type { Evening } from '../evening.ts';
import { latest } from '../transfer/records/order.ts';
import { ofKind } from '../transfer/records/record.ts';
import { causeOf, takingsOf, type Donation } from './donations.ts';
import { donorOf, raisedBy } from './views.ts';

const BLANK = {
  number: null,
  laptop: null,
  donor: null,
  status: '',
  note: '',
  amount: 0,
  cash: 0,
  card: 0,
  pledged: 0,
  chips: 0,
  tickets: 0,
} as const;

/** Money is at the laptop that received it, and a pledge that is owed at the one that took it. */
const laptopOf = ({ received, origin }: Donation): number => received?.laptop ?? origin.tableNumber;

/** `own` is listed even if it has taken nothing. Another currency is never added in, but has its own box. */
export function cashBoxes({ donations }: Evening, own?: number): CashBox[] {
  const cause = causeOf(donations);
  if (!cause) return [];
  const counts = ofKind(donations.records, 'cash-count');
  const held = [
    ...(own ? [{ laptop: own, currency: cause.currency }] : []),
    ...counts.filter(({ currency }) => sameCurrency(currency, cause.currency)),
    ...donations.all.map((each) => ({ laptop: laptopOf(each), currency: each.currency })),
  ];
  const boxes = new Map(held.map((it) => [[it.laptop, ...Object.values(it.currency)].join(), it]));
  return [...boxes.values()]
    .map(({ laptop, currency }): CashBox => {
      const [count] = latest(counts.filter((each) => each.laptop === laptop));
      const theirs = donations.all.filter(
        (each) => laptopOf(each) === laptop && sameCurrency(each.currency, currency),
      );
      const counted = count && sameCurrency(count.currency, currency) ? count.amount : null;
      return { laptop, currency, counted, ...takingsOf(theirs) };
    })
    .sort((a, b) => a.laptop - b.laptop || a.currency.code.localeCompare(b.currency.code));
}

function statusOf({ reversal, way, received }: Donation): TreasurerLine['status'] {
  if (reversal) return 'Reversed';
  return way !== 'pledge' ? '' : received ? 'Paid' : 'Still owed';
}

function linesOf(evening: Evening, donation: Donation, place: number): TreasurerLine[] {
  const { amount, chips, tickets, way, origin, payments, received, reversal } = donation;
  const line = (entry: string, at: number, laptop: number, figures: object): TreasurerLine => ({
    ...BLANK,
    number: place + 1,
    at,
    laptop,
    entry,
    donor: donorOf(evening, donation.donor),
    currency: donation.currency,
    ...figures,
  });
  const [standing] = latest(payments);
  const paid = payments
    .toSorted(
      (a, b) => Number(a === standing) - Number(b === standing) || a.origin.at - b.origin.at,
    )
    .flatMap((payment) => {
      const { way: by, origin: made } = payment;
      if (!by) return [];
      const undone = payments.find(({ after }) => after.includes(payment.id))?.origin ?? made;
      return [
        line('Pledge paid', made.at, made.tableNumber, { [by]: amount, pledged: -amount }),
        line('Payment reversed', undone.at, made.tableNumber, { [by]: -amount, pledged: amount }),
      ].slice(0, payment === standing ? 1 : 2);
    });
  return [
    line(WAY_NAMES[way], origin.at, origin.tableNumber, {
      amount,
      chips,
      tickets,
      note: donation.note,
      status: statusOf(donation),
      [way === 'pledge' ? 'pledged' : way]: amount,
    }),
    ...paid,
    ...(reversal
      ? [
          line('Reversal', reversal.origin.at, laptopOf(donation), {
            amount: -amount,
            [received?.by ?? 'pledged']: -amount,
            chips: 0 - Math.min(chips, reversal.chips),
            tickets: 0 - tickets,
          }),
        ]
      : []),
  ];
}

/** `null` while the evening raises no money. Each donation is followed by what became of it. */
export function treasurerPaper(evening: Evening): TreasurerPaper | null {
  const { donations } = evening;
  const [cause, raised] = [causeOf(donations), raisedBy(evening)];
  if (!cause || !raised) return null;
  const { currency, opening } = cause;
  const at = latest(ofKind(donations.records, 'cause'))[0]?.origin.at ?? 0;
  return {
    ...raised,
    ...donations.takings,
    opening,
    boxes: cashBoxes(evening),
    lines: [
      ...(opening > 0
        ? [{ ...BLANK, at, entry: 'Opening amount', currency, amount: opening }]
        : []),
      ...donations.all.flatMap((each, place) => linesOf(evening, each, place)),
    ],
  };
}
