// What a room round and roulette share: changing to them, and a clock that can deal by itself.
import { Refused } from '../../contract/refusal.ts';
import type { Feature } from '../../core/feature.ts';
import { DEALER } from '../../core/permissions.ts';
import { atTable } from '../table/index.ts';
import { changeGame, dealItself, holdClock } from './commands.ts';

export const tableGames = {
  commands: {
    'change-game': { from: DEALER, decide: changeGame },
    hurry: {
      from: DEALER,
      atTable: true,
      // Each game that has a clock decides this for itself.
      decide: atTable(() => {
        throw new Refused('wrong-moment', 'The seven boxes have no clock.');
      }),
    },
    hold: { from: DEALER, decide: holdClock },
    'deal-itself': { from: DEALER, decide: dealItself },
  },
} satisfies Feature;

// What later features may use.
export type { TimedStep } from './timetable.ts';
