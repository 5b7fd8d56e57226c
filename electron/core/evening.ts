import { tableName } from '../contract/laptops/views.ts';
import { Refused } from '../contract/refusal.ts';
import type { Settings } from '../contract/settings.ts';
import type { GuestBook } from './guests/guest-book.ts';
import type { Live } from './laptops/live.ts';
import { hubOf, laptopNameOf, laptopOf, roleOfJob, staffDeviceOf } from './laptops/members.ts';
import type { Role } from './permissions.ts';
import type { Edits } from './records/edits.ts';

/** The parts of an evening that commands set. A feature adds its own with `declare module`. */
export interface Parts {
  readonly open: boolean;
  readonly settings: Settings;
  /** The laptop that started the evening has the number 1. */
  readonly ownLaptop: { readonly id: string; readonly number: number };
  readonly live: Live | null;
  /** Whether this laptop is the hub, or was when the evening was last live. `null` if it has never been live. */
  readonly main: boolean | null;
}

/** The parts that are worked out from the records, and so are never set or stored. A feature adds its own. */
export interface DerivedParts {
  readonly guests: GuestBook;
  readonly edits: Edits;
}

/** This laptop's copy of an evening. */
export interface Evening extends Parts, DerivedParts {
  readonly id: string;
}

/** Whether this is the one laptop that gives the prizes. */
export const isMain = ({ main, ownLaptop }: Evening): boolean => main ?? ownLaptop.number === 1;

/** Whether this is a further table, which only a file brings together with the rest. */
export const isApart = (evening: Evening): boolean => !evening.live && !isMain(evening);

/** `what` begins the refusal: "Prizes are given", say. */
export function requireMain(evening: Evening, what: string): void {
  if (isMain(evening)) return;
  const where = evening.live
    ? `the hub, which is ${laptopNameOf(evening, hubOf(evening).laptop)}`
    : `the main laptop. This one is ${tableName(evening.ownLaptop.number)}`;
  throw new Refused('wrong-moment', `${what} on ${where}.`);
}

export function requireStored<Stored>(evening: Stored | undefined): Stored {
  if (evening === undefined)
    throw new Refused('not-found', 'That evening is not on this computer.');
  return evening;
}

/** A desk or a screen does the host's work only for as long as it is the hub. */
export const ownRole = (evening: Evening): Role =>
  isMain(evening) ? 'dealer' : roleOfJob(laptopOf(evening, evening.ownLaptop.id)?.job);

/** The device whose work a command is: a volunteer's own, or else this laptop. */
export const deviceOf = (
  evening: Evening,
  sender?: { readonly staff: string | null },
): Parts['ownLaptop'] =>
  (sender?.staff && staffDeviceOf(evening, sender.staff)) || evening.ownLaptop;
