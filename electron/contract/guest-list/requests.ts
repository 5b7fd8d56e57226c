import { z } from 'zod';
import {
  doorNoteSchema,
  fileBytes,
  guestIds,
  guestName,
  line,
  question,
  request,
  roleSchema,
  rowLimit,
  teamName,
} from '../fields.ts';
import type { BriefGuest, FoundGuests } from '../guests/standings.ts';
import { MOST_GUESTS } from '../limits.ts';
import { COLUMN_ROLES, type ListReading } from './reading.ts';
import type { PastImport, Revision } from './revision.ts';

/** `party` is the place in the list of the guest whom they come with. */
export const listedGuests = z
  .array(
    z.strictObject({
      name: guestName,
      team: teamName,
      party: z.int().min(0).optional(),
      doorNote: doorNoteSchema.optional(),
    }),
  )
  .max(MOST_GUESTS)
  .readonly();

const guest = z.uuid();

const place = z.int().min(0);

const columnRole = z.enum(COLUMN_ROLES);

const listChoices = z
  .strictObject({
    encoding: z.string().max(40),
    sheet: place,
    headed: z.boolean(),
    roles: z.record(z.string(), columnRole),
    away: z.record(z.string(), z.array(z.string()).readonly()),
    fixes: z.record(z.string(), z.boolean()),
    marks: z
      .array(
        z.strictObject({ top: place, bottom: place, left: place, right: place, role: columnRole }),
      )
      .max(1_000, { error: 'A sheet can have 1,000 marks. Mark whole rows or columns.' })
      .readonly(),
  })
  .partial();

export const GUEST_LIST_COMMANDS = [
  request('add-guest', { name: guestName }),
  /** `accepted` are the keys of the moves, renamings and removals to make besides. */
  request('import-guests', {
    guests: listedGuests,
    accepted: z
      .array(z.string().max(50))
      .max(3 * MOST_GUESTS)
      .optional(),
  }),
  request('take-back-import', { command: z.uuid() }),
  request('remove-guests', { guests: guestIds }),
  request('edit-guest', {
    guest,
    changes: z
      .strictObject({
        name: guestName,
        team: teamName,
        role: roleSchema,
        doorNote: doorNoteSchema,
        projectorName: z.literal('').or(line('a name for the projector')).nullable(),
      })
      .partial(),
  }),
  /** Under another team's name, it joins that team. */
  request('rename-team', { team: teamName.unwrap(), name: teamName.unwrap() }),
  request('mark-guest', { guest, presence: z.enum(['expected', 'here']) }),
  request('merge-guests', { guest, duplicate: guest }),
] as const;

export const GUEST_LIST_QUESTIONS = [
  /** By part of a name or a team's, or by a guest number. No text finds everyone, in order of rank. */
  question('guests', {
    text: z.string(),
    limit: rowLimit,
    /** Those who are not in yet, or not seated yet, then come first. */
    at: z.enum(['door', 'table']).optional(),
    except: z.uuid().optional(),
  }),
  question('removable', { text: z.string(), limit: rowLimit }),
  /** `ticks` are the host's own, by a change's key. */
  question('revision', {
    guests: listedGuests,
    ticks: z.record(z.string(), z.boolean()),
  }),
  question('imports', {}),
  question('guest-list', { bytes: fileBytes, choices: listChoices.optional() }),
] as const;

export interface GuestListAnswers {
  guests: FoundGuests;
  removable: readonly BriefGuest[];
  revision: Revision;
  imports: readonly PastImport[];
  'guest-list': ListReading;
}
