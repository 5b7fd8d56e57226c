// What the host is told of the records that another laptop has brought.
import { z } from 'zod';
import { counted, listWords } from '../../contract/figures.ts';
import { decisionsWords } from '../../contract/laptops/decisions.ts';
import { tableName } from '../../contract/laptops/views.ts';
import { MOST_GUESTS } from '../../contract/limits.ts';
import { money } from '../../contract/money.ts';
import { isMain, type Evening } from '../../core/evening.ts';
import type { Handler } from '../../core/feature.ts';
import { isOverdrawn } from '../../core/guests/guest.ts';
import type { History } from '../../core/history.ts';
import { ofKind, type EveningRecord, type RecordOf } from '../../core/records/record.ts';
import { defineSummary, shortList, type Names } from '../../core/summary.ts';
import { roundInPlay } from '../table/index.ts';
import { openDecisions } from './decisions.ts';
import { stillHereFacts } from './own-table.ts';

const PRIZE_GIVING = ['draw', 'reveal-place', 'award', 'end-final'];

/** How the evening stood before the merge. */
export interface BeforeMerge {
  readonly rounds: number;
  readonly numbers: ReadonlyMap<string, number>;
}

export const figuresBeforeMerge = ({ id, guests }: Evening, history: History): BeforeMerge => ({
  rounds: history.tables(id).reduce((sum, { rounds }) => sum + rounds, 0),
  numbers: new Map(guests.all().map((guest) => [guest.id, guest.number])),
});

const [count, guest] = [z.int(), z.uuid()];
const guests = z.array(guest).max(MOST_GUESTS).readonly();

const reportSchema = z.object({
  table: count,
  rounds: count,
  guests: count,
  donations: count.optional(),
  twoHistories: z.boolean(),
  hasPrizes: z.boolean(),
  decisions: count.optional(),
  /** The round on this table has been paid by another history of it. */
  paidAlready: z.boolean(),
  /** Only older versions wrote these three. They are now among the `decisions`. */
  finishedTwice: z.array(count).optional(),
  countedTwice: guests.optional(),
  namesakes: z
    .array(z.tuple([guest, guest]).readonly())
    .readonly()
    .optional(),
  renumbered: guests,
  overdrawn: count,
});

type Report = z.output<typeof reportSchema>;

/** A sentence a line. */
function mergeWords(merge: Report, { guest }: Names): string {
  const {
    table,
    finishedTwice = [],
    countedTwice = [],
    namesakes = [],
    decisions = 0,
    renumbered,
    overdrawn,
  } = merge;
  const pairs = namesakes.map(
    ([ours, theirs]) =>
      `${guest(ours).name} (guests ${guest(ours).number} and ${guest(theirs).number})`,
  );
  return [
    `${tableName(table)} was merged, adding ${shortList([counted(merge.rounds, 'round'), counted(merge.guests, 'guest'), ...(merge.donations ? [counted(merge.donations, 'donation')] : [])])}`,
    merge.twoHistories &&
      `${tableName(table)} has been restored from a backup, or run on two laptops: what was played before and after both counts`,
    merge.hasPrizes &&
      'That file has prizes or a final’s result from an older version. Those are not merged: History lists them, for you to give again',
    finishedTwice.length > 0 &&
      `Finished twice, and counted once: ${shortList(finishedTwice.map((round) => `Round ${round}`))}`,
    merge.paidAlready &&
      'The round on this table was finished once already, and has been paid. Void it here to let that stand',
    countedTwice.length > 0 &&
      `Final count entered on two laptops, and counted once: ${shortList(countedTwice.map((id) => guest(id).name))}`,
    pairs.length > 0 &&
      `Added on both laptops: ${shortList(pairs)}. If that is one person, merge the two under Guests, Edit`,
    decisions > 0 && decisionsWords(decisions),
    renumbered.length > 0 &&
      `Some guests’ numbers were taken, so they have new ones: ${shortList(renumbered.map((id) => `${guest(id).name} is now ${guest(id).number}`))}`,
    overdrawn > 0 && `${counted(overdrawn, 'guest')} spent the same chips twice: see Guests`,
  ]
    .filter(Boolean)
    .join('.\n');
}

export const MERGE_SUMMARY = defineSummary(reportSchema.shape, mergeWords);

function roundNews(
  evening: Evening,
  incoming: Incoming,
): Pick<Report, 'hasPrizes' | 'paidAlready'> {
  const rounds = new Map(ofKind(incoming.records, 'round').map(({ round }) => [round.id, round]));
  return {
    // An older version's prizes left only a note.
    hasPrizes:
      isMain(evening) &&
      ofKind(incoming.records, 'note').some(({ origin }) => PRIZE_GIVING.includes(origin.type)),
    paidAlready: rounds.get(roundInPlay(evening.table)?.id ?? '')?.status === 'settled',
  };
}

function guestNews(
  { guests }: Evening,
  { records }: Incoming,
  { numbers }: BeforeMerge,
): Pick<Report, 'renumbered' | 'overdrawn'> {
  const had = [...ofKind(records, 'guest').map((it) => [it.guest, it.number] as const), ...numbers];
  return {
    renumbered: [...new Map(had)]
      .filter(([id, number]) => guests.idOf(id) === id && guests.get(id).number !== number)
      .map(([id]) => id),
    overdrawn: guests.all().filter(isOverdrawn).length,
  };
}

export const reportMerge: Handler<{ incoming: Incoming; before: BeforeMerge }> = (
  evening,
  { incoming, before },
  context,
) => {
  const now = figuresBeforeMerge(evening, context.history);
  return {
    summary: {
      kind: 'merge-table',
      table: incoming.table,
      rounds: Math.max(0, now.rounds - before.rounds),
      guests: [...now.numbers.keys()].filter((id) => !before.numbers.has(id)).length,
      donations: ofKind(incoming.records, 'donation').length,
      twoHistories: incoming.twoHistories,
      ...roundNews(evening, incoming),
      ...guestNews(evening, incoming, before),
      decisions: openDecisions(evening, context).length,
    },
    facts: stillHereFacts(evening, incoming.records, context),
  };
};

export interface Incoming {
  readonly evening: string;
  readonly title: string;
  readonly table: number;
  /** In the order that the file's laptop learnt of them. */
  readonly records: readonly EveningRecord[];
  /** That table went back to an earlier copy of itself, and was played on from there. */
  readonly twoHistories: boolean;
}

/** "3 rounds and 2 donations, of £1,000". */
export function contentsWords(records: readonly EveningRecord[]): string {
  const rounds = new Set(ofKind(records, 'round').map(({ round }) => round.id)).size;
  const donations = [
    ...Map.groupBy(ofKind(records, 'donation'), ({ currency }) => currency.code).values(),
  ].map((theirs) => {
    const [{ currency }] = theirs as [RecordOf<'donation'>];
    const total = theirs.reduce((sum, { amount }) => sum + amount, 0);
    return `${money(total, currency)} in ${counted(theirs.length, 'donation')}`;
  });
  const draws = ofKind(records, 'edit').filter(({ field }) => field === 'draws').length;
  const parts = [
    ...(rounds > 0 ? [counted(rounds, 'round')] : []),
    ...donations,
    ...(
      [
        [ofKind(records, 'guest').length, 'guest', 'guests'],
        [ofKind(records, 'cashier').length, 'cashier’s entry', 'cashier’s entries'],
        [draws, 'raffle draw', 'raffle draws'],
      ] as const
    ).flatMap(([count, one, many]) => (count > 0 ? counted(count, one, many) : [])),
  ];
  return parts.length > 0 ? listWords(parts) : counted(records.length, 'change');
}
