import { z } from 'zod';
import { request } from '../fields.ts';
import { MOST_PHONES } from '../limits.ts';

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
  /** From phones. `step` names the decision, so that a late answer cannot count for the next. */
  request('answer', {
    step: z.string().max(60),
    answers: z
      .array(z.strictObject({ guest: z.uuid(), answer: answerSchema }))
      .min(1)
      .max(MOST_PHONES),
  }),
] as const;
