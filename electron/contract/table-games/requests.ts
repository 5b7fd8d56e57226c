import { z } from 'zod';
import { request } from '../fields.ts';
import { TABLE_GAMES } from './views.ts';

export const TABLE_GAME_COMMANDS = [
  request('change-game', { game: z.enum(TABLE_GAMES) }),
  /** Ends the step now: deals the next card, or pays the spin. The clock sends it when time runs out. */
  request('hurry', { turn: z.int() }),
  request('hold', { on: z.boolean() }),
  request('deal-itself', { on: z.boolean() }),
] as const;
