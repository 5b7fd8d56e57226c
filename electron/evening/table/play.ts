import type { Command } from '../../contract/requests.ts';
import type { Chip } from '../../contract/show/chip-sets.ts';
import type { Change, TableChange } from '../change.ts';
import { NO_CHIPS } from '../chips/ledger.ts';
import { requireSolvent } from '../chips/solvency.ts';
import type { Evening } from '../evening.ts';
import { GuestBook } from '../guests/guest-book.ts';
import { seatsElsewhere } from '../live/holds.ts';
import type { World } from '../world.ts';
import { finalStanding } from './final/hands.ts';
import type { Table } from './table.ts';

/** A table, and as much of the evening as it plays with. During a final its only guests are the finalists. */
export interface Play extends Pick<Evening, 'ownLaptop' | 'guests' | 'settings' | 'queue'> {
  readonly table: Table;
  readonly chips: readonly Chip[];
  /** Those who have a box at another laptop's table. */
  readonly elsewhere: ReadonlyMap<string, string>;
}

export type TableDecider<Type extends Command['type']> = (
  play: Play,
  command: Command & { type: Type },
  world: World,
) => TableChange;

export function playOf(evening: Evening): Play {
  const { guests, settings, queue, show, table } = evening;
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
    knockedOut: standing.over || !standing.alive[seat],
  }));
  return {
    ...play,
    guests: new GuestBook(finalists),
    settings: { ...settings, behind: false, turnHands: 0 },
  };
}

/** Decides a command at the table, and sends its chips to whichever book is in play. */
export function withChipsInPlay(evening: Evening, decide: (play: Play) => TableChange): Change {
  const play = playOf(evening);
  const { final, stacks } = evening.table;
  if (!final) return decide(play);
  const { movements = [], table, ...change } = decide(play);
  const after = play.guests.after(movements);
  requireSolvent(play.guests, after);
  return {
    ...change,
    table: { ...table, stacks: new Map([...stacks, ...after]) },
    finalMovements: { final: final.id, movements },
  };
}
