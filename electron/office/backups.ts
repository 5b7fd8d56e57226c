import { randomBytes } from 'node:crypto';
import { mkdir } from 'node:fs/promises';
import { join } from 'node:path';
import { z } from 'zod';
import { BACKUP_MINUTES } from '../contract/limits.ts';
import type { Backup, BackupReason, OfficeView } from '../contract/office-view.ts';
import { Refused } from '../contract/refusal.ts';
import { DATABASE_FILE } from '../storage/database.ts';
import { causeOf, isDamage } from '../storage/failures.ts';
import { faultWords } from './log.ts';
import { readNote, writeNote } from './note-file.ts';
import type { Premises } from './premises.ts';
import { SecondFolder } from './second-folder.ts';
import { backupName, newestFirst, prune, shelvedIn, type Shelved } from './shelf.ts';

const planSchema = z.object({
  minutes: z.literal(BACKUP_MINUTES),
  secondFolder: z.string().nullable(),
});
type Plan = z.output<typeof planSchema>;

/** Makes, lists and prunes the verified copies of the database. */
export class Backups {
  /** The database holds something that no backup does. */
  behind = false;
  readonly #premises: Premises;
  readonly #folder: string;
  readonly #planFile: string;
  #minutes: Plan['minutes'] = 5;
  #second: SecondFolder | null = null;
  #latest: Shelved | undefined;
  #triedAt: number;
  #failure: string | null = null;
  #queue: Promise<unknown> = Promise.resolve();

  constructor(premises: Premises) {
    this.#premises = premises;
    this.#folder = join(premises.folder, 'backups');
    this.#planFile = join(premises.folder, 'backups.json');
    this.#triedAt = premises.world.now();
    const plan = readNote(this.#planFile, planSchema);
    if (typeof plan === 'object') this.#adopt(plan);
  }

  get view(): OfficeView['backups'] {
    return {
      minutes: this.#minutes,
      secondFolder: this.#second?.path ?? null,
      lastAt: this.#latest?.at ?? null,
      warning: this.#failure ?? this.#second?.warning ?? null,
    };
  }

  get due(): boolean {
    // Either way round, so that a clock put back does not hold the backups up.
    return (
      this.behind && Math.abs(this.#premises.world.now() - this.#triedAt) >= this.#minutes * 60_000
    );
  }

  setMinutes(minutes: Plan['minutes']): void {
    this.#change({ minutes, secondFolder: this.#second?.path ?? null });
  }

  /** Takes a folder of its own inside `chosen`, so that two laptops can share a stick. */
  async setSecondFolder(chosen: string | null): Promise<void> {
    const secondFolder =
      chosen && join(chosen, `Seven Boxes backups ${randomBytes(2).toString('hex')}`);
    if (secondFolder) {
      await mkdir(secondFolder).catch(() => {
        throw new Refused('not-saved', 'That folder cannot be written to. Choose another.');
      });
    }
    this.#change({ minutes: this.#minutes, secondFolder });
  }

  /** One at a time. Throws a refusal that names the cause, and keeps it up as a warning. */
  make(reason: BackupReason): Promise<void> {
    const made = this.#queue.then(() => this.#make(reason));
    this.#queue = made.catch(() => undefined);
    return made;
  }

  /** Resolves once no backup is being made. */
  async idle(): Promise<void> {
    await this.#queue;
  }

  async mirror(): Promise<void> {
    await this.#second?.catchUp(() => this.#latest);
    // Its old backups would pass for the newest until one is numbered above them.
    if ((this.#second?.highestSerial ?? 0) > (this.#latest?.serial ?? 0)) this.behind = true;
  }

  /** From both folders, newest first. A name that is in both comes twice, this laptop's first. */
  async shelved(): Promise<(Shelved & { second: boolean })[]> {
    const own = await shelvedIn(this.#folder);
    const others = (await this.#second?.shelved()) ?? [];
    this.#latest ??= own[0];

    return [
      ...own.map((each) => ({ ...each, second: false })),
      ...others.map((each) => ({ ...each, second: true })),
    ].sort(newestFirst);
  }

  async list(): Promise<Backup[]> {
    const all = await this.shelved();
    return this.describe(all.filter(({ name }, at) => name !== all[at - 1]?.name));
  }

  async describe(shelved: readonly (Shelved & { second: boolean })[]): Promise<Backup[]> {
    const holdings = await this.#premises.clerk.holdings(shelved.map(({ path }) => path));
    return shelved.map(({ name, at, reason, second }, place) => ({
      name,
      at,
      reason,
      second,
      holds: holdings[place] ?? null,
    }));
  }

  async #make(reason: BackupReason): Promise<void> {
    const { folder, clerk, log, world } = this.#premises;
    this.#triedAt = world.now();
    // Cleared first: a press made during the copy may not be in it.
    this.behind = false;
    try {
      await mkdir(this.#folder, { recursive: true });
      // The second folder is not looked at here: a stick that hangs must not stop this backup.
      const [last] = await shelvedIn(this.#folder);
      const name = backupName(
        Math.max(last?.serial ?? 0, this.#second?.highestSerial ?? 0) + 1,
        this.#triedAt,
        reason,
      );
      await clerk.copy(join(folder, DATABASE_FILE), join(this.#folder, name));
      await prune(this.#folder, name);
      [this.#latest] = await shelvedIn(this.#folder);
      this.#failure = null;
      log.info(`Backed up as ${name}`);
    } catch (error) {
      log.error(`Backup failed: ${faultWords(error)}`);
      this.behind = true;
      const advice = isDamage(error) ? ' Export the totals now, then restore a backup.' : '';
      this.#failure = `The backup failed, because ${causeOf(error)}.${advice}`;
      throw new Refused('not-saved', this.#failure);
    }
  }

  #change(plan: Plan): void {
    writeNote(this.#planFile, plan);
    this.#adopt(plan);
  }

  #adopt({ minutes, secondFolder }: Plan): void {
    this.#minutes = minutes;
    if (secondFolder === this.#second?.path) return;
    this.#second =
      secondFolder === null ? null : new SecondFolder(secondFolder, this.#premises.clerk);
  }
}
