import { randomBytes, scryptSync, timingSafeEqual } from 'node:crypto';
import { join } from 'node:path';
import { z } from 'zod';
import type { AppStatus } from '../contract/app-status.ts';
import { counted } from '../contract/figures.ts';
import { Refused, replyWith } from '../contract/refusal.ts';
import type { Evening } from '../core/evening.ts';
import type { PinScope } from '../core/permissions.ts';
import { pick } from '../core/pick.ts';
import { valueOf } from '../core/records/edits.ts';
import type { ValueOf } from '../core/records/fields.ts';
import { readSettings, writeSettings } from '../storage/settings-file.ts';
import type { Device } from './device.ts';
import type { Padlock } from './padlock.ts';

export const PIN_FILE = 'host-pin.json';

const FREE_TRIES = 5;
const FIRST_WAIT_MS = 30_000;
const LONGEST_WAIT_MS = 15 * 60_000;
const savedSchema = z.object({
  /** The salt and the hash are of this laptop's own PIN, if it has one. */
  salt: z.hex().optional(),
  hash: z.hex().length(64).optional(),
  guardsChips: z.boolean().optional(),
  trustsTopUps: z.boolean().optional(),
  /** The salts of other laptops' PINs. Deleting this file forgets those too, on this laptop. */
  others: z.array(z.string()).default([]),
  misses: z.int().min(0),
  lastMissAt: z.number(),
});

type Saved = z.output<typeof savedSchema>;

const NOTHING_SAVED: Saved = { others: [], misses: 0, lastMissAt: 0 };

/** A PIN, as it is kept. */
export type Secret = Omit<NonNullable<ValueOf<'pin'>>, 'device'>;

const hashOf = (pin: string, salt: string): Buffer =>
  scryptSync(pin, salt, 32, { N: 2 ** 15, maxmem: 2 ** 26 });

const waitAfter = (misses: number): number =>
  misses < FREE_TRIES ? 0 : Math.min(LONGEST_WAIT_MS, FIRST_WAIT_MS * 2 ** (misses - FREE_TRIES));

function lockOutRefusal(ms: number): Refused {
  const wait =
    ms > 90_000
      ? counted(Math.ceil(ms / 60_000), 'minute')
      : counted(Math.ceil(ms / 1000), 'second');
  return new Refused('locked-out', `Too many wrong PINs. Try again in ${wait}.`);
}

export function makeSecret(pin: string): Secret {
  const salt = randomBytes(16).toString('hex');
  return { salt, hash: hashOf(pin, salt).toString('hex'), guardsChips: false };
}

/**
 * The host's optional PIN. A laptop's own is kept outside the database, so that no restore can change it. An
 * evening that goes to other laptops takes it along as a record, which then guards every copy.
 */
export class HostPin {
  readonly #path: string;
  readonly #now: () => number;
  readonly #device: Device;
  #saved: Saved | 'unreadable';

