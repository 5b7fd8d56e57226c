import { z } from 'zod';
import { request } from '../fields.ts';
import { settingsChangesSchema, settingsSchema } from '../settings.ts';

/** Three commands keep the word "session", because a command's type is stored. */
export const EVENING_COMMANDS = [
  /** `like` is a past evening, whose look and plan for prizes are taken too. */
  request('start-session', { settings: settingsSchema, like: z.uuid().optional() }),
  /** A laptop that is not the hub can reopen an evening only by taking over. */
  request('reopen-session', { evening: z.uuid(), takeOver: z.boolean().optional() }),
  request('change-settings', { settings: settingsChangesSchema }),
  request('close-session', {}),
] as const;

export const EVENING_TASKS = [
  request('start-practice', { game: z.enum(['blackjack', 'roulette']).optional() }),
  request('leave-practice', {}),
  /** Starts the made-up evening, or says whether real phones may join it. */
  request('rehearse', { phones: z.boolean() }),
  request('leave-rehearsal', {}),
] as const;
