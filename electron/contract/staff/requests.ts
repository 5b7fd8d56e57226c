import { z } from 'zod';
import { closedEvening, question, request, rowLimit } from '../fields.ts';
import type { Newest } from '../history/views.ts';
import {
  STAFF_JOBS,
  type FoundByStaff,
  type GuestForStaff,
  type StaffEntry,
  type StaffPage,
} from './views.ts';

const device = z.uuid();

export const STAFF_COMMANDS = [
  /** The device gets nothing more. After the close, this writes off one that has not signed off. */
  request('end-key', { evening: closedEvening, device }),
] as const;

export const STAFF_TASKS = [
  /** Shows a new code for this job, in place of any other. With `null`, none is shown. */
  request('invite-staff', { job: z.enum(STAFF_JOBS).nullable() }),
] as const;

export const STAFF_QUESTIONS = [
  question('staff', {}),
  question('staff-entries', { device, limit: rowLimit }),
  question('staff-search', { text: z.string().max(100) }),
  /** A guest is found by their id, or by the code on their card. */
  question('staff-guest', { guest: z.uuid().optional(), code: z.string().max(64).optional() }),
] as const;

export interface StaffAnswers {
  staff: StaffPage;
  'staff-entries': Newest<StaffEntry>;
  'staff-search': FoundByStaff;
  'staff-guest': GuestForStaff | null;
}
