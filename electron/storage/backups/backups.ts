import { randomBytes } from 'node:crypto';
import { mkdir } from 'node:fs/promises';
import { join } from 'node:path';
import pLimit from 'p-limit';
import { z } from 'zod';
import type { AppStatus } from '../../contract/app-status.ts';
import { BACKUP_MINUTES } from '../../contract/limits.ts';
import { Refused } from '../../contract/refusal.ts';
import type { Backup, BackupReason } from '../../contract/safety/backups.ts';
import { pick } from '../../core/pick.ts';
import type { StorageContext } from '../context.ts';
import { DATABASE_FILE } from '../database.ts';
import { discard } from '../durable-files.ts';
import { failureWords, isDamage, orBlockedByWindows } from '../failures.ts';
import { filesListedIn } from '../past/moved-evenings.ts';
import { PAST_FOLDER, pastFilesIn } from '../past/past-files.ts';
import { foldersSetAside } from '../set-aside.ts';
import { SettingsFile } from '../settings-file.ts';
import { copyPastEvenings, prunePastEvenings } from './past-copies.ts';
import { backupName, backupsIn, newestFirst, prune, type BackupFile } from './retention.ts';
import { SecondFolder } from './second-folder.ts';

const planSchema = z.object({
  minutes: z.literal(BACKUP_MINUTES),
  secondFolder: z.string().nullable(),
  /** Former second folders still hold backups, which an erasure must reach. */
  formerFolders: z.array(z.string()).default([]),
});
type Plan = z.output<typeof planSchema>;
const USUAL_PLAN: Plan = { minutes: 5, secondFolder: null, formerFolders: [] };

type LocatedBackup = BackupFile & { second: boolean };

/** Makes, lists and prunes the verified copies of the database. */
export class Backups {
  /** The database holds something that no backup does. */
  behind = false;
  readonly betweenBackups = pLimit(1);
  readonly #context: StorageContext;
  readonly #folder: string;
  readonly #plan: SettingsFile<Plan>;
  #second: SecondFolder | null = null;
  #latest: BackupFile | undefined;
  #triedAt: number;
  #failure: string | null = null;
  /** The revision goes up whenever the list of backups may have changed. */
  #revision = 0;
  #restoresUnderWay = 0;

  constructor(context: StorageContext) {
    this.#context = context;
    this.#folder = join(context.folder, 'backups');
    this.#plan = new SettingsFile(context.folder, 'backups.json', planSchema, USUAL_PLAN);
    this.#triedAt = context.world.now();
    this.#followPlan();
  }

  get view(): AppStatus['backups'] {
    return {
      minutes: this.#plan.value.minutes,
      secondFolder: this.#second?.path ?? null,
      revision: this.#revision + (this.#second?.revision ?? 0),
      lastAt: this.#latest?.at ?? null,
      warning: this.#failure ?? this.#second?.warning ?? null,
    };
  }

  /** These folders keep copies of past evenings' files. This laptop's comes first. */
  get pastFolders(): string[] {
    const folders = this.#second ? [this.#folder, this.#second.path] : [this.#folder];
    return folders.map((folder) => join(folder, PAST_FOLDER));
  }

