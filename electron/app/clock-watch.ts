/** Less than this is the two clocks' own disagreement: macOS counts its uptime in seconds. */
const SLACK_MS = 3000;

/** Notices when the computer's clock is set, by comparing it with the time since it was switched on. */
export class ClockWatch {
  readonly #bootTime: () => number;
  #last: number;

  constructor(now: () => number, uptime: () => number) {
    this.#bootTime = () => now() - uptime();
    this.#last = this.#bootTime();
  }

  /** How far it has been put forward since this was last asked; negative if back. */
  jump(): number {
    const before = this.#last;
    this.#last = this.#bootTime();
    return Math.abs(this.#last - before) > SLACK_MS ? Math.round(this.#last - before) : 0;
  }
}
