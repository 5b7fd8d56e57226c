// Chips that guests stake from their phones: behind the seven boxes, at their own, or in a room round.
import { withParts, type Change } from '../../core/change.ts';
import type { Evening } from '../../core/evening.ts';
import type { AnyCommand, Context, Feature } from '../../core/feature.ts';
import { crowdOnTheFelt, NO_CROWD } from '../table/index.ts';
import { HAS_A_BET, takeStakes } from './bets.ts';
import { followRound } from './follow-round.ts';
import { crowdMovements } from './movements.ts';
import { releaseCrowd, tidyCrowd } from './tidy.ts';

/** Brings the crowd up to date with any command's change, and moves its chips to match. */
function withCrowd(
  evening: Evening,
  change: Change,
  _command: AnyCommand,
  { world }: Context,
): Change {
  if (change.received) return change;
  const before = evening.table?.crowd ?? NO_CROWD;
  const { table } = withParts(evening, change);
  const played = change.round?.round.final === null && evening.table ? change.round : undefined;
  const followed =
    table && played
      ? { ...table, crowd: followRound(evening, change, table, played.round) }
      : table;
  const crowd = followed ? tidyCrowd(evening, change, followed, world) : NO_CROWD;
  if (crowd === before) return change;

  const isPaid =
    played?.round.status === 'settled' &&
    crowd.round?.id === played.round.id &&
    crowd.round.stakes.length > 0;
  return {
    ...change,
    // The seven boxes' buttons could not finish a room round that Undo went back into.
    table: table && {
      ...table,
      crowd,
      undoSteps: crowd.game === before.game ? table.undoSteps : [],
    },
    movements: [...(change.movements ?? []), ...crowdMovements(before, crowd)],
    round: isPaid
      ? { ...played, round: { ...played.round, crowd: crowd.round?.stakes } }
      : change.round,
  };
}

export const phoneBets = {
  commands: { stake: { from: ['phone'], atTable: true, isUnstored: true, decide: takeStakes } },
  ownCommands: { 'release-crowd': { decide: releaseCrowd } },
  amend: withCrowd,
  guestTies: ({ table }) =>
    (table ? crowdOnTheFelt(table.crowd) : []).map(({ guest }) => ({
      guest,
      reason: HAS_A_BET,
      showsPresence: true,
    })),
} satisfies Feature;

// What later features may use.
export { HAS_A_BET, takesPhonesChips } from './bets.ts';
export { withBetsReturned } from './returned.ts';
