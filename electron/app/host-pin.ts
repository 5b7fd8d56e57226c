import { randomBytes, scryptSync, timingSafeEqual } from 'node:crypto';
import { join } from 'node:path';
import { z } from 'zod';
import { counted } from '../contract/figures.ts';
import { Refused, replyWith } from '../contract/refusal.ts';
import type { AppStatus } from '../contract/views/app-status.ts';
import { pick } from '../evening/pick.ts';
import { readSettings, writeSettings } from '../storage/settings-file.ts';

export const PIN_FILE = 'host-pin.json';
/** The PIN of an evening that this laptop has joined, which does not replace its own. */
export const JOINED_PIN_FILE = 'joined-pin.json';

/**
 * What the PIN is asked for. `once` is for a single request, and any other for all the steps of that work.
 * `chips` needs it only if the host has said so.
 */
export type PinScope =
  | 'once'
  | 'chips'
  | 'door'
  | 'guests'
  | 'prizes'
  | 'look'
  | 'tables'
  | 'money'
  | 'laptops'
  | 'phones'
  | 'anyway';

const FREE_TRIES = 5;
const FIRST_WAIT_MS = 30_000;
const LONGEST_WAIT_MS = 15 * 60_000;
/** Long enough for a speech between two prizes. */
const LONGEST_PAUSE_MS = 5 * 60_000;
/** Latecomers are far apart, and the host is by then busy elsewhere. */
const LONGEST_PAUSE_AT_THE_DOOR_MS = 60 * 60_000;

const savedSchema = z.object({
  salt: z.hex(),
  hash: z.hex().length(64),
  guardsChips: z.boolean(),
  misses: z.int().min(0),
  lastMissAt: z.number(),
});
type SavedPin = z.output<typeof savedSchema>;
export type SharedPin = Pick<SavedPin, 'salt' | 'hash' | 'guardsChips'> | null;

const hashOf = (pin: string, salt: string): Buffer =>
  scryptSync(pin, salt, 32, { N: 2 ** 15, maxmem: 2 ** 26 });

const waitAfter = (misses: number): number =>
  misses < FREE_TRIES ? 0 : Math.min(LONGEST_WAIT_MS, FIRST_WAIT_MS * 2 ** (misses - FREE_TRIES));

function lockedOut(ms: number): Refused {
  const wait =
    ms > 90_000
      ? counted(Math.ceil(ms / 60_000), 'minute')
      : counted(Math.ceil(ms / 1000), 'second');
  return new Refused('locked-out', `Too many wrong PINs. Try again in ${wait}.`);
}

/** The host's optional PIN. It is kept outside the database, so that no restore can change it. */
export class HostPin {
  readonly #path: string;
  readonly #now: () => number;
  #saved: SavedPin | 'absent' | 'unreadable';
  /** What the PIN was last given for, and when its latest step was taken. */
  #unlocked: { readonly scopes: readonly PinScope[]; readonly at: number } | null = null;

  constructor(folder: string, now: () => number, file = PIN_FILE) {
    this.#path = join(folder, file);
    this.#now = now;
    this.#saved = readSettings(this.#path, savedSchema);
  }

  get view(): AppStatus['pin'] {
    const saved = this.#saved;
    return {
      set: saved !== 'absent',
      guardsChips: typeof saved === 'object' && saved.guardsChips,
      unlocked: this.#unlockedFor() !== null,
    };
  }

  /** As the evening's other laptops are to have it. */
  get shared(): SharedPin {
    return typeof this.#saved === 'object'
      ? pick(this.#saved, 'salt', 'hash', 'guardsChips')
      : null;
  }

  adopt(pin: SharedPin): void {
    if (!pin) this.remove();
    else if (JSON.stringify(pin) !== JSON.stringify(this.shared))
      this.#save({ ...pin, misses: 0, lastMissAt: 0 });
  }

  lock(): void {
    this.#unlocked = null;
  }

  admit(scope: PinScope, pin: string | undefined): void {
    const saved = this.#saved;
    if (saved === 'absent' || (scope === 'chips' && !this.view.guardsChips)) return;
    const open = this.#unlockedFor();
    if (!open?.includes(scope)) this.#check(saved, pin);
    // A donation taken with a check-in must not end the door's work, nor the next check-in the cashier's.
    const both = [scope, ...(open ?? [])].every((each) =>
      ['door', 'chips', 'anyway'].includes(each),
    );
    if (scope !== 'once')
      this.#unlocked = {
        scopes: [...new Set([scope, ...((both && open) || [])])],
        at: this.#now(),
      };
  }

  #unlockedFor(): readonly PinScope[] | null {
    const pause = this.#unlocked?.scopes.includes('door')
      ? LONGEST_PAUSE_AT_THE_DOOR_MS
      : LONGEST_PAUSE_MS;
    if (this.#unlocked && Math.abs(this.#now() - this.#unlocked.at) > pause) this.lock();
    return this.#unlocked?.scopes ?? null;
  }

  #check(saved: SavedPin | 'unreadable', pin: string | undefined): void {
    if (saved === 'unreadable') {
      throw new Refused(
        'locked-out',
        'The PIN cannot be read. The manual says how to reset a forgotten one.',
      );
    }
    // A clock that has gone back starts the wait again, rather than lengthen it without end.
    const since = Math.min(saved.lastMissAt, this.#now());
    if (since < saved.lastMissAt) this.#count({ ...saved, lastMissAt: since });
    const left = since + waitAfter(saved.misses) - this.#now();
    if (left > 0) throw lockedOut(left);
    if (pin === undefined) throw new Refused('pin-needed', 'That needs the host’s PIN.');

    if (timingSafeEqual(hashOf(pin, saved.salt), Buffer.from(saved.hash, 'hex'))) {
      if (saved.misses > 0) this.#count({ ...saved, misses: 0 });
      return;
    }
    const misses = saved.misses + 1;
    this.#count({ ...saved, misses, lastMissAt: this.#now() });
    throw misses < FREE_TRIES
      ? new Refused('wrong-pin', 'That is not the PIN.')
      : lockedOut(waitAfter(misses));
  }

  set(pin: string): void {
    const salt = randomBytes(16).toString('hex');
    const hash = hashOf(pin, salt).toString('hex');
    this.#save({ salt, hash, guardsChips: this.view.guardsChips, misses: 0, lastMissAt: 0 });
  }

  guardChips(guardsChips: boolean): void {
    if (typeof this.#saved !== 'object') throw new Refused('wrong-moment', 'Set a PIN first.');
    this.#save({ ...this.#saved, guardsChips });
  }

  remove(): void {
    writeSettings(this.#path, null);
    this.#saved = 'absent';
    this.lock();
  }

  #save(saved: SavedPin): void {
    writeSettings(this.#path, saved);
    this.#saved = saved;
  }

  /** Misses are saved, so that a restart does not forgive them, and count even if the disk is full. */
  #count(saved: SavedPin): void {
    this.#saved = saved;
    replyWith(() => writeSettings(this.#path, saved));
  }
}
