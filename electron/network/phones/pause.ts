const PAUSE_MS = 40;

/** The windows paint a press on the same few cores, so the guests' traffic waits for a moment after each. */
export class Pause {
  #endsAt = -Infinity;

  get msLeft(): number {
    return Math.max(0, this.#endsAt - performance.now());
  }

  /** However fast the presses come, the guests have half of the time. */
  begin(): void {
    const now = performance.now();
    if (now >= this.#endsAt + PAUSE_MS) this.#endsAt = now + PAUSE_MS;
  }
}
