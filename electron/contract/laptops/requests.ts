import { z } from 'zod';
import { chips, closedEvening, fileBytes, question, request } from '../fields.ts';
import { BOX_NUMBERS, MOST_BACKERS, MOST_TABLES, PAIRING } from '../limits.ts';
import type { Decision } from './decisions.ts';
import type { FileSummary, TableLine } from './files.ts';
import {
  JOBS,
  type Adapter,
  type LaptopsPage,
  type MissingLaptop,
  type NearbyEvening,
} from './views.ts';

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

export const LAPTOP_COMMANDS = [
  /** This laptop becomes the hub. */
  request('take-over', {}),
  /** After the close, removing a laptop writes it off. */
  request('remove-laptop', { evening: closedEvening, laptop: z.uuid() }),
  request('reclaim-guests', { laptop: z.uuid() }),
  /** Another laptop asks for these guests. With `inPerson` they are at its table, so have left any box here. */
  request('pass-holds', {
    to: z.uuid(),
    guests: z
      .array(z.uuid())
      .max(BOX_NUMBERS.length * (1 + MOST_BACKERS))
      .readonly(),
    inPerson: z.boolean(),
  }),
  request('set-cap', { chips: chips('The cap', 0) }),
  /** The decision and the choice are each named by their key. */
  request('choose', { decision: z.string().max(100), choice: z.string().max(400) }),
] as const;

export const LAPTOP_TASKS = [
  request('save-evening', { evening: z.uuid() }),
  /** With a table's number, the file is run as that further table. Without one, this laptop takes over. */
  request('open-evening', {
    bytes: fileBytes,
    table: z.int().min(2).max(MOST_TABLES).optional(),
  }),
  request('merge-table', { bytes: fileBytes }),
  /** When the hub switches off, every other laptop signs off first. Any other laptop only leaves. */
  request('more-laptops', { on: z.boolean() }),
  request('show-code', {}),
  request('clear-trial', {}),
  request('join-evening', { address, code: pairingCode, job: z.enum(JOBS) }),
  request('look-for-hub', { address }),
  /** With `null`, the likeliest adapter is used. */
  request('choose-adapter', { adapter: z.string().max(200).nullable() }),
] as const;

export const LAPTOP_QUESTIONS = [
  question('laptops', {}),
  /** Lists the laptops that have yet to sign off, for any evening. */
  question('missing-laptops', { evening: z.uuid() }),
  question('evenings-nearby', {}),
  question('adapters', {}),
  question('tables', {}),
  question('evening-file', { bytes: fileBytes }),
  question('decisions', {}),
  /** Whether there is any play or money that could be a trial run's. */
  question('has-been-played', {}),
] as const;

export interface LaptopAnswers {
  laptops: LaptopsPage;
  'missing-laptops': readonly MissingLaptop[];
  'evenings-nearby': readonly NearbyEvening[];
  /** The likeliest adapter comes first. */
  adapters: { readonly all: readonly Adapter[]; readonly chosen: string | null };
  tables: readonly TableLine[];
  'evening-file': FileSummary;
  decisions: readonly Decision[];
  'has-been-played': boolean;
}
