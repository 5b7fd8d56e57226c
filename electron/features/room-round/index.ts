// One hand for the whole room, each guest deciding for themselves against a clock.
import type { Feature } from '../../core/feature.ts';
import { takeAnswers } from './answers.ts';
import { requireOneHandEach, requirePhonesUntilOver } from './guards.ts';
import { ROOM_PRESSES } from './presses.ts';
import { takesPhonesChips } from '../phone-bets/index.ts';
import { stepInPlay } from './timetable.ts';

export const roomRound = {
  commands: {
    answer: { from: ['phone'], atTable: true, isUnstored: true, decide: takeAnswers },
  },
  tableGame: {
    name: 'room-round',
    presses: ROOM_PRESSES,
    objection: (evening) =>
      takesPhonesChips(evening)
        ? null
        : 'A room round is dealt at the main laptop, with Guests’ phones set to For chips.',
    stepInPlay,
    betting: ({ betSeconds }) => ({ seconds: betSeconds, endsEarly: true }),
  },
  amend: (evening, change) => requireOneHandEach(evening, requirePhonesUntilOver(evening, change)),
} satisfies Feature;

// What later features may use.
export { dealerOf, verdictOn } from './room-view.ts';