  /** The present second folder comes first, and then any that were chosen before it. */
  get secondFolders(): string[] {
    return [...(this.#second ? [this.#second.path] : []), ...this.#plan.value.formerFolders];
  }

  get due(): boolean {
    // The difference counts either way round, so that a clock put back does not hold the backups up.
    const elapsed = Math.abs(this.#context.world.now() - this.#triedAt);
    return this.behind && elapsed >= this.#plan.value.minutes * 60_000;
  }

  setMinutes(minutes: Plan['minutes']): void {
    this.#savePlan({ minutes });
  }

  /** Takes a folder of its own inside `chosen`, so that two laptops can share a stick. */
  async setSecondFolder(chosen: string | null): Promise<void> {
    const secondFolder =
      chosen && join(chosen, `Seven Boxes backups ${randomBytes(4).toString('hex')}`);
    if (secondFolder) {
      await mkdir(secondFolder).catch((error: unknown) => {
        const message = `That folder cannot be written to${orBlockedByWindows(error)}. Choose another.`;
        throw new Refused('not-saved', message);
      });
    }
    this.#savePlan({ secondFolder, formerFolders: this.secondFolders });
  }

  /** Backups are made one at a time. A failure is thrown as a refusal, and stays up as a warning. */
  make(reason: BackupReason): Promise<void> {
    return this.betweenBackups(() => this.#make(reason).finally(() => this.#revision++));
  }

  /** A backup may be pruned while it is being restored, but its past evenings must not be. */
  async whileRestoring<Value>(work: () => Promise<Value>): Promise<Value> {
    this.#restoresUnderWay++;
    try {
      return await work();
    } finally {
      this.#restoresUnderWay--;
    }
  }

  async idle(): Promise<void> {
    await this.betweenBackups(() => undefined);
  }

  /** Work on other folders must not run while a backup is being copied to the second. */
  betweenCopies<Value>(work: () => Promise<Value>): Promise<Value> {
    return this.#second?.betweenCopies(work) ?? work();
  }

  async findSecondFolder(): Promise<void> {
    await this.#second?.find();
  }

  async mirror(): Promise<void> {
    await this.#second?.catchUp(() => this.#latest);
    // The second folder's old backups would pass for the newest until one is numbered above them.
    if ((this.#second?.highestSerial ?? 0) > (this.#latest?.serial ?? 0)) this.behind = true;
  }

  /** Lists both folders, newest first. A name that is in both comes twice, this laptop's first. */
  async files(): Promise<LocatedBackup[]> {
    const own = await backupsIn(this.#folder);
    const others = (await this.#second?.files()) ?? [];
    this.#latest ??= own[0];

    return [
      ...own.map((file) => ({ ...file, second: false })),
      ...others.map((file) => ({ ...file, second: true })),
    ].sort(newestFirst);
  }

  async list(): Promise<Backup[]> {
    const all = await this.files();
    return this.describe(all.filter(({ name }, at) => name !== all[at - 1]?.name));
  }

  async describe(files: readonly LocatedBackup[]): Promise<Backup[]> {
    const evenings = await this.#context.fileJobs.latestEveningsIn(files.map(({ path }) => path));
    return files.map((file, place) => ({
      ...pick(file, 'name', 'at', 'reason', 'second'),
      holds: evenings[place] ?? null,
    }));
  }

  async #make(reason: BackupReason): Promise<void> {
    const { folder, fileJobs, log, world } = this.#context;
    this.#triedAt = world.now();
    // The flag is cleared first, since a command made during the copy may not be in the copy.
    this.behind = false;
    try {
      await mkdir(this.#folder, { recursive: true });
      // The second folder is not looked at here: a stick that hangs must not stop this backup.
      const [last] = await backupsIn(this.#folder);
      const serial = Math.max(last?.serial ?? 0, this.#second?.highestSerial ?? 0) + 1;
      const name = backupName(serial, this.#triedAt, reason);
      await fileJobs.copy(join(folder, DATABASE_FILE), join(this.#folder, name));
      await prune(this.#folder, name, log);
      [this.#latest] = await backupsIn(this.#folder);
      this.#failure = null;
      log.info(`Backed up as ${name}`);
      await this.#keepPastEvenings(join(this.#folder, name), reason);
    } catch (error) {
      log.error('Backup failed', error);
      this.behind = true;
      const advice = isDamage(error) ? ' Export the totals now, then restore a backup.' : '';
      this.#failure = `The backup failed, because ${failureWords(error)}.${advice}`;
      throw new Refused('not-saved', this.#failure);
    }
  }

  /** Failure is only a warning, since the backup itself is made. */
  async #keepPastEvenings(backup: string, reason: BackupReason): Promise<void> {
    const { folder, log } = this.#context;
    try {
      const listed = filesListedIn(backup);
      await copyPastEvenings(this.#context, listed, [join(folder, PAST_FOLDER)], this.#folder);
      await this.#discardUnlisted(listed);
      if (this.#mayPrunePast(reason)) await prunePastEvenings(this.#context, listed, this.#folder);
    } catch (error) {
      log.error('Could not back up the past evenings', error);
      this.behind = true;
      this.#failure = `The latest evening is backed up, but not every past one, because ${failureWords(error)}.`;
    }
  }

  /** Pruning past evenings can mean reading every backup, which no merge or quit should wait for. */
  #mayPrunePast(reason: BackupReason): boolean {
    return this.#restoresUnderWay === 0 && (reason === 'play' || reason === 'request');
  }

  /** A past evening's file that a restore or another laptop's file has replaced lives on in the backups. */
  async #discardUnlisted(listed: readonly string[]): Promise<void> {
    const { folder } = this.#context;
    // A database that was set aside may list such a file, and is kept for good.
    if (foldersSetAside(folder, 'damaged', 'replaced').length > 0) return;
    const copied = await pastFilesIn(join(this.#folder, PAST_FOLDER));
    for (const name of copied)
      if (!listed.includes(name)) await discard(join(folder, PAST_FOLDER, name));
  }

  #rememberSecondFolder(): void {
    const { log } = this.#context;
    try {
      this.#savePlan({});
      log.info(`The second folder is now ${this.#second?.path}`);
    } catch (error) {
      log.warn('The second folder will have to be found again', error);
    }
  }

  #savePlan(changes: Partial<Plan>): void {
    this.#plan.save({ ...this.#plan.value, secondFolder: this.#second?.path ?? null, ...changes });
    this.#followPlan();
  }

  #followPlan(): void {
    const { secondFolder } = this.#plan.value;
    if (secondFolder === this.#second?.path) return;
    this.#revision += 1 + (this.#second?.revision ?? 0);
    this.#second =
      secondFolder === null
        ? null
        : new SecondFolder(secondFolder, this.#context, {
            onFoundElsewhere: () => this.#rememberSecondFolder(),
            mayPrunePast: (reason) => this.#mayPrunePast(reason),
          });
  }
}
