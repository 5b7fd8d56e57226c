import { Refused } from '../../contract/refusal.ts';
import type { Command } from '../../contract/requests.ts';
import type { Chip } from '../../contract/show/chip-sets.ts';
import type { Card, TableEvent } from '../../contract/table/felt-view.ts';
import type { Change } from '../../core/change.ts';
import type { Evening } from '../../core/evening.ts';
import type { Handler } from '../../core/feature.ts';
import { GuestBook } from '../../core/guests/guest-book.ts';
import { inBook, NO_CHIPS } from '../../core/ledger.ts';
import type { Objection } from '../../core/objection.ts';
import { requireSolvent } from '../../core/solvency.ts';
import type { World } from '../../core/world.ts';
import { roundChange, type PlayedRound } from './dealt-round.ts';
import { finalStanding } from './final-hands.ts';
import { seatsElsewhere } from './other-tables.ts';
import { requireTable, type Table } from './table.ts';

/** A table, and as much of the evening as it plays with. During a final its only guests are the finalists. */
export interface Play extends Pick<Evening, 'ownLaptop' | 'guests' | 'settings' | 'queue'> {
  readonly table: Table;
  readonly chips: readonly Chip[];
  /** The guests who have a box at another laptop's table. */
  readonly elsewhere: ReadonlyMap<string, string>;
}

export interface TableChange extends Pick<
  Change,
  'summary' | 'facts' | 'queue' | 'movements' | 'events' | 'duringRound'
> {
  readonly table: Table;
  readonly round?: PlayedRound;
  /** The cards that left the shoe, in order, if the round was played on. */
  readonly drawn?: readonly Card[];
}

declare module '../../core/change.ts' {
  interface Change {
    /** What the room is to see happen. Given, even as none, they cut short any cards that it is still being shown. */
    readonly events?: readonly TableEvent[];
  }
}

export type TableDecider<Type extends Command['type']> = (
  play: Play,
  command: Command & { type: Type },
  world: World,
) => TableChange;

const knockedOut = (name: string): Objection => ({
  code: 'wrong-moment',
  brief: 'Out',
  message: `${name} plays no more hands in this final.`,
});

export function playOf(evening: Evening, table = requireTable(evening)): Play {
  const { guests, settings, queue, show } = evening;
  const play = {
    table,
    guests,
    settings,
    queue,
    ownLaptop: evening.ownLaptop,
    chips: show.chips,
    elsewhere: seatsElsewhere(evening),
  };
  const standing = finalStanding(table);
  if (!standing) return play;
  const finalists = table.seats.map(({ guest }, seat) => ({
    ...guests.get(guest),
    // A merge can bring word that a finalist is a duplicate. They play the final out as they began it.
    id: guest,
    presence: 'here' as const,
    balances: table.stacks.get(guest) ?? NO_CHIPS,
    barred: standing.over || !standing.alive[seat] ? knockedOut(guests.get(guest).name) : undefined,
  }));
  return {
    ...play,
    guests: new GuestBook(finalists),
    settings: { ...settings, behind: false, turnHands: 0 },
  };
}

/** Makes a decider of the table's into one of the evening's. Its chips go to whichever book is in play. */
export const atTable =
  <Type extends Command['type']>(decide: TableDecider<Type>): Handler<Command & { type: Type }> =>
  (evening, command, { world }) => {
    const play = playOf(evening);
    const { final, stacks, turn, round: onTheFelt } = play.table;
    if ('turn' in command && command.turn !== turn)
      throw new Refused('stale', 'The table had moved on, so that press was not counted.');
    const { table, round, drawn, movements = [], ...change } = decide(play, command, world);
    const stacksMoved = final && play.guests.after(movements);
    if (stacksMoved) requireSolvent(play.guests, stacksMoved);
    const { show } = evening;
    // Nobody should be dealt cards that they cannot see, nor learn the result from a leaderboard.
    const mustBeSeen =
      drawn ?? (change.events?.includes('changed-over') || show.scene === 'finalists');
    return {
      events: [],
      ...change,
      table: {
        ...table,
        turn: turn + Number('turn' in command),
        stacks: stacksMoved ? new Map([...stacks, ...stacksMoved]) : stacks,
      },
      round: round && roundChange(round, onTheFelt),
      movements: final ? inBook(final.id, movements) : movements,
      show: mustBeSeen && show.scene !== 'table' ? { ...show, scene: 'table' } : undefined,
    };
  };
