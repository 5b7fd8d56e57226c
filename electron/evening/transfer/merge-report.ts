// What the host is told of a merge, and what it leaves for the table to put right.
import type { Handler } from '../change.ts';
import { openDecisions } from '../decisions/decisions.ts';
import { isMain, type Evening } from '../evening.ts';
import { isOverdrawn } from '../guests/guest.ts';
import { neededGuests } from '../guests/removal.ts';
import type { History } from '../history/history.ts';
import type { SummaryOf } from '../history/summary.ts';
import { roundInPlay, stakesOn, type Table } from '../table/table.ts';
import type { Incoming } from './incoming.ts';
import { guestOf, ofKind, type EveningRecord, type Fact } from './records/record.ts';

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
      ...roundNews(evening, incoming),
      ...guestNews(evening, incoming, before),
      decisions: openDecisions(evening, context).length,
    },
    facts: stillHere(evening, evening.table, incoming.records),
  };
};
