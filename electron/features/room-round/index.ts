// One hand for the whole room, each guest deciding for themselves against a clock.
import type { Feature } from '../../core/feature.ts';
import { DEALER } from '../../core/permissions.ts';
import { atTable } from '../table/index.ts';
import { takeAnswers } from './answers.ts';
import {
  changeGame,
  dealItself,
  holdClock,
  requireOneHandEach,
  requirePhonesUntilOver,
} from './commands.ts';
import { hurry, ROOM_PRESSES } from './presses.ts';

export const roomRound = {
  commands: {
    'change-game': { from: DEALER, decide: changeGame },
    hurry: { from: DEALER, atTable: true, decide: atTable(hurry) },
    hold: { from: DEALER, decide: holdClock },
    'deal-itself': { from: DEALER, decide: dealItself },
    answer: { from: ['phone'], atTable: true, isUnstored: true, decide: takeAnswers },
  },
  tableGame: { name: 'room-round', presses: ROOM_PRESSES },
  amend: (evening, change) => requireOneHandEach(evening, requirePhonesUntilOver(evening, change)),
} satisfies Feature;

// What later features may use.
export { dealerOf } from './room-view.ts';
