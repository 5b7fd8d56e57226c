import { z } from 'zod';
import { request } from '../fields.ts';
import { MOST_PHONES } from '../limits.ts';
import { TABLE_GAMES } from './views.ts';

/** A double or an insurance is for as much as the guest may and can. */
export const answerSchema = z.enum([
  'hit',
  'stand',
  'double',
  'split',
  'surrender',
  'insure',
  'even-money',
  'decline',
]);

export type Answer = z.output<typeof answerSchema>;

export const ROOM_ROUND_COMMANDS = [
  request('change-game', { game: z.enum(TABLE_GAMES) }),
  /** Ends the step now, or deals the next card. The clock sends it when time runs out. */
  request('hurry', { turn: z.int() }),
  request('hold', { on: z.boolean() }),
  request('deal-itself', { on: z.boolean() }),
  /** From phones. `step` names the decision, so that a late answer cannot count for the next. */
  request('answer', {
    step: z.string().max(60),
    answers: z
      .array(z.strictObject({ guest: z.uuid(), answer: answerSchema }))
      .min(1)
      .max(MOST_PHONES),
  }),
] as const;
