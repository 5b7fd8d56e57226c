// Changing the table's game, and how its clock runs.
import { Refused } from '../../contract/refusal.ts';
import type { Change } from '../../core/change.ts';
import type { Evening } from '../../core/evening.ts';
import type { Decider } from '../../core/feature.ts';
import { withBetsReturned } from '../phone-bets/index.ts';
import {
  requireBetweenRounds,
  requireNoFinal,
  requireTable,
  returnBets,
  withShoeRetired,
  declarationOf,
  type CrowdPlay,
} from '../table/index.ts';

export const changeGame: Decider<'change-game', Change | null> = (
  evening,
  { game },
  { features },
) => {
  const table = requireTable(evening);
  if (game === table.crowd.game) return null;
  requireBetweenRounds(table, 'change the game');
  requireNoFinal(table);
  const objection = declarationOf(features, game)?.objection(evening);
  if (objection) throw new Refused('wrong-moment', objection);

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
    throw new Refused('wrong-moment', 'The seven boxes have no clock.');
  return { table: { ...table, crowd: { ...table.crowd, ...clock } } };
}

export const holdClock: Decider<'hold'> = (evening, { on }) => withClock(evening, { isHeld: on });

export const dealItself: Decider<'deal-itself'> = (evening, { on }) => ({
  ...withClock(evening, on ? { dealsItself: true, isHeld: false } : { dealsItself: false }),
  show: on ? { ...evening.show, scene: 'table' } : undefined,
});
