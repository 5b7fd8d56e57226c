// Changing the table's game, and how its clock runs.
import { Refused } from '../../contract/refusal.ts';
import type { Change } from '../../core/change.ts';
import type { Evening } from '../../core/evening.ts';
import type { Decider } from '../../core/feature.ts';
import { modeAfter } from '../crowd/index.ts';
import { takesPhonesChips, withBetsReturned } from '../phone-bets/index.ts';
import {
  byGuest,
  requireBetweenRounds,
  requireNoFinal,
  requireTable,
  returnBets,
  roundInPlay,
  withShoeRetired,
  type CrowdPlay,
} from '../table/index.ts';
import { roomOf } from './room.ts';

export const changeGame: Decider<'change-game', Change | null> = (evening, { game }) => {
  const table = requireTable(evening);
  if (game === table.crowd.game) return null;
  requireBetweenRounds(table, 'change the game');
  requireNoFinal(table);
  if (game !== 'boxes' && !takesPhonesChips(evening))
    throw new Refused(
      'wrong-moment',
      'A room round is dealt at the main laptop, with Guests’ phones set to For chips.',
    );

  // Cards that the room has seen are not dealt again, since every bet is open once more.
  const { table: cleared, movements } = returnBets(
    (table.redeal && withShoeRetired(table)) || table,
  );
  const crowd = {
    ...withBetsReturned(table.crowd, () => 'table-changed'),
    game,
    betting: null,
    round: null,
    dealsItself: false,
    isHeld: false,
  };
  return {
    table: { ...cleared, crowd, undoSteps: [], turn: table.turn + 1 },
    movements,
    events: [],
    show: { ...evening.show, scene: 'table' },
  };
};

function withClock(
  evening: Evening,
  clock: Partial<Pick<CrowdPlay, 'dealsItself' | 'isHeld'>>,
): Change {
  const table = requireTable(evening);
  if (table.crowd.game === 'boxes')
    throw new Refused('wrong-moment', 'Only a room round has a clock.');
  return { table: { ...table, crowd: { ...table.crowd, ...clock } } };
}

export const holdClock: Decider<'hold'> = (evening, { on }) => withClock(evening, { isHeld: on });

export const dealItself: Decider<'deal-itself'> = (evening, { on }) => ({
  ...withClock(evening, on ? { dealsItself: true, isHeld: false } : { dealsItself: false }),
  show: on ? { ...evening.show, scene: 'table' } : undefined,
});

/** The clock is the phones', and nothing else would finish the round. */
export function requirePhonesUntilOver({ table, crowd }: Evening, change: Change): Change {
  if (roundInPlay(table)?.isRoom && modeAfter(crowd, change.facts ?? []) !== crowd.mode)
    throw new Refused(
      'wrong-moment',
      'Finish this room round before you change what the phones play for.',
    );
  return change;
}

/** A guest has one hand in a room round, so their phone could not play the second. */
export function requireOneHandEach({ table, guests }: Evening, change: Change): Change {
  const merge = change.facts?.find((fact) => fact.kind === 'duplicate');
  const room = merge && table && roomOf(table, roundInPlay(table));
  const playing = room && byGuest(room.played.stakes, guests);
  if (merge && playing?.has(merge.guest) && playing.has(merge.duplicate))
    throw new Refused(
      'wrong-moment',
      'Both have a hand in this room round. Merge them once it is over.',
    );
  return change;
}
