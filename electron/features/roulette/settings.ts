import { Refused } from '../../contract/refusal.ts';
import type { Amender } from '../../core/feature.ts';

/** Switching roulette off, or changing its wheel, must strand no bet: not even one that Undo would bring back. */
export const followSettings: Amender = (evening, change) => {
  const { settings } = change;
  const table = change.table ?? evening.table;
  if (!settings || table?.crowd.game !== 'roulette') return change;
  if (settings.roulette && settings.wheel === evening.settings.wheel) return change;

  if (table.crowd.bets.length > 0 || table.seats.some(({ bet }) => bet > 0))
    throw new Refused(
      'wrong-moment',
      'There are bets on the layout. Spin, or change to blackjack, first.',
    );
  const crowd = settings.roulette
    ? table.crowd
    : { ...table.crowd, game: 'boxes' as const, dealsItself: false, isHeld: false };
  return {
    ...change,
    table: { ...table, round: null, crowd, undoSteps: [], turn: table.turn + 1 },
    events: [],
  };
};
