// The treasurer's list: every entry, and what became of it. Each column of figures adds up.
import {
  NO_TAKINGS,
  WAY_NAMES,
  type Takings,
  type TreasurerAccounts,
  type TreasurerLine,
  type WayToPay,
} from '../../contract/donations/views.ts';
import { sumOf } from '../../contract/lists.ts';
import type { Evening } from '../../core/evening.ts';
import { pick } from '../../core/pick.ts';
import { rivalsOf } from '../../core/records/edits.ts';
import { unsuperseded } from '../../core/records/precedence.ts';
import { ofKind } from '../../core/records/record.ts';
import { cashBoxes, volunteersByNumber } from './cash-boxes.ts';
import { holdingsOf, inOrderOfCorrection, takingsOf, type Donation } from './donation.ts';
import { activeCause } from './donations.ts';
import { chipsBought } from './purchases.ts';
import { donorOf, totalRaised } from './views.ts';

const BLANK = {
  number: null,
  laptop: null,
  volunteer: null,
  donor: null,
  status: '',
  note: '',
  amount: 0,
  ...NO_TAKINGS,
  chips: 0,
  tickets: 0,
} as const;

type Line = Pick<TreasurerLine, 'entry' | 'at' | 'laptop'> & Partial<TreasurerLine>;

const columnOf = (way: WayToPay): keyof Takings => (way === 'pledge' ? 'pledged' : way);

function statusOf({ reversal, way, owed }: Donation): TreasurerLine['status'] {
  if (reversal) return 'Reversed';
  if (owed !== 0) return owed > 0 ? 'Still owed' : 'Overpaid';
  return way === 'pledge' ? 'Paid' : '';
}

function firstLine(donation: Donation): Line {
  const { firstWay, amount, origin } = donation;
  return {
    ...pick(donation, 'amount', 'chips', 'tickets', 'note'),
    entry: WAY_NAMES[firstWay],
    at: origin.at,
    laptop: origin.tableNumber,
    status: statusOf(donation),
    [columnOf(firstWay)]: amount,
  };
}

function* wayCorrections({ records, firstWay, amount, origin }: Donation): Generator<Line> {
  let before = firstWay;
  for (const { way, origin: made } of inOrderOfCorrection(ofKind(records, 'donation-way'))) {
    if (way === before) continue;
    const entry = `Corrected to ${WAY_NAMES[way].toLowerCase()}`;
    const laptop = origin.tableNumber;
    yield { entry, at: made.at, laptop, [columnOf(before)]: -amount, [columnOf(way)]: amount };
    before = way;
  }
}

function* paymentLines({ payments }: Donation): Generator<Line> {
  for (const { at, laptop, way, amount, takenBackAt } of payments) {
    yield { entry: 'Pledge paid', at, laptop, [way]: amount, pledged: -amount };
    if (takenBackAt !== null)
      yield { entry: 'Payment reversed', at: takenBackAt, laptop, [way]: -amount, pledged: amount };
  }
}

/** A guest who was wrongly entered as the donor may have spent some of the chips. */
function keptChipLines(evening: Evening, donation: Donation): Line[] {
  const { at } =
    inOrderOfCorrection(ofKind(donation.records, 'donation-donor')).at(-1)?.origin ??
    donation.origin;
  const entry = 'Chips left with the wrong guest';
  return [...chipsBought(donation.records).values()]
    .filter(({ guest }) => guest !== donation.donor)
    .map(({ guest: donor, amount: chips }) => ({
      entry,
      at,
      laptop: null,
      chips,
      donor: donorOf(evening, { donor }),
    }));
}

/** A line for each place that had some of the money. */
function reversalLines(donation: Donation): Line[] {
  const { reversal, chips, tickets } = donation;
  if (!reversal) return [];
  const back = holdingsOf(donation).map((holding) => ({ ...holding, amount: -holding.amount }));
  return [...Map.groupBy(back, ({ laptop }) => laptop)].map(([laptop, held], place) => ({
    entry: 'Reversal',
    at: reversal.origin.at,
    laptop,
    ...takingsOf(held),
    amount: sumOf(held, ({ amount }) => amount),
    ...(place === 0 && { chips: 0 - Math.min(chips, reversal.chips), tickets: 0 - tickets }),
  }));
}

const linesOf = (evening: Evening, donation: Donation, place: number): TreasurerLine[] =>
  [
    firstLine(donation),
    ...wayCorrections(donation),
    ...keptChipLines(evening, donation),
    ...paymentLines(donation),
    ...reversalLines(donation),
  ].map((line) => ({
    ...BLANK,
    number: place + 1,
    donor: donorOf(evening, donation),
    currency: donation.currency,
    ...line,
  }));

/** Gives `null` while the evening raises no money. Each donation is followed by what became of it. */
export function treasurerAccounts(evening: Evening): TreasurerAccounts | null {
  const { donations } = evening;
  const [cause, raised] = [activeCause(donations), totalRaised(evening)];
  if (!cause || !raised) return null;
  const { currency, opening } = cause;
  const [openingRecord] = [
    ...rivalsOf(evening.edits, 'opening'),
    ...unsuperseded(ofKind(donations.records, 'cause')),
  ];
  const at = openingRecord?.origin.at ?? 0;
  const openingLine = { ...BLANK, at, entry: 'Opening amount', currency, amount: opening };
  const volunteers = volunteersByNumber(evening);
  const lines = donations.all
    .flatMap((donation, place) => linesOf(evening, donation, place))
    .map((line) => ({ ...line, volunteer: volunteers.get(line.laptop) ?? null }));
  return {
    ...raised,
    ...donations.takings,
    opening,
    boxes: cashBoxes(evening),
    owed: donations.all.flatMap((pledge, place) => {
      if (pledge.owed <= 0 || pledge.reversal) return [];
      const donor = donorOf(evening, pledge);
      return { number: place + 1, donor, ...pick(pledge, 'amount', 'owed', 'currency') };
    }),
    lines: opening > 0 ? [openingLine, ...lines] : lines,
  };
}
