import { Refused } from '../../contract/refusal.ts';
import type { Command } from '../../contract/requests.ts';
import type { TableGame } from '../../contract/table-games/views.ts';
import type { Chip } from '../../contract/show/chip-sets.ts';
import type { Card, TableEvent } from '../../contract/table/felt-view.ts';
import type { Change } from '../../core/change.ts';
import type { Evening } from '../../core/evening.ts';
import type { Features, Handler } from '../../core/feature.ts';
import { GuestBook } from '../../core/guests/guest-book.ts';
import { inBook, NO_CHIPS, type Movement } from '../../core/ledger.ts';
import type { Objection } from '../../core/objection.ts';
import { requireSolvent } from '../../core/solvency.ts';
import type { World } from '../../core/world.ts';
import { roundChange, type PlayedRound } from './dealt-round.ts';
import { finalStanding } from './final-hands.ts';
import { seatsElsewhere } from './other-tables.ts';
import { withOwnBetsDown } from './own-phone-bets.ts';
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

export type Presses = { readonly [Type in Command['type']]?: TableDecider<Type> };

/** A game that the table can play in place of the seven boxes. */
export interface TableGameDeclaration {
  readonly name: TableGame;
  /** These decide the dealer's presses in place of the seven boxes' own. */
  readonly presses: Presses;
}

declare module '../../core/feature.ts' {
  interface Feature {
    readonly tableGame?: TableGameDeclaration;
  }
}

export const declarationOf = (
  { all }: Features,
  game: TableGame,
): TableGameDeclaration | undefined =>
  all.find(({ tableGame }) => tableGame?.name === game)?.tableGame;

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
  if (!standing)
    return table.crowd.game === 'boxes'
      ? play
      : { ...play, settings: { ...settings, behind: false } };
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

/** The table as it is shown, where a seated guest's bet from their phone lies in their box. */
export const playOnShow = (evening: Evening): Play =>
  playOf(evening, withOwnBetsDown(requireTable(evening), evening.guests).table);

/** A press that deals, or changes a box's bet, first takes over any bet that the box's guest has made by phone. */
function withBetsTakenOver(
  { guests }: Evening,
  table: Table,
  command: Command,
): { table: Table; movements: Movement[] } {
  if (command.type === 'add-chip' || command.type === 'set-bet' || command.type === 'place-chip')
    return withOwnBetsDown(table, guests, command.box);
  return ['deal', 'same-bets', 'clear-bets'].includes(command.type)
    ? withOwnBetsDown(table, guests)
    : { table, movements: [] };
}

/** Makes a decider of the table's into one of the evening's. Its chips go to whichever book is in play. */
export const atTable =
  <Type extends Command['type']>(decide: TableDecider<Type>): Handler<Command & { type: Type }> =>
  (evening, command, { world, features }) => {
    const takenOver = withBetsTakenOver(evening, requireTable(evening), command);
    const play = playOf(evening, takenOver.table);
    const { final, stacks, turn, round: onTheFelt } = play.table;
    if ('turn' in command && command.turn !== turn)
      throw new Refused('stale', 'The table had moved on, so that press was not counted.');
    const game = declarationOf(features, play.table.crowd.game);
    const press = (game?.presses[command.type] ?? decide) as TableDecider<Type>;
    const { table, round, drawn, movements = [], ...change } = press(play, command, world);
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
      movements: final ? inBook(final.id, movements) : [...takenOver.movements, ...movements],
      show: mustBeSeen && show.scene !== 'table' ? { ...show, scene: 'table' } : undefined,
    };
  };
