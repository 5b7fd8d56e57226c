import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { setImmediate as otherWork } from 'node:timers/promises';
import type { LimitFunction } from 'p-limit';
import type { StorageContext } from '../context.ts';
import { DATABASE_FILE, type Connection } from '../database.ts';
import { discard } from '../durable-files.ts';
import { eraseMore, rewritePages } from '../evening-deletion.ts';
import { completeList, movedEvenings, requireFile, type MovedEvening } from './moved-evenings.ts';
import { findPastFile, PAST_FOLDER } from './past-files.ts';

/** What past evenings need of the backups, which keep copies of their files. */
interface CopyKeeper {
  behind: boolean;
  readonly pastFolders: string[];
  readonly betweenBackups: LimitFunction;
}

/** The closed evenings that are in files of their own, as the open database lists them. */
export class PastEvenings {
  readonly #context: StorageContext;
  readonly #backups: CopyKeeper;
  readonly #database: () => Connection;
  readonly #folder: string;
  #hasErased = false;

  constructor(context: StorageContext, backups: CopyKeeper, database: () => Connection) {
    this.#context = context;
    this.#backups = backups;
    this.#database = database;
    this.#folder = join(context.folder, PAST_FOLDER);
  }

  /** A past evening's file may be in any of these folders. The data folder's comes first. */
  get folders(): string[] {
    return [this.#folder, ...this.#backups.pastFolders];
  }

  list(): MovedEvening[] {
    return movedEvenings(this.#database());
  }

  find(eveningId: string): MovedEvening | undefined {
    return this.list().find(({ id }) => id === eveningId);
  }

  /** An evening's rows are in the main database, unless the evening has been moved. */
  fileHolding(eveningId: string): string {
    const moved = this.find(eveningId);
    return moved
      ? requireFile(moved, this.findWhole(moved))
      : join(this.#context.folder, DATABASE_FILE);
  }

  /** Gives the path of an evening's checked file. A missing or damaged file is fetched from the backups. */
  findWhole({ file }: MovedEvening): string | undefined {
    const own = join(this.#folder, file);
    const found = findPastFile(file, this.folders);
    if (found?.path === own) return own;
    this.#context.log.warn(`${own} is missing or damaged. A whole copy: ${found?.path ?? 'none'}`);
    if (!found) return undefined;
    try {
      mkdirSync(this.#folder, { recursive: true });
      // The file is written in place: if the write is cut short, the file is only as bad as it was.
      writeFileSync(own, found.bytes, { flush: true });
      return own;
    } catch (error) {
      this.#context.log.warn('Could not put it back', error);
      return found.path;
    }
  }

  /** Removal waits for a backup that is being made, which may list the file and have yet to copy it. */
  removeFile({ file }: MovedEvening): void {
    void this.#backups.betweenBackups(() => discard(join(this.#folder, file)));
  }

  /** Fetches the files that a restored `backup` lists. Gives how many are still lacking. */
  async gather(backup: string): Promise<number> {
    const names = this.list().map(({ file }) => file);
    if (names.length === 0) return 0;
    const sources = [join(dirname(backup), PAST_FOLDER), ...this.#backups.pastFolders];
    const lacking = await this.#context.fileJobs.copyPastFiles(names, sources, this.#folder);
    // A backup made meanwhile did not have all of the files to copy.
    this.#backups.behind = true;
    return lacking.length;
  }

  /** Fills in, at launch, what an older version did not list. A failure is only logged. */
  completeList(): void {
    try {
      completeList(this.#database(), this.#folder);
    } catch (error) {
      this.#context.log.warn('Could not read a past evening', error);
    }
  }

  /** Rewriting is slow, so call this only when nothing is being dealt. A failure is only logged. */
  clearScraps(): void {
    try {
      if (this.#hasErased) rewritePages(this.#database());
      this.#hasErased = false;
    } catch (error) {
      this.#context.log.warn('Could not rewrite the database', error);
    }
  }

  /** Erases the rows that deleted evenings have left, a few between commands. A failure is only logged. */
  async finishErasing(): Promise<void> {
    try {
      for (await otherWork(); eraseMore(this.#database()); await otherWork())
        this.#hasErased = true;
    } catch (error) {
      this.#context.log.warn('The next launch will finish an erasure', error);
    }
  }
}
