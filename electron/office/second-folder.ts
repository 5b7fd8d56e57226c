import { access } from 'node:fs/promises';
import { join } from 'node:path';
import type { Clerk } from './clerk.ts';
import { prune, type Shelved } from './shelf.ts';

/** A second place for backups, such as a USB stick, which may be pulled out at any moment. */
export class SecondFolder {
  readonly path: string;
  warning: string | null = null;
  readonly #clerk: Clerk;
  #catchingUp: Promise<void> | null = null;

  constructor(path: string, clerk: Clerk) {
    this.path = path;
    this.#clerk = clerk;
  }

  /** Sees that the folder is there and holds the latest backup. Failure is only a warning. */
  catchUp(latest: () => Shelved | undefined): Promise<void> {
    // One at a time, and no queue behind a stick that has hung.
    this.#catchingUp ??= this.#copy(latest).finally(() => (this.#catchingUp = null));
    return this.#catchingUp;
  }

  async #copy(latest: () => Shelved | undefined): Promise<void> {
    const isThere = (path: string): Promise<boolean> =>
      access(path).then(
        () => true,
        () => false,
      );
    // It is never created here: where a stick was mounted, that would make a folder on this disk.
    if (!(await isThere(this.path))) {
      this.warning =
        'The second backup folder is not there. Is the USB stick out? Play can go on: this laptop still has its own backups.';
      return;
    }
    try {
      for (
        let backup = latest();
        backup && !(await isThere(join(this.path, backup.name)));
        backup = latest()
      ) {
        await this.#clerk.copy(backup.path, join(this.path, backup.name));
        await prune(this.path);
        if (backup === latest()) break;
      }
      this.warning = null;
    } catch {
      this.warning =
        'The second backup folder cannot be written to: it may be full or read-only. Play can go on: this laptop still has its own backups.';
    }
  }
}