  constructor(folder: string, now: () => number, device: Device) {
    [this.#path, this.#now, this.#device] = [join(folder, PIN_FILE), now, device];
    const saved = readSettings(this.#path, savedSchema);
    this.#saved = saved === 'absent' ? NOTHING_SAVED : saved;
  }

  /** Whether this laptop's own PIN is the one that counts for an evening, or between evenings. */
  isOwnFor(evening: Evening | null): boolean {
    const recorded = evening && valueOf(evening.edits, 'pin');
    if (recorded) return recorded.device === this.#device.id;
    // A laptop that has joined an evening with no PIN has none while it lasts.
    return !evening?.live || !evening.open || evening.ownLaptop.number === 1;
  }

  secretFor(evening: Evening | null): Secret | null | 'unreadable' {
    const saved = this.#saved;
    if (this.isOwnFor(evening)) {
      if (saved === 'unreadable') return saved;
      const { salt, hash, guardsChips = false, trustsTopUps } = saved;
      return salt && hash
        ? { salt, hash, guardsChips, ...(trustsTopUps && { trustsTopUps }) }
        : null;
    }
    const recorded = evening && valueOf(evening.edits, 'pin');
    return recorded && !this.#isForgotten(recorded.salt)
      ? {
          ...pick(recorded, 'salt', 'hash', 'guardsChips'),
          ...(recorded.trustsTopUps && { trustsTopUps: true }),
        }
      : null;
  }

  viewFor(evening: Evening | null, padlock: Padlock): AppStatus['pin'] {
    const secret = this.secretFor(evening);
    const isKnown = secret !== null && secret !== 'unreadable';
    return {
      set: secret !== null,
      guardsChips: isKnown && secret.guardsChips,
      guardsTopUps: secret !== null && (!isKnown || secret.guardsChips || !secret.trustsTopUps),
      unlocked: isKnown && padlock.openScopes(secret.salt, this.#now()).length > 0,
    };
  }

  /** Throws unless the caller's padlock is open for this work, or `pin` opens it. `evening` is the one that the request is about. */
  admit(
    needed: PinScope,
    padlock: Padlock,
    pin: string | undefined,
    evening: Evening | null,
  ): void {
    const secret = this.secretFor(evening);
    const { guardsChips, guardsTopUps } = this.viewFor(evening, padlock);
    if (!secret || (needed === 'chips' && !guardsChips) || (needed === 'top-ups' && !guardsTopUps))
      return;
    // A top-up is one step of the cashier's work.
    const scope = needed === 'top-ups' ? 'chips' : needed;
    if (secret === 'unreadable')
      throw new Refused(
        'locked-out',
        'The PIN cannot be read. The manual says how to reset a forgotten one.',
      );
    if (!padlock.openScopes(secret.salt, this.#now()).includes(scope)) this.#check(secret, pin);
    padlock.unlock(scope, secret.salt, this.#now());
  }

  /** Sets this laptop's own PIN, or with `null` removes it. */
  set(secret: Secret | null): void {
    const { others } = this.#readable;
    const saved = { ...NOTHING_SAVED, others, ...secret };
    writeSettings(this.#path, (secret ?? others[0]) ? saved : null);
    this.#saved = saved;
  }

  get #readable(): Saved {
    return this.#saved === 'unreadable' ? NOTHING_SAVED : this.#saved;
  }

  /** Another laptop's PIN is forgotten if this laptop has met it, and the PIN's file has been deleted since. */
  #isForgotten(salt: string): boolean {
    const saved = this.#saved;
    if (saved === 'unreadable') return false;
    if (this.#device.hasMetPin(salt)) return !saved.others.includes(salt);
    replyWith(() => {
      const noted = { ...saved, others: [...saved.others, salt] };
      writeSettings(this.#path, noted);
      this.#saved = noted;
      this.#device.meetPin(salt);
    });
    return false;
  }

  #check({ salt, hash }: Secret, pin: string | undefined): void {
    const saved = this.#readable;
    // A clock that has gone back starts the wait again, rather than lengthen it without end.
    const since = Math.min(saved.lastMissAt, this.#now());
    if (since < saved.lastMissAt) this.#saveMisses({ ...saved, lastMissAt: since });
    const left = since + waitAfter(saved.misses) - this.#now();
    if (left > 0) throw lockOutRefusal(left);
    if (pin === undefined) throw new Refused('pin-needed', 'That needs the host’s PIN.');

    if (timingSafeEqual(hashOf(pin, salt), Buffer.from(hash, 'hex'))) {
      if (saved.misses > 0) this.#saveMisses({ ...saved, misses: 0 });
      return;
    }
    const misses = saved.misses + 1;
    this.#saveMisses({ ...saved, misses, lastMissAt: this.#now() });
    throw misses < FREE_TRIES
      ? new Refused('wrong-pin', 'That is not the PIN.')
      : lockOutRefusal(waitAfter(misses));
  }

  /** Misses are saved, so that a restart does not forgive them, and count even if the disk is full. */
  #saveMisses(saved: Saved): void {
    this.#saved = saved;
    replyWith(() => writeSettings(this.#path, saved));
  }
}
