import { z } from 'zod';
import { request } from '../fields.ts';

export const LAPTOP_CHECK_TASKS = [
  /** It is answered as soon as the check has begun. The dealer's view then says how it is going. */
  request('check-laptop', { withPhone: z.boolean() }),
  request('stop-check', {}),
  request('save-check', {}),
  request('leave-check', {}),
] as const;
