// What the host is told of the records that another laptop has brought.
import { z } from 'zod';
import { counted, listWords } from '../../contract/figures.ts';
import { decisionsWords } from '../../contract/laptops/decisions.ts';
import { tableName } from '../../contract/laptops/views.ts';
import { MOST_GUESTS } from '../../contract/limits.ts';
import { sumOf } from '../../contract/lists.ts';
import { money } from '../../contract/money.ts';
import { isMain, type Evening } from '../../core/evening.ts';
import type { Handler } from '../../core/feature.ts';
import { isOverdrawn } from '../../core/guests/guest.ts';
import type { History } from '../../core/history.ts';
import { ofKind, type EveningRecord, type RecordOf } from '../../core/records/record.ts';
import { defineSummary, shortList, type Names } from '../../core/summary.ts';
import { roundInPlay } from '../table/index.ts';
import { openDecisions } from './decisions.ts';
import { stillHereFacts } from './still-here.ts';

const PRIZE_GIVING = ['draw', 'reveal-place', 'award', 'end-final'];

/** How the evening stood before the merge. */
export interface BeforeMerge {
  readonly rounds: number;
  readonly numbers: ReadonlyMap<string, number>;
}

export const figuresBeforeMerge = ({ id, guests }: Evening, history: History): BeforeMerge => ({
  rounds: sumOf(history.tables(id), ({ rounds }) => rounds),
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
  /** Only older versions wrote the next three fields. Such things are now among the `decisions`. */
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

/** The report has one sentence on each line. */
function mergeWords(merge: Report, { guest }: Names): string {
  const { table, decisions = 0, renumbered, overdrawn } = merge;
  const { finishedTwice = [], countedTwice = [], namesakes = [] } = merge;
  const pairs = namesakes.map(
    ([ours, other]) =>
      `${guest(ours).name} (guests ${guest(ours).number} and ${guest(other).number})`,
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

export const reportMerge: Handler<{ incoming: Incoming; before: BeforeMerge }> = (
  evening,
  { incoming, before },
  context,
) => {
  const { records } = incoming;
  const now = figuresBeforeMerge(evening, context.history);
  const rounds = new Map(ofKind(records, 'round').map(({ round }) => [round.id, round]));
  const listed = ofKind(records, 'guest').map(({ guest, number }) => [guest, number] as const);
  const renumbered = [...new Map([...listed, ...before.numbers])].filter(
    ([id, number]) => evening.guests.idOf(id) === id && evening.guests.get(id).number !== number,
  );
  // An older version's prizes left only a line in the history.
  const hasPrizes = ofKind(records, 'note').some(({ origin }) =>
    PRIZE_GIVING.includes(origin.type),
  );
  return {
    summary: {
      kind: 'merge-table',
      table: incoming.table,
      rounds: Math.max(0, now.rounds - before.rounds),
      guests: [...now.numbers.keys()].filter((id) => !before.numbers.has(id)).length,
      donations: ofKind(records, 'donation').length,
      twoHistories: incoming.twoHistories,
      hasPrizes: isMain(evening) && hasPrizes,
      paidAlready: rounds.get(roundInPlay(evening.table)?.id ?? '')?.status === 'settled',
      renumbered: renumbered.map(([id]) => id),
      overdrawn: evening.guests.all().filter(isOverdrawn).length,
      decisions: openDecisions(evening, context).length,
    },
    facts: stillHereFacts(evening, records, context),
  };
};

export interface Incoming {
  readonly evening: string;
  readonly title: string;
  readonly table: number;
  /** The records are in the order that the file's laptop learnt of them. */
  readonly records: readonly EveningRecord[];
  /** The file's table went back to an earlier copy of itself, and was played on from there. */
  readonly twoHistories: boolean;
}

/** Says what some records hold, such as "3 rounds and 2 guests". */
export function describeRecords(records: readonly EveningRecord[]): string {
  const rounds = new Set(ofKind(records, 'round').map(({ round }) => round.id)).size;
  const byCurrency = Map.groupBy(ofKind(records, 'donation'), ({ currency }) => currency.code);
  const sums = [...byCurrency.values()].map((gifts) => {
    const [{ currency }] = gifts as [RecordOf<'donation'>];
    const total = sumOf(gifts, ({ amount }) => amount);
    return `${money(total, currency)} in ${counted(gifts.length, 'donation')}`;
  });
  const draws = ofKind(records, 'edit').filter(({ field }) => field === 'draws').length;
  const ifAny = (count: number, one: string, many?: string): string[] =>
    count > 0 ? [counted(count, one, many)] : [];
  const parts = [
    ...ifAny(rounds, 'round'),
    ...sums,
    ...ifAny(ofKind(records, 'guest').length, 'guest'),
    ...ifAny(ofKind(records, 'cashier').length, 'cashier’s entry', 'cashier’s entries'),
    ...ifAny(draws, 'raffle draw'),
  ];
  return parts.length > 0 ? listWords(parts) : counted(records.length, 'change');
}
