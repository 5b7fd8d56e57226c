import { existsSync, mkdirSync, statSync } from 'node:fs';
import { readdir } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import type { Trouble } from '../contract/app-status.ts';
import { Refused } from '../contract/refusal.ts';
import { EveningWriter } from '../evening/writer.ts';
import type { Backups } from './backups/backups.ts';
import type { StorageContext } from './context.ts';
import {
  DATABASE_FILE,
  makeStandalone,
  openDatabase,
  useAndClose,
  type Connection,
} from './database.ts';
import { discard, DRAFT_ENDING, renameForGood, SIDE_FILES } from './durable-files.ts';
import type { Erasure } from './erasure/copies.ts';
import { Erasures } from './erasure/erasures.ts';
import { failureWords, isUnreadable } from './failures.ts';
import type { Condition } from './inspection.ts';
import { isMoveDue } from './past/move-out.ts';
import { PastEvenings } from './past/past-evenings.ts';
import { PAST_FOLDER, pastFilesIn } from './past/past-files.ts';
import { previewOf, type Preview } from './preview.ts';
import { foldersSetAside, setAside } from './set-aside.ts';
import { sqliteStore, type SqliteStore } from './sqlite-store.ts';

const INCOMING_ENDING = '.incoming-';

const REFUSALS_TO_RESTORE = {
  newer: 'That backup was made by a newer Seven Boxes. Install that version to restore it.',
  damaged: 'That file is damaged, or is not a Seven Boxes backup. Nothing has changed.',
  empty: 'That file is not a Seven Boxes backup. Nothing has changed.',
};

type Verdict = Extract<Condition, string> | 'damaged';
const isUsable = (verdict: Verdict): verdict is 'current' | 'older' =>
  verdict === 'current' || verdict === 'older';

const nameErasuresOf = (evenings: readonly string[]): Erasure[] =>
  evenings.map((evening) => ({ evening, what: 'names' }));

/** Opens the database file, sets it aside and replaces it, in such a way that it is never lost. */
export class DatabaseFile {
  readonly file: string;
  readonly past: PastEvenings;
  readonly erasures: Erasures;
  /** Exactly one of `writer` and `trouble` is `null`. */
  writer: EveningWriter | null = null;
  trouble: Trouble | null = { kind: 'opening' };
  /** What the windows show at launch, until the database has been inspected and opened. */
  preview: Preview | null = null;
  readonly #context: StorageContext;
  readonly #backups: Backups;
  readonly #onProgress: () => void;
  #store: SqliteStore | null = null;
  #database: Connection | null = null;

  constructor(context: StorageContext, backups: Backups, onProgress: () => void) {
    this.file = join(context.folder, DATABASE_FILE);
    this.past = new PastEvenings(context, backups, () => this.#connection);
    this.erasures = new Erasures(context, backups);
    this.#context = context;
    this.#backups = backups;
    this.#onProgress = onProgress;
  }

  get shown(): EveningWriter | null {
    return this.writer ?? this.preview?.reader ?? null;
  }

  /** Gives whether there is anything that can be shown before it is inspected. */
  openPreview(): boolean {
    this.preview = previewOf(this.file, this.#context.world);
    return this.preview !== null;
  }

  /** Opening never throws: whatever stops it is left in `trouble`. */
  async open({ afresh = false } = {}): Promise<void> {
    try {
      await this.#open(afresh);
    } catch (error) {
      this.#context.log.error('Could not open the database', error);
      this.close();
      const cause =
        error instanceof Refused
          ? error.message
          : `They could not be opened, because ${failureWords(error)}.`;
      this.trouble = { kind: 'unreachable', cause };
    }
  }

  close(): void {
    this.#closePreview();
    this.#disconnect();
  }

  #closePreview(): void {
    this.preview?.close();
    this.preview = null;
  }

  #disconnect(): void {
    this.#store?.close();
    this.#store = this.#database = this.writer = null;
    this.trouble = { kind: 'opening' };
  }

  /** Removes, at launch, the drafts that a crash or a locked file left behind. */
  async discardDrafts(): Promise<void> {
    const { folder } = this.#context;
    const beside = (await readdir(folder).catch(() => [])).filter((name) =>
      [INCOMING_ENDING, DRAFT_ENDING].some((ending) => name.startsWith(DATABASE_FILE + ending)),
    );
    const past = (await pastFilesIn(join(folder, PAST_FOLDER)))
      .filter((name) => name.endsWith(DRAFT_ENDING))
      .map((name) => join(PAST_FOLDER, name));
    for (const name of [...beside, ...past]) await discard(join(folder, name));
  }

