import { dirname, join } from 'node:path';
import pLimit from 'p-limit';
import type { BackupReason } from '../../contract/safety/backups.ts';
import type { StorageContext } from '../context.ts';
import { orBlockedByWindows } from '../failures.ts';
import { filesListedIn } from '../past/moved-evenings.ts';
import { PAST_FOLDER } from '../past/past-files.ts';
import { findRemounted, isThere, unlessHung } from './mount-points.ts';
import { copyPastEvenings, prunePastEvenings } from './past-copies.ts';
import { backupsIn, prune, type BackupFile } from './retention.ts';

const SEARCH_MS = 1000;
const NO_HARM = 'This laptop still has its own backups.';

interface Hooks {
  onFoundElsewhere(): void;
  mayPrunePast(reason: BackupReason): boolean;
}

/** A second place for backups, such as a USB stick, which may be pulled out at any moment. */
export class SecondFolder {
  path: string;
  warning: string | null = null;
  /** The highest serial last seen here can be ahead of this laptop's, if the laptop's backups were lost. */
  highestSerial = 0;
  /** The revision goes up whenever the folder comes, goes or takes a backup. */
  revision = 0;
  readonly betweenCopies = pLimit(1);
  readonly #context: StorageContext;
  readonly #hooks: Hooks;
  #catchingUp: Promise<void> | null = null;
  #searching: Promise<void> | null = null;
  /** This names the backup whose past evenings are known to be here too. */
  #lastWholeBackup: string | null = null;

  constructor(path: string, context: StorageContext, hooks: Hooks) {
    this.path = path;
    this.#context = context;
    this.#hooks = hooks;
  }

  /** A stick that does not answer counts as empty. */
  async files(): Promise<BackupFile[]> {
    const backups = await unlessHung(backupsIn(this.path), []);
    this.highestSerial = backups[0]?.serial ?? this.highestSerial;
    return backups;
  }

  /** Follows the folder if its stick has a new letter or name. A slow search goes on in the background. */
  async find(): Promise<void> {
    this.#searching ??= this.#search().finally(() => (this.#searching = null));
    await unlessHung(this.#searching, undefined, SEARCH_MS);
  }

  /** Sees that the folder is there and holds the latest backup. Failure is only a warning. */
  catchUp(latest: () => BackupFile | undefined): Promise<void> {
    // Callers share one attempt, so that no queue forms behind a stick that has hung.
    const { warning } = this;
    this.#catchingUp ??= this.betweenCopies(() => this.#catchUp(latest)).finally(() => {
      this.#catchingUp = null;
      if (warning !== this.warning) this.revision++;
    });
    return this.#catchingUp;
  }

  async #search(): Promise<void> {
    if (await isThere(this.path)) return;
    const found = await findRemounted(this.path);
    if (!found) return;
    this.path = found;
    this.#hooks.onFoundElsewhere();
  }

  async #catchUp(latest: () => BackupFile | undefined): Promise<void> {
    await this.find();
    // The folder is never created here: where a stick was mounted, that would make a folder on this disk.
    if (!(await isThere(this.path))) {
      this.warning = `The second backup folder is not there. Is the USB stick out? ${NO_HARM}`;
      return;
    }
    try {
      let backup: BackupFile | undefined;
      do {
        backup = latest();
        await this.#copyIn(backup);
      } while (backup !== latest());
      this.warning = null;
    } catch (error) {
      const warning = `The second backup folder cannot be written to: it may be full or read-only${orBlockedByWindows(error)}. ${NO_HARM}`;
      // The copy is tried every few seconds, so logging each failure would fill the log.
      if (warning !== this.warning)
        this.#context.log.warn('Could not copy to the second folder', error);
      this.warning = warning;
    }
  }

  async #copyIn(backup: BackupFile | undefined): Promise<void> {
    const { fileJobs, folder, log } = this.#context;
    const backups = await this.files();
    if (!backup) return;
    // Tonight's backup is copied first, since the past evenings may take a while, or not fit.
    if (!backups.some(({ name }) => name === backup.name)) {
      this.#lastWholeBackup = null;
      await fileJobs.copy(backup.path, join(this.path, backup.name));
      await prune(this.path, backup.name, log);
      this.revision++;
    }
    if (this.#lastWholeBackup === backup.name) return;
    const listed = filesListedIn(backup.path);
    const sources = [folder, dirname(backup.path)].map((parent) => join(parent, PAST_FOLDER));
    if (this.#hooks.mayPrunePast(backup.reason))
      await prunePastEvenings(this.#context, listed, this.path);
    await copyPastEvenings(this.#context, listed, sources, this.path);
    this.#lastWholeBackup = backup.name;
  }
}
