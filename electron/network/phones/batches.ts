// What phones say goes to the app many at a time, so that a whole room's bets are saved together.
import { setTimeout as after } from 'node:timers/promises';
import type { FromPhone, PhoneEvents } from '../../contract/phone-network.ts';
import type { PhoneReply } from '../../contract/crowd/phone-requests.ts';
import type { Pause } from './pause.ts';

const BATCH_MS = 50;
const TRY_AGAIN: PhoneReply = { ok: false, why: 'try-again' };

export class Batches {
  readonly #events: PhoneEvents;
  readonly #pause: Pause;
  #next: { readonly all: FromPhone[]; readonly replies: Promise<PhoneReply[]> } | null = null;
  #sentAt = -Infinity;

  constructor(events: PhoneEvents, pause: Pause) {
    this.#events = events;
    this.#pause = pause;
  }

  async ask(heard: FromPhone): Promise<PhoneReply> {
    if (!this.#next) {
      const all: FromPhone[] = [];
      this.#next = { all, replies: this.#sendWhenDue(all) };
    }
    const { all, replies } = this.#next;
    const at = all.push(heard) - 1;
    return (await replies)[at] ?? TRY_AGAIN;
  }

  async #sendWhenDue(all: readonly FromPhone[]): Promise<PhoneReply[]> {
    await after(Math.max(0, this.#sentAt + BATCH_MS - performance.now()));
    if (this.#pause.msLeft > 0) await after(this.#pause.msLeft);
    [this.#next, this.#sentAt] = [null, performance.now()];
    try {
      return await this.#events.heard(all);
    } catch {
      // The disk has refused, the evening has just been closed, or phones have been switched off.
      return [];
    }
  }
}
