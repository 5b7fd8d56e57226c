import { existsSync } from 'node:fs';
import { basename, join } from 'node:path';
import { z } from 'zod';
import type { Backups } from '../backups/backups.ts';
import { isThere, unlessHung } from '../backups/mount-points.ts';
import type { StorageContext } from '../context.ts';
import { PAST_FOLDER } from '../past/past-files.ts';
import { foldersSetAside } from '../set-aside.ts';
import { SettingsFile } from '../settings-file.ts';
import { erasureSchema, type Erasure, type ErasureCounts } from './copies.ts';

const LAPTOP = 'laptop';
const RETRY_MS = 10 * 60_000;

const savedSchema = z.array(
  erasureSchema.extend({
    /** The erasure has yet to be done in these places: the laptop, or a second folder by its own name. */
    owed: z.array(z.string()),
    /** An older version erased guests' names, and left their codes, the Wi-Fi and other text. */
    thorough: z.boolean().default(false),
  }),
);

type Saved = z.output<typeof savedSchema>;

export interface ErasureReport extends ErasureCounts {
  /** These second folders are not there. */
  readonly away: readonly string[];
}

/** The list of what the host has had erased is kept outside the database, so that no restore forgets it. */
export class Erasures {
  readonly #context: StorageContext;
  readonly #backups: Backups;
  readonly #file: SettingsFile<Saved>;
  readonly #failedAt = new Map<string, number>();
  #catchingUp: Promise<ErasureReport> | null = null;

  constructor(context: StorageContext, backups: Backups) {
    this.#context = context;
    this.#backups = backups;
    this.#file = new SettingsFile(context.folder, 'erasures.json', savedSchema, []);
  }

  /** The oldest erasure comes first. */
  get all(): Erasure[] {
    return this.#file.value.map(({ evening, what }) => ({ evening, what }));
  }

  /** Gives the ids of the evenings that were deleted, or that had their names erased. */
  of(what: Erasure['what']): string[] {
    return this.all.filter((erasure) => erasure.what === what).map(({ evening }) => evening);
  }

  get partlyErased(): string[] {
    return this.#file.value
      .filter((erasure) => erasure.what === 'names' && !erasure.thorough)
      .map(({ evening }) => evening);
  }

  /** An erasure is added once the database itself is done. Whatever a crash then cuts short is finished later. */
  add(erasure: Erasure): void {
    const owed = [LAPTOP, ...this.#backups.secondFolders.map((path) => basename(path))];
    this.#file.save([...this.#allExcept([erasure.evening]), { ...erasure, owed, thorough: true }]);
    this.#failedAt.clear();
  }

  /** An erasure is forgotten when the host knowingly brings its evening back. */
  forget(evenings: readonly string[]): void {
    const kept = this.#allExcept(evenings);
    if (kept.length < this.#file.value.length) this.#file.save(kept);
  }

  /** Does every owed erasure that can be reached now, and never throws. */
  catchUp(): Promise<ErasureReport> {
    // No queue forms behind a stick that has hung.
    return (this.#catchingUp ??= this.#catchUp().finally(() => (this.#catchingUp = null)));
  }

  /** Catches up afresh, since an attempt that is under way may have begun before the latest erasure. */
  async finish(): Promise<ErasureReport> {
    await this.#catchingUp;
    return this.catchUp();
  }

  async #catchUp(): Promise<ErasureReport> {
    const { folder } = this.#context;
    const done: ErasureCounts[] = [];
    const away: string[] = [];
    if (this.#isDue(LAPTOP)) {
      const backups = join(folder, 'backups');
      const setAside = foldersSetAside(folder, 'damaged', 'replaced');
      const folders = [backups, ...setAside].filter(existsSync);
      done.push(
        await this.#backups.betweenBackups(() => this.#eraseAt(LAPTOP, folders, [folder, backups])),
      );
    }
    const dueFolders = this.#backups.secondFolders.filter((path) => this.#isDue(basename(path)));
    for (const path of dueFolders) {
      if (await unlessHung(isThere(path), false))
        done.push(
          await this.#backups.betweenCopies(() => this.#eraseAt(basename(path), [path], [path])),
        );
      else away.push(path);
    }
    return {
      erased: done.reduce((sum, { erased }) => sum + erased, 0),
      deleted: done.reduce((sum, { deleted }) => sum + deleted, 0),
      failed: done.flatMap(({ failed }) => failed),
      away,
    };
  }

  async #eraseAt(place: string, folders: string[], withPast: string[]): Promise<ErasureCounts> {
    const { fileJobs, log, world } = this.#context;
    const due = this.#owedAt(place);
    this.#failedAt.set(place, world.now());
    try {
      const pastFolders = withPast.map((parent) => join(parent, PAST_FOLDER));
      const counts = await fileJobs.eraseFromFolders(folders, pastFolders, due);
      if (counts.failed.length > 0) return counts;
      this.#failedAt.delete(place);
      this.#file.save(
        this.#file.value.map((erasure) =>
          due.includes(erasure)
            ? { ...erasure, owed: erasure.owed.filter((owed) => owed !== place) }
            : erasure,
        ),
      );
      return counts;
    } catch (error) {
      log.warn(`Could not erase from ${place}`, error);
      return { erased: 0, deleted: 0, failed: folders };
    }
  }

  #owedAt(place: string): Erasure[] {
    return this.#file.value.filter(({ owed }) => owed.includes(place));
  }

  #isDue(place: string): boolean {
    const since = this.#context.world.now() - (this.#failedAt.get(place) ?? -Infinity);
    return this.#owedAt(place).length > 0 && Math.abs(since) >= RETRY_MS;
  }

  #allExcept(evenings: readonly string[]): Saved {
    return this.#file.value.filter(({ evening }) => !evenings.includes(evening));
  }
}
