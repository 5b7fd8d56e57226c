import type { After } from './timers.ts';

/** A projector that has frozen or gone holds nobody up for longer than this. */
const LONGEST_WAIT_MS = 2000;

/** How far the projector has got with the views that it was sent. On a busy laptop it runs late. */
export class ProjectorProgress {
  readonly #after: After;
  #sent = 0;
  #shown = 0;
  #waiting: { readonly serial: number; readonly then: () => void }[] = [];

  constructor(after: After) {
    this.#after = after;
  }

  /** Gives the serial number for a view that is being sent. */
  noteSent(): number {
    return ++this.#sent;
  }

  /** The room has seen all of the view with this serial number, and of those before it. */
  noteShown(serial: number): void {
    this.#shown = Math.max(this.#shown, Math.min(serial, this.#sent));
    const due = this.#waiting.filter((each) => each.serial <= this.#shown);
    this.#waiting = this.#waiting.slice(due.length);
    for (const { then } of due) then();
  }

  /** Calls back once `ms` have passed and the room has seen all that has been sent so far. */
  afterShowing(ms: number, then: () => void): void {
    const serial = this.#sent;
    this.#after(ms, () => {
      if (serial <= this.#shown) return then();
      this.#waiting = [...this.#waiting, { serial, then }].sort((a, b) => a.serial - b.serial);
      this.#after(LONGEST_WAIT_MS, () => this.noteShown(serial));
    });
  }
}
