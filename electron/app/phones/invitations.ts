import { randomInt } from 'node:crypto';
import { CODE_LETTERS, codeAsTyped } from '../../contract/crowd/codes.ts';
import { INVITATION } from '../../contract/limits.ts';
import type { StaffJob, StaffPage } from '../../contract/staff/views.ts';

const newCode = (): string =>
  Array.from(
    { length: INVITATION.letters },
    () => CODE_LETTERS[randomInt(CODE_LETTERS.length)],
  ).join('');

/** The code that the host is showing, which gives one device a job. It is never stored. */
export class Invitations {
  readonly #uptime: () => number;
  readonly #standing = new Map<string, StaffJob>();
  #shown: { job: StaffJob; code: string; endsAt: number; triesLeft: number } | null = null;

  constructor(uptime: () => number) {
    this.#uptime = uptime;
  }

  get shown(): StaffPage['invitation'] {
    if (!this.#shown) return null;
    const { job, code, endsAt, triesLeft } = this.#shown;
    const secondsLeft = Math.ceil((endsAt - this.#uptime()) / 1000);
    return secondsLeft > 0 && triesLeft > 0 ? { job, code, secondsLeft } : null;
  }

  /** Any earlier code ends. */
  show(job: StaffJob | null): void {
    this.#shown = job && {
      job,
      code: newCode(),
      endsAt: this.#uptime() + 1000 * INVITATION.seconds,
      triesLeft: INVITATION.tries,
    };
  }

  /** Gives a code that never runs out, and admits any number of devices. Only a rehearsal, which has nothing to guard, asks for one. */
  addStanding(job: StaffJob): string {
    const code = newCode();
    this.#standing.set(code, job);
    return code;
  }

  /** A wrong code uses up a try. */
  jobFor(typed: string): StaffJob | null {
    const standing = this.#standing.get(codeAsTyped(typed));
    if (standing) return standing;
    const { shown } = this;
    if (shown?.code === codeAsTyped(typed)) return shown.job;
    if (this.#shown) this.#shown.triesLeft--;
    return null;
  }
}
