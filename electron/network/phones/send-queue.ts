/** The queue keeps the thread for this long at a time. */
const TURN_MS = 3;

/** Telling a thousand phones takes a tenth of a second. It is done in order, and in turns, so that staff are heard meanwhile. */
export class SendQueue {
  #waiting: (() => void)[] = [];

  add(send: () => void): void {
    if (this.#waiting.push(send) === 1) setImmediate(() => this.#takeTurn());
  }

  #takeTurn(): void {
    const endsAt = performance.now() + TURN_MS;
    let sent = 0;
    while (sent < this.#waiting.length && performance.now() < endsAt) this.#waiting[sent++]?.();
    this.#waiting = this.#waiting.slice(sent);
    if (this.#waiting.length > 0) setImmediate(() => this.#takeTurn());
  }
}
