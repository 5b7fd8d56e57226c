import { z } from 'zod';
import { question, request } from '../fields.ts';
import { BACKUP_MINUTES, PIN_DIGITS } from '../limits.ts';
import type { Backup } from './backups.ts';

const { fewest, most } = PIN_DIGITS;
const notAPin = { error: `A PIN is ${fewest} to ${most} digits.` };

const newPin = z.string(notAPin).regex(new RegExp(`^\\d{${fewest},${most}}$`), notAPin);

export const SAFETY_TASKS = [
  request('delete-evening', { evening: z.uuid() }),
  request('erase-names', { evening: z.uuid() }),
  /** The host has seen to a laptop that an erasure has yet to reach. */
  request('forget-erasure', { device: z.uuid() }),
  request('back-up-now', {}),
  request('set-backup-minutes', { minutes: z.literal(BACKUP_MINUTES) }),
  request('choose-second-folder', {}),
  request('forget-second-folder', {}),
  /** A backup is named as in the list, never by a path. With no name, the host is asked for a file. */
  request('restore', { backup: z.string().optional() }),
  request('start-afresh', {}),
  request('try-again', {}),
  request('set-pin', { newPin }),
  request('guard-chips', { guarded: z.boolean(), trustsTopUps: z.boolean().optional() }),
  request('remove-pin', {}),
  /** Ends the task that the PIN was given for. */
  request('lock', {}),
] as const;

export const SAFETY_QUESTIONS = [question('backups', {})] as const;

export interface SafetyAnswers {
  backups: readonly Backup[];
}
