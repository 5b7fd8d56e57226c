import { access } from 'node:fs/promises';
import { join } from 'node:path';
import { setTimeout as after } from 'node:timers/promises';
import type { Clerk } from './clerk.ts';
import { prune, shelvedIn, type Shelved } from './shelf.ts';

const PATIENCE_MS = 5000;
const NO_HARM = 'This laptop still has its own backups.';

/** A second place for backups, such as a USB stick, which may be pulled out at any moment. */
export class SecondFolder {
  readonly path: string;
  warning: string | null = null;
  /** As last seen. It can be ahead of this laptop's, if the laptop's backups have been lost. */
  highestSerial = 0;
  readonly #clerk: Clerk;
  #catchingUp: Promise<void> | null = null;

  constructor(path: string, clerk: Clerk) {
    this.path = path;
    this.#clerk = clerk;
  }

  /** A stick that does not answer has nothing on it. */
  async shelved(): Promise<Shelved[]> {
    const shelf = await Promise.race([
      shelvedIn(this.path),
      after(PATIENCE_MS, [], { ref: false }),
    ]);
    this.highestSerial = shelf[0]?.serial ?? this.highestSerial;
    return shelf;
  }

  /** Sees that the folder is there and holds the latest backup. Failure is only a warning. */
  catchUp(latest: () => Shelved | undefined): Promise<void> {
    // One at a time, and no queue behind a stick that has hung.
    this.#catchingUp ??= this.#catchUp(latest).finally(() => (this.#catchingUp = null));
    return this.#catchingUp;
  }

  async #catchUp(latest: () => Shelved | undefined): Promise<void> {
    // It is never created here: where a stick was mounted, that would make a folder on this disk.
    if (await access(this.path).catch(() => 'gone')) {
      this.warning = `The second backup folder is not there. Is the USB stick out? ${NO_HARM}`;
      return;
    }
    try {
      let backup: Shelved | undefined;
      do {
        backup = latest();
        await this.#hold(backup);
      } while (backup !== latest());
      this.warning = null;
    } catch {
      this.warning = `The second backup folder cannot be written to: it may be full or read-only. ${NO_HARM}`;
    }
  }

  async #hold(backup: Shelved | undefined): Promise<void> {
    const shelf = await this.shelved();
    if (!backup || shelf.some(({ name }) => name === backup.name)) return;
    await this.#clerk.copy(backup.path, join(this.path, backup.name));
    await prune(this.path, backup.name);
  }
}
