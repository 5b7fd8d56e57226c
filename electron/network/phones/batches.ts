// What phones say goes to the app many at a time, so that a whole room's bets are saved together.
import type { FromPhone, PhoneEvents } from '../../contract/phone-network.ts';
import type { PhoneReply } from '../../contract/crowd/phone-requests.ts';

const BATCH_MS = 50;
const TRY_AGAIN: PhoneReply = { ok: false, why: 'try-again' };

export class Batches {
  readonly #events: PhoneEvents;
  #next: { readonly all: FromPhone[]; readonly replies: Promise<PhoneReply[]> } | null = null;
  #sentAt = -Infinity;

  constructor(events: PhoneEvents) {
    this.#events = events;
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
    const wait = Math.max(0, this.#sentAt + BATCH_MS - performance.now());
    await new Promise((resolve) => setTimeout(resolve, wait));
    [this.#next, this.#sentAt] = [null, performance.now()];
    try {
      return await this.#events.heard(all);
    } catch {
      // The disk has refused, the evening has just been closed, or phones have been switched off.
      return [];
    }
  }
}
