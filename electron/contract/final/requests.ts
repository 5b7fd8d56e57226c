import { z } from 'zod';
import { chips, guestIds, question, request, wholeNumber } from '../fields.ts';
import { BOX_NUMBERS, LONGEST_FINAL } from '../limits.ts';
import type { LineUp } from '../prizes/views.ts';

const guest = z.uuid();

export const FINAL_COMMANDS = [
  request('start-final', {
    guests: z.array(guest).max(BOX_NUMBERS.length),
    /** Guests who are level: lots are drawn among them for the boxes that are left. */
    lots: guestIds.optional(),
    chips: chips('The chips for each'),
    hands: wholeNumber('The number of hands', 1, LONGEST_FINAL),
  }),
  request('end-final', {}),
  request('drop-final', {}),
] as const;

export const FINAL_QUESTIONS = [question('final-line-up', {})] as const;

export interface FinalAnswers {
  'final-line-up': LineUp;
}
