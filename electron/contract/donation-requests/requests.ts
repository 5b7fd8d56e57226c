import { z } from 'zod';
import { amountOfMoney } from '../donations/cause.ts';
import { question, request } from '../fields.ts';
import { WISHES, type RequestRow } from './views.ts';

const wish = z.enum(WISHES);

export const DONATION_REQUEST_COMMANDS = [
  /** From a guest's phone. It takes the place of their earlier request of that wish. A package goes by its amount. */
  request('ask-cashier', { guest: z.uuid(), wish, amount: amountOfMoney('The amount') }),
  request('withdraw-request', { guest: z.uuid(), wish }),
  /** With `taken` false, the cashier leaves it for another. A `donate` that names the request settles it. */
  request('take-request', { request: z.uuid(), taken: z.boolean() }),
  request('drop-request', { request: z.uuid() }),
] as const;

export const DONATION_REQUEST_QUESTIONS = [question('guest-requests', {})] as const;

export interface DonationRequestAnswers {
  /** Oldest first. */
  'guest-requests': readonly RequestRow[];
}
