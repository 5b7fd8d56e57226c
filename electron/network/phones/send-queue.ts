import type { Pause } from './pause.ts';

/** The queue keeps the thread for this long at a time. */
const TURN_MS = 3;

/** What a phone is owed, the most urgent first. Somebody is waiting on a reply, but nobody on the room's counts. */
const OWED = ['reply', 'own-view', 'room'] as const;
export type Owed = (typeof OWED)[number];

/**
 * Telling a thousand phones takes a tenth of a second, so it is done in turns, and taps are heard meanwhile.
 * When a phone's turn comes it is sent all that it is owed, since a message costs more than its size does.
 */
export class SendQueue<Phone> {
  readonly #waiting = OWED.map(() => new Set<Phone>());
  readonly #send: (phone: Phone) => void;
  readonly #pause: Pause;
  #isRunning = false;

  constructor(send: (phone: Phone) => void, pause: Pause) {
    this.#send = send;
    this.#pause = pause;
  }

  add(phone: Phone, owed: Owed): void {
    this.#waiting[OWED.indexOf(owed)]?.add(phone);
    if (!this.#isRunning) setImmediate(() => this.#takeTurn());
    this.#isRunning = true;
  }

  #takeTurn(): void {
    if (this.#pause.msLeft > 0) return void setTimeout(() => this.#takeTurn(), this.#pause.msLeft);
    const endsAt = performance.now() + TURN_MS;
    for (const phones of this.#waiting)
      for (const phone of phones) {
        if (performance.now() >= endsAt) return void setImmediate(() => this.#takeTurn());
        for (const others of this.#waiting) others.delete(phone);
        this.#send(phone);
      }
    this.#isRunning = false;
  }
}
