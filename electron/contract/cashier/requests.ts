import { z } from 'zod';
import { chips, line, question, request } from '../fields.ts';
import { LONGEST_REASON } from '../limits.ts';
import type { ChipsAway } from './views.ts';

const guest = z.uuid();

export const CASHIER_COMMANDS = [
  request('chips-out', { guest, amount: chips('The count') }),
  request('chips-in', { guest, amount: chips('The count') }),
  request('final-count', { guest, amount: chips('The count', 0) }),
  request('cash-out', { guest, amount: chips('The count', 0) }),
  request('reverse', { entry: z.uuid() }),
  request('top-up', { guest, amount: chips('A top-up') }),
  request('take-back-top-up', { guest, amount: chips('The amount') }),
  request('adjust', {
    guest,
    way: z.enum(['give', 'take']),
    amount: chips('An adjustment'),
    reason: line('the reason', LONGEST_REASON),
  }),
  /** Unlike an adjustment, a correction counts as won or lost in its round. */
  request('put-right', {
    guest,
    round: z.uuid(),
    way: z.enum(['give', 'take']),
    amount: chips('A correction'),
    reason: line('the reason', LONGEST_REASON),
  }),
] as const;

export const CASHIER_QUESTIONS = [
  question('chips-away', {}),
  /** The final count that this entry would take the place of, if there is one. */
  question('replaced-count', {
    guest: z.uuid(),
    entry: z.enum(['final-count', 'cash-out']),
    amount: z.int(),
  }),
] as const;

export interface CashierAnswers {
  'chips-away': readonly ChipsAway[];
  'replaced-count': number | null;
}
