// Work away from the table: files, backups, the PIN. Unlike a command, a task may take a while.
import { z } from 'zod';
import { BACKUP_MINUTES, MOST_TABLES, PAIRING, PIN_DIGITS } from '../limits.ts';
import { JOBS } from '../views/laptops.ts';
import { AWARDS } from '../views/prizes.ts';
import { projectorOrderSchema } from '../views/projector-status.ts';
import { line, request } from './fields.ts';

const { fewest, most } = PIN_DIGITS;
const notAPin = { error: `A PIN is ${fewest} to ${most} digits.` };
const newPin = z.string(notAPin).regex(new RegExp(`^\\d{${fewest},${most}}$`), notAPin);

const separator = z.enum([',', ';', '\t']).optional();
const bytes = z.instanceof(Uint8Array);

const address = z
  .string()
  .overwrite((typed) => typed.replace(/^\s*\w+:\/\/|\/\s*$|\s/g, '').replaceAll(',', '.'))
  .regex(/^(\d{1,3}\.){3}\d{1,3}(:\d{1,5})?$/, {
    error: 'Type the address as the hub shows it, such as 192.168.8.10.',
  });
const pairingCode = z
  .string()
  .overwrite((typed) => typed.replace(/[\s-]/g, ''))
  .regex(new RegExp(`^\\d{${PAIRING.digits}}$`), {
    error: `The code is ${PAIRING.digits} digits, from the hub’s screen.`,
  });

export const taskSchema = z.discriminatedUnion('type', [
  request('export-totals', { evening: z.uuid(), separator }),
  request('export-donations', { evening: z.uuid(), separator }),
  request('export-all', { evening: z.uuid(), separator }),
  request('export', {
    evening: z.uuid(),
    what: z.enum(['workbook', 'report', 'treasurer', 'cards', 'slips', 'strategy']),
  }),
  request('set-firm', { firm: line('the firm’s name').nullable() }),
  request('give-award', { kind: z.enum(AWARDS) }),

  request('save-evening', { evening: z.uuid() }),
  /** With a table's number, it is run as that further table. Without, this laptop takes over. */
  request('open-evening', {
    bytes,
    table: z.int().min(2).max(MOST_TABLES).optional(),
  }),
  request('merge-table', { bytes }),

  /** Off at the hub, every other laptop signs off first. Any other only leaves. */
  request('more-laptops', { on: z.boolean() }),
  request('show-code', {}),
  request('clear-trial', {}),
  /** The host has seen to a laptop that an erasure has yet to reach. */
  request('forget-erasure', { device: z.uuid() }),
  request('join-evening', { address, code: pairingCode, job: z.enum(JOBS) }),
  request('look-for-hub', { address }),
  /** With `null`, the likeliest. */
  request('choose-adapter', { adapter: z.string().max(200).nullable() }),

  request('delete-evening', { evening: z.uuid() }),
  request('erase-names', { evening: z.uuid() }),
  request('projector', { order: projectorOrderSchema }),
  request('start-practice', {}),
  request('leave-practice', {}),
  /** Starts the made-up evening, or says whether real phones may join it. */
  request('rehearse', { phones: z.boolean() }),
  request('leave-rehearsal', {}),

  request('back-up-now', {}),
  request('set-backup-minutes', { minutes: z.literal(BACKUP_MINUTES) }),
  request('choose-second-folder', {}),
  request('forget-second-folder', {}),
  /** By its name in the list, never by a path. With no name, the host is asked for a file. */
  request('restore', { backup: z.string().optional() }),
  request('start-afresh', {}),
  request('try-again', {}),

  request('set-pin', { newPin }),
  request('guard-chips', { guarded: z.boolean() }),
  request('remove-pin', {}),
  /** Ends the task that the PIN was given for. */
  request('lock', {}),
]);

export type Task = z.output<typeof taskSchema>;