  /** A backup that cannot be read just now counts as one that cannot be restored. */
  canRestore(backup: string): Promise<boolean> {
    return this.#inspect(backup).then(isUsable, (error: unknown) => {
      this.#context.log.warn(`Could not check ${backup}`, error);
      return false;
    });
  }

  /** Checks a backup and copies it in beside the database, ready for `replaceWith`. Erased names stay out. */
  async fetch(source: string): Promise<{ incoming: string; hadNames: boolean }> {
    const { fileJobs, world } = this.#context;
    const incoming = this.file + INCOMING_ENDING + world.newId();
    try {
      const verdict = await this.#inspect(source);
      if (!isUsable(verdict)) throw new Refused('not-found', REFUSALS_TO_RESTORE[verdict]);
      await fileJobs.copy(source, incoming);
      const erasures = nameErasuresOf(this.erasures.of('names'));
      const folders = [join(dirname(source), PAST_FOLDER), ...this.past.folders];
      const hadNames =
        erasures.length > 0 && (await fileJobs.eraseFrom(incoming, erasures, folders));
      this.#recordRestore(incoming);
      return { incoming, hadNames };
    } catch (error) {
      await discard(incoming);
      throw this.#restoreRefusal(
        error,
        existsSync(source) ? failureWords(error) : 'it is no longer there',
      );
    }
  }

  /** The database that is replaced is kept: as a backup or, if none can be made of it, set aside. */
  async replaceWith(incoming: string): Promise<void> {
    const { writer, trouble } = this;
    try {
      if (trouble?.kind === 'newer') {
        throw new Refused('wrong-moment', 'A newer version’s evenings are not to be replaced.');
      }
      // From here no command is taken, or it would be in neither the old database's copy nor the new.
      [this.writer, this.trouble] = [null, { kind: 'opening' }];
      await this.#backups.idle();
      const backedUp = await this.#backUpBeforeRestore(writer !== null);
      this.close();
      const leftOver = (backedUp ? SIDE_FILES : [...SIDE_FILES, '']).some((ending) =>
        existsSync(this.file + ending),
      );
      if (leftOver) await setAside(this.#context, 'replaced');
      await renameForGood(incoming, this.file);
      this.#context.log.info('Restored a backup');
      this.#backups.behind = true;
    } catch (error) {
      throw this.#restoreRefusal(error, failureWords(error));
    } finally {
      await discard(incoming);
      await this.open();
    }
  }

  /** Erases from the database itself, while no evening is open. `Erasures` then sees to the copies. */
  async eraseNames(evening: string): Promise<void> {
    // This call refuses if the evening's file is lost, and puts back a file that only the backups have.
    this.past.fileHolding(evening);
    try {
      await this.#closeAndEraseNames([evening]);
      this.#backups.behind = true;
    } finally {
      await this.open();
    }
  }

  get #connection(): Connection {
    if (!this.#database) throw new Refused('wrong-moment', 'The saved evenings are not open.');
    return this.#database;
  }

  async #inspect(file: string, hurried = false): Promise<Verdict> {
    const found = await this.#context.fileJobs.inspect(file, hurried);
    return typeof found === 'string' ? found : this.#logDamage(file, found.damage);
  }

  #logDamage(file: string, why: string): 'damaged' {
    this.#context.log.error(`${file} is damaged: ${why}`);
    return 'damaged';
  }

  /** A restore is recorded before the copy takes the database's name, so that no crash leaves a seen shoe in use. */
  #recordRestore(incoming: string): void {
    useAndClose(openDatabase(incoming), (database) => {
      makeStandalone(database);
      const store = sqliteStore(() => database);
      const writer = new EveningWriter(store, this.#context.world);
      if (writer.evening)
        for (const type of ['clock', 'restore'] as const) writer.applyOwn({ type });
    });
  }

  /** Gives `false` if the database must be set aside instead, being damaged, unreadable or unable to open. */
  async #backUpBeforeRestore(wasOpen: boolean): Promise<boolean> {
    if (!existsSync(this.file)) return false;
    try {
      if (!isUsable(await this.#inspect(this.file))) return false;
      await this.#backups.make('restore');
      return true;
    } catch (error) {
      if (wasOpen && !isUnreadable(error)) throw error;
      this.#context.log.warn('Could not back up before a restore', error);
      return false;
    }
  }

  #restoreRefusal(error: unknown, reason: string): Refused {
    if (error instanceof Refused) return error;
    this.#context.log.error('Restore failed', error);
    return new Refused('not-saved', `The backup was not restored, because ${reason}.`);
  }

  async #open(afresh: boolean): Promise<void> {
    const { folder, log, world } = this.#context;
    this.#disconnect();
    mkdirSync(folder, { recursive: true });
    // A log left behind means that the app was stopped without its closing backup.
    const interrupted = this.preview?.hadLog ?? existsSync(`${this.file}-wal`);
    const verdict = await this.#inspectOwn();
    if (verdict !== 'current') this.#closePreview();
    if (!isUsable(verdict)) await this.#backups.findSecondFolder();
    const hasBackups = (await this.#backups.files()).length > 0;

    if (verdict === 'newer') return void (this.trouble = { kind: 'newer' });
    if (verdict === 'damaged') return this.#reportLost(await setAside(this.#context, 'damaged'));
    if (verdict === 'empty' && !afresh) {
      // The launch is not the first if anything shows that there has been a database here.
      const aside = foldersSetAside(folder, 'damaged').at(-1);
      if (aside || hasBackups || existsSync(join(folder, PAST_FOLDER)))
        return this.#reportLost(aside ?? null);
    }
    if (verdict === 'older') await this.#backups.make('upgrade');
    if (verdict === 'current' && (interrupted || !hasBackups)) this.#backups.behind = true;

    let store = this.#connect();
    await this.past.finishErasing();
    this.past.clearScraps();
    this.past.completeList();
    const partlyErased = this.erasures.partlyErased.filter((id) => id !== store.openEveningId());
    if (partlyErased.length > 0) {
      await this.#closeAndEraseNames(partlyErased).catch((error: unknown) =>
        log.warn('The next launch will finish an erasure', error),
      );
      store = this.#connect();
    }
    if (isMoveDue(this.#connection)) {
      await this.#moveOut();
      store = this.#connect();
    }
    const writer = new EveningWriter(store, world, () => (this.#backups.behind = true));
    this.#closePreview();
    [this.writer, this.trouble] = [writer, null];
  }

  async #inspectOwn(): Promise<Verdict> {
    const sizeOf = (ending: string): number =>
      statSync(this.file + ending, { throwIfNoEntry: false })?.size ?? 0;
    // Sizes are checked first, because SQLite deletes the log of a database that has been cut to nothing.
    if (sizeOf('') === 0 && sizeOf('-wal') > 0)
      return this.#logDamage(this.file, 'it is empty, but its log is not');
    return existsSync(this.file) ? this.#inspect(this.file, true) : 'empty';
  }

  #connect(): SqliteStore {
    return (this.#store = sqliteStore(
      () => (this.#database = openDatabase(this.file)),
      (moved) => this.past.findWhole(moved),
    ));
  }

  async #closeAndEraseNames(evenings: readonly string[]): Promise<void> {
    const erasures = nameErasuresOf(evenings);
    this.close();
    await this.#context.fileJobs.eraseFrom(this.file, erasures, this.past.folders);
    for (const erasure of erasures) this.erasures.add(erasure);
  }

  async #moveOut(): Promise<void> {
    const { fileJobs, log } = this.#context;
    this.close();
    this.trouble = { kind: 'opening', filing: true };
    this.#onProgress();
    try {
      log.info(`Moved ${await fileJobs.moveOut(this.file)} past evenings to files of their own`);
      this.#backups.behind = true;
    } catch (error) {
      log.warn('The past evenings stay in the database for now', error);
    }
  }

  async #reportLost(aside: string | null): Promise<void> {
    for (const backup of await this.#backups.files()) {
      if (!(await this.canRestore(backup.path))) continue;
      const [offer = null] = await this.#backups.describe([backup]);
      return void (this.trouble = { kind: 'lost', setAside: aside, offer });
    }
    this.trouble = { kind: 'lost', setAside: aside, offer: null };
  }
}
