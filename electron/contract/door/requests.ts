import { z } from 'zod';
import { guestIds, guestName, question, request, rowLimit } from '../fields.ts';
import type { BriefGuest } from '../guests/standings.ts';
import type { Arrivals } from './views.ts';

const guest = z.uuid();

export const DOOR_COMMANDS = [
  request('check-in', { guests: guestIds }),
  request('take-back-check-in', { guests: guestIds }),
  /** The sender chooses the guest's id, so as to show them. They join the party of whoever they are `beside`. */
  request('check-in-walk-in', { guest, name: guestName, beside: guest.optional() }),
  request('name-guest', { guest, name: guestName }),
] as const;

export const DOOR_QUESTIONS = [
  question('arrivals', { limit: rowLimit }),
  question('party', { guest: z.uuid() }),
] as const;

export interface DoorAnswers {
  arrivals: Arrivals;
  party: readonly BriefGuest[];
}
