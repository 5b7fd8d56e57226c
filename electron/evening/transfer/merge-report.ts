// What the host is told of a merge, and what it leaves for the table to put right.
import type { Context, Handler } from '../change.ts';
import { isCount } from '../chips/cashier-entry.ts';
import { tallyOf } from '../chips/tally.ts';
import { isMain, type Evening } from '../evening.ts';
import { isOverdrawn } from '../guests/guest.ts';
import { neededGuests } from '../guests/removal.ts';
import type { History } from '../history/history.ts';
import type { SummaryOf } from '../history/summary.ts';
import { roundInPlay, stakesOn, type Table } from '../table/table.ts';
import type { Incoming } from './incoming.ts';
import { recordsOfGuest } from './records/details.ts';
import {
  guestOf,
  ofKind,
  type EveningRecord,
  type Fact,
  type StoredRecords,
} from './records/record.ts';
import { isFinishedTwice } from './records/rounds.ts';

const PRIZE_GIVING = ['draw', 'reveal-place', 'award', 'end-final'];

/** How the evening stood before the merge. */
export interface BeforeMerge {
  readonly rounds: number;
  readonly numbers: ReadonlyMap<string, number>;
}

export const beforeMerge = ({ id, guests }: Evening, history: History): BeforeMerge => ({
  rounds: history.tables(id).reduce((sum, { rounds }) => sum + rounds, 0),
  numbers: new Map(guests.all().map((guest) => [guest.id, guest.number])),
});

type Report = SummaryOf<'merge-table'>;

function roundNews(
  evening: Evening,
  incoming: Incoming,
  { table, records }: Context,
): Pick<Report, 'hasPrizes' | 'finishedTwice' | 'paidAlready'> {
  const rounds = new Map(ofKind(incoming.records, 'round').map(({ round }) => [round.id, round]));
  return {
    hasPrizes:
      isMain(evening, table) &&
      incoming.records.some(({ origin }) => PRIZE_GIVING.includes(origin.type)),
    finishedTwice: [...rounds.values()]
      .filter(({ id }) => isFinishedTwice(records.about(evening.id, id)))
      .map(({ number }) => number),
    paidAlready: rounds.get(roundInPlay(table)?.id ?? '')?.status === 'settled',
  };
}

function guestNews(
  evening: Evening,
  { records, namesakes }: Incoming,
  { numbers }: BeforeMerge,
  stored: StoredRecords,
): Pick<Report, 'countedTwice' | 'namesakes' | 'renumbered' | 'overdrawn'> {
  const { guests } = evening;
  const counts = ofKind(records, 'cashier').filter(isCount);
  const isNew = ({ id }: { id: string }): boolean => counts.some((count) => count.id === id);
  const had = [...ofKind(records, 'guest').map((it) => [it.guest, it.number] as const), ...numbers];
  return {
    countedTwice: [...new Set(counts.map(({ guest }) => guests.idOf(guest)))].filter((id) =>
      tallyOf(recordsOfGuest(evening, id, stored)).counts.some(
        (rivals) => rivals.length > 1 && rivals.some(isNew),
      ),
    ),
    namesakes: namesakes.filter(([ours, theirs]) => guests.idOf(ours) !== guests.idOf(theirs)),
    renumbered: [...new Map(had)]
      .filter(([id, number]) => guests.idOf(id) === id && guests.get(id).number !== number)
      .map(([id]) => id),
    overdrawn: guests.all().filter(isOverdrawn).length,
  };
}

/**
 * Whoever cashed out at another table, and now has a stake at this one, has plainly come back. Nor can
 * another laptop remove a guest whom this one has seated, given a prize or taken money from.
 */
export function stillHere(
  evening: Evening,
  table: Table,
  records: readonly EveningRecord[],
): Fact[] {
  const { guests } = evening;
  const staking = new Set(stakesOn(table).map(({ guest }) => guests.idOf(guest)));
  const needed = neededGuests(evening, table);
  const named = [...ofKind(records, 'presence'), ...ofKind(records, 'donation')].map(guestOf);
  return [...new Set(named.flatMap((guest) => (guest ? guests.get(guest) : [])))]
    .filter(({ id, presence, removed }) =>
      removed ? needed.has(id) : presence === 'cashed-out' && staking.has(id),
    )
    .map(({ id }) => ({ kind: 'presence', guest: id, value: 'here' }));
}

export const afterMerge: Handler<{ incoming: Incoming; before: BeforeMerge }> = (
  evening,
  { incoming, before },
  context,
) => {
  const now = beforeMerge(evening, context.history);
  return {
    note: {
      kind: 'merge-table',
      table: incoming.table,
      rounds: Math.max(0, now.rounds - before.rounds),
      guests: [...now.numbers.keys()].filter((id) => !before.numbers.has(id)).length,
      donations: ofKind(incoming.records, 'donation').length,
      twoHistories: incoming.twoHistories,
      ...roundNews(evening, incoming, context),
      ...guestNews(evening, incoming, before, context.records),
    },
    facts: stillHere(evening, context.table, incoming.records),
  };
};
