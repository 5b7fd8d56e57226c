import { existsSync, mkdirSync, mkdtempSync, renameSync, statSync } from 'node:fs';
import { join } from 'node:path';
import type { Trouble } from '../contract/office-view.ts';
import { Refused } from '../contract/refusal.ts';
import type { Guard } from '../session/guard.ts';
import { Pit } from '../session/pit.ts';
import { DATABASE_FILE, openDatabase } from '../storage/database.ts';
import { causeOf, codeOf, isDamage } from '../storage/failures.ts';
import type { Condition } from '../storage/inspection.ts';
import { sqliteStore, type SqliteStore } from '../storage/sqlite-store.ts';
import { discard, renameForGood, SIDE_FILES } from '../storage/verified-copy.ts';
import type { Backups } from './backups.ts';
import { faultWords } from './log.ts';
import type { Premises } from './premises.ts';

const UNFIT: Partial<Record<Condition, string>> = {
  newer: 'That backup was made by a newer Seven Boxes. Install that version to restore it.',
  damaged: 'That file is damaged, or is not a Seven Boxes backup. Nothing has changed.',
  empty: 'That file is not a Seven Boxes backup. Nothing has changed.',
};

/** Keeps the database file: opens it, sets it aside, replaces it. No path through here loses it. */
export class Strongroom {
  readonly file: string;
  /** One of these two is always `null`, and the other never. */
  pit: Pit | null = null;
  trouble: Trouble | null = { kind: 'opening' };
  readonly #premises: Premises;
  readonly #backups: Backups;
  readonly #guard: Guard;
  #store: SqliteStore | null = null;

  constructor(premises: Premises, backups: Backups, guard: Guard) {
    this.file = join(premises.folder, DATABASE_FILE);
    this.#premises = premises;
    this.#backups = backups;
    this.#guard = guard;
  }

  /** Never throws: whatever stops it is left in `trouble`. */
  async open({ afresh = false } = {}): Promise<void> {
    try {
      await this.#open(afresh);
    } catch (error) {
      this.#premises.log.error(`Could not open the database: ${faultWords(error)}`);
      this.close();
      const cause =
        error instanceof Refused
          ? error.message
          : `They could not be opened, because ${causeOf(error)}.`;
      this.trouble = { kind: 'unreachable', cause };
    }
  }

  close(): void {
    this.#store?.close();
    [this.#store, this.pit, this.trouble] = [null, null, { kind: 'opening' }];
  }

  /** Replaces the database with a backup, having first backed up what it replaces. */
  async restore(source: string): Promise<void> {
    const { clerk, log } = this.#premises;
    if (!this.pit && this.trouble?.kind !== 'lost') {
      throw new Refused(
        'wrong-moment',
        'The saved evenings cannot be replaced until they can be opened.',
      );
    }
    const incoming = `${this.file}.incoming`;
    const { pit } = this;
    try {
      const unfit = UNFIT[await clerk.inspect(source)];
      if (unfit) throw new Refused('not-found', unfit);
      // Copied before the next backup is made, whose pruning might remove it.
      await clerk.copy(source, incoming);
      // From here no press is taken, or it would be in neither the old database's copy nor the new.
      [this.pit, this.trouble] = [null, { kind: 'opening' }];
      if (pit) await this.#keepWhatIsReplaced();
      this.close();
      if (SIDE_FILES.some((ending) => existsSync(this.file + ending))) this.#setAside('replaced');
      renameForGood(incoming, this.file);
      log.info('Restored a backup');
      this.#backups.behind = true;
    } catch (error) {
      if (error instanceof Refused) throw error;
      log.error(`Restore failed: ${faultWords(error)}`);
      const cause = existsSync(source) ? causeOf(error) : 'it is no longer there';
      throw new Refused('not-saved', `The backup was not restored, because ${cause}.`);
    } finally {
      discard(incoming);
      if (this.trouble?.kind === 'opening') await this.open();
    }
  }

  async #keepWhatIsReplaced(): Promise<void> {
    if ((await this.#premises.clerk.inspect(this.file)) !== 'damaged')
      return this.#backups.make('restore');
    this.close();
    this.#setAside('damaged');
  }

  async #open(afresh: boolean): Promise<void> {
    const { folder, clerk, world, log } = this.#premises;
    this.close();
    mkdirSync(folder, { recursive: true });
    const hasBackups = (await this.#backups.shelved()).length > 0;
    // A log left behind means that the app was stopped without its closing backup.
    const interrupted = existsSync(`${this.file}-wal`);
    // Asked first, because SQLite deletes the log of a database that has been cut to nothing.
    const cutOff = interrupted && this.#sizeOf('') === 0 && this.#sizeOf('-wal') > 0;
    const condition = cutOff
      ? 'damaged'
      : existsSync(this.file)
        ? await clerk.inspect(this.file)
        : 'empty';

    if (condition === 'newer') return void (this.trouble = { kind: 'newer' });
    if (condition === 'damaged') return this.#lost(this.#setAside('damaged'));
    if (condition === 'empty' && hasBackups && !afresh) return this.#lost(null);
    if (condition === 'older') await this.#backups.make('upgrade');
    else if (condition === 'current' && (interrupted || !hasBackups)) this.#backups.behind = true;

    this.#store = sqliteStore(() => openDatabase(this.file));
    try {
      const pit = new Pit(this.#store, world, this.#guard);
      pit.dealerView();
      [this.pit, this.trouble] = [pit, null];
    } catch (error) {
      // Sound pages can still hold an evening that makes no sense.
      if (!isDamage(error) && codeOf(error).startsWith('SQLITE_')) throw error;
      log.error(`The open evening cannot be read: ${faultWords(error)}`);
      this.close();
      await this.#lost(this.#setAside('damaged'));
    }
  }

  #sizeOf(ending: string): number {
    return statSync(this.file + ending, { throwIfNoEntry: false })?.size ?? 0;
  }

  async #lost(setAside: string | null): Promise<void> {
    const { clerk } = this.#premises;
    for (const backup of await this.#backups.shelved()) {
      const condition = await clerk.inspect(backup.path).catch((): Condition => 'damaged');
      if (UNFIT[condition]) continue;
      const [offer = null] = await this.#backups.describe([backup]);
      return void (this.trouble = { kind: 'lost', setAside, offer });
    }
    this.trouble = { kind: 'lost', setAside, offer: null };
  }

  /** Moves the database, with its log, to a folder that did not exist before. */
  #setAside(why: 'damaged' | 'replaced'): string {
    const { folder, world, log } = this.#premises;
    const day = new Date(world.now()).toISOString().slice(0, 10);
    const aside = mkdtempSync(join(folder, `${why}-${day}-`));
    // The log first: one left behind would be replayed into whatever next takes the name.
    for (const ending of [...SIDE_FILES, '']) {
      if (existsSync(this.file + ending))
        renameSync(this.file + ending, join(aside, DATABASE_FILE + ending));
    }
    log.warn(`Set the ${why} database aside in ${aside}`);
    return aside;
  }
}
