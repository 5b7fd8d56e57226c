import { z } from 'zod';
import { line, question, request } from '../fields.ts';
import { MOST_PLAYERS } from '../limits.ts';
import type { GuestCode, PhonesPage } from './views.ts';

/** Not tidied, since a space or a capital is part of either. */
export const wifiSchema = z.strictObject({
  network: z.string().min(1).max(32, { error: 'A Wi-Fi’s name has at most 32 characters.' }),
  password: z.string().max(63, { error: 'A Wi-Fi’s password has at most 63 characters.' }),
});

const guest = z.uuid();

export const CROWD_COMMANDS = [
  request('change-phones', {
    phones: z.strictObject({ on: z.boolean(), wifi: wifiSchema.nullable() }).partial(),
  }),
  /** One who has a code keeps it, unless it is to be replaced. */
  request('give-code', { guest, replace: z.boolean() }),
  /** From phones, for those who have just typed a name. */
  request('add-players', {
    players: z
      .array(z.strictObject({ player: z.string().max(40), name: line('a name') }))
      .min(1)
      .max(MOST_PLAYERS),
  }),
  request('mark-players', {
    players: z.array(z.string().max(40)).min(1).max(MOST_PLAYERS),
    mark: z.enum(['accepted', 'removed']),
  }),
] as const;

export const CROWD_QUESTIONS = [
  question('phones', {}),
  question('guest-code', { guest: z.uuid() }),
] as const;

export interface CrowdAnswers {
  phones: PhonesPage;
  'guest-code': GuestCode | null;
}
