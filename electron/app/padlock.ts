import type { PinScope } from '../core/permissions.ts';

/** A pause may be long enough for a speech between two prizes. */
const LONGEST_PAUSE_MS = 5 * 60_000;

/** Latecomers are far apart, and the host is by then busy elsewhere. */
const LONGEST_PAUSE_AT_THE_DOOR_MS = 60 * 60_000;

/** One desk may do these by turns, so unlocking one of them leaves the others open. */
const SHARED_SCOPES: readonly PinScope[] = ['door', 'chips', 'anyway'];

/** What one caller has given the PIN for. It means nothing to any other caller. */
export class Padlock {
  /** `salt` says which PIN was given, and `at` is when the latest step of the work was taken. */
  #unlocked: { salt: string; scopes: readonly PinScope[]; at: number } | null = null;

  /** Gives the work for which the PIN with this salt need not be given again. A long pause locks it all. */
  openScopes(salt: string, now: number): readonly PinScope[] {
    const pause = this.#unlocked?.scopes.includes('door')
      ? LONGEST_PAUSE_AT_THE_DOOR_MS
      : LONGEST_PAUSE_MS;
    if (this.#unlocked && Math.abs(now - this.#unlocked.at) > pause) this.lock();
    return this.#unlocked?.salt === salt ? this.#unlocked.scopes : [];
  }

  unlock(scope: PinScope, salt: string, now: number): void {
    if (scope === 'once') return;
    const scopes = [...new Set([scope, ...this.openScopes(salt, now)])];
    this.#unlocked = {
      salt,
      scopes: scopes.every((open) => SHARED_SCOPES.includes(open)) ? scopes : [scope],
      at: now,
    };
  }

  lock(): void {
    this.#unlocked = null;
  }
}
