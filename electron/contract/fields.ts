// The pieces that commands are made of. Each carries the sentence that a bad value is refused with.
import { z } from 'zod';
import type { Card } from '../games/blackjack/card.ts';
import { figure } from './figures.ts';
import { BOX_NUMBERS, LONGEST_DOOR_NOTE, LONGEST_NAME, MOST_CHIPS, MOST_GUESTS } from './limits.ts';
import { Refused } from './refusal.ts';

export function wholeNumber(what: string, least: number, most: number): z.ZodNumber {
  const error = `${what} must be a whole number from ${figure(least)} to ${figure(most)}.`;
  return z.number({ error }).int({ error }).min(least, { error }).max(most, { error });
}

export const chips = (what: string, least = 1): z.ZodNumber => wholeNumber(what, least, MOST_CHIPS);

export const boxNumber = wholeNumber('The box', 1, BOX_NUMBERS.length);

export const anyCard = z.custom<Card>(
  (raw) => typeof raw === 'string' && /^[A2-9TJQK][SHDCX]$/.test(raw),
);

// These characters flip the direction of whatever is printed after them.
const DIRECTION_OVERRIDES = /[\u202A-\u202E\u2066-\u2069]/g;
const SOMETHING_VISIBLE = /[^\s\p{M}\p{Cf}\p{Default_Ignorable_Code_Point}]/u;

export const tidied = (text: string): string =>
  text
    .toWellFormed()
    .normalize()
    .replace(DIRECTION_OVERRIDES, '')
    .replace(/[\s\p{Cc}]+/gu, ' ')
    .trim();

/** One tidy line of what somebody typed. `what` is "a guest’s name", say. */
export function line(what: string, longest = LONGEST_NAME): z.ZodString {
  const missing = `Type ${what} first.`;
  return z
    .string({ error: missing })
    .overwrite(tidied)
    .regex(SOMETHING_VISIBLE, { error: missing })
    .refine((text) => [...text].length <= longest, {
      error: `That is too long for ${what}: keep it to ${longest} characters.`,
    });
}

/** The checked value, or a refusal that names the first thing wrong with it. */
export function parse<Schema extends z.ZodType>(schema: Schema, raw: unknown): z.output<Schema> {
  const parsed = schema.safeParse(raw, { error: () => 'The table did not understand that press.' });
  if (parsed.success) return parsed.data;
  throw new Refused('malformed', parsed.error.issues[0]?.message ?? parsed.error.message);
}

export const instant = z.int().min(0).max(4e12);

/** A command or a task has an id of the sender's choosing. Sent again, it gets its first answer. */
export const request = <Type extends string, Fields extends z.ZodRawShape>(
  type: Type,
  fields: Fields,
) => z.strictObject({ id: z.uuid(), type: z.literal(type), ...fields });

export const question = <Type extends string, Fields extends z.ZodRawShape>(
  type: Type,
  fields: Fields,
) => z.strictObject({ type: z.literal(type), ...fields });

export const guestName = line('a guest’s name');
/** Staff may play, but are kept out of the ranks and the prizes. */
export const roleSchema = z.literal('staff').nullable();
export const doorNoteSchema = line('a note for the door', LONGEST_DOOR_NOTE).nullable();
export const teamName = line('a team’s name').nullable();

export const guestIds = z.array(z.uuid()).min(1).max(MOST_GUESTS);
/** Names a closed evening, which stays closed. Without it, a request is for the open one. */
export const closedEvening = z.uuid().optional();
export const rowLimit = z.int().min(1).max(1_000_000);
export const fileBytes = z.instanceof(Uint8Array);
export const csvSeparator = z.enum([',', ';', '\t']).optional();
