import { existsSync, mkdirSync, mkdtempSync, readdirSync, renameSync, statSync } from 'node:fs';
import { join } from 'node:path';
import type { Trouble } from '../contract/office-view.ts';
import { Refused } from '../contract/refusal.ts';
import type { Guard } from '../session/guard.ts';
import { Pit } from '../session/pit.ts';
import { DATABASE_FILE, openDatabase } from '../storage/database.ts';
import { causeOf } from '../storage/failures.ts';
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

  /** Checks a backup and copies it in beside the database, ready for `replaceWith`. */
  async fetch(source: string): Promise<string> {
    const { clerk, world } = this.#premises;
    const incoming = `${this.file}.incoming-${world.newId()}`;
    try {
      const unfit = UNFIT[await clerk.inspect(source)];
      if (unfit) throw new Refused('not-found', unfit);
      await clerk.copy(source, incoming);
      return incoming;
    } catch (error) {
      throw this.#notRestored(error, existsSync(source) ? causeOf(error) : 'it is no longer there');
    }
  }

  /** Keeps what it replaces: as a backup or, if none can be made of it, set aside. */
  async replaceWith(incoming: string): Promise<void> {
    const { pit, trouble } = this;
    try {
      if (trouble?.kind === 'newer') {
        throw new Refused('wrong-moment', 'A newer version’s evenings are not to be replaced.');
      }
      // From here no press is taken, or it would be in neither the old database's copy nor the new.
      [this.pit, this.trouble] = [null, { kind: 'opening' }];
      const sound =
        pit !== null &&
        (await this.#premises.clerk.inspect(this.file).catch(() => 'damaged')) !== 'damaged';
      if (sound) await this.#backups.make('restore');
      this.close();
      const leftOver = (sound ? SIDE_FILES : [...SIDE_FILES, '']).some((ending) =>
        existsSync(this.file + ending),
      );
      if (leftOver) this.#setAside('replaced');
      renameForGood(incoming, this.file);
      this.#premises.log.info('Restored a backup');
      this.#backups.behind = true;
    } catch (error) {
      throw this.#notRestored(error, causeOf(error));
    } finally {
      discard(incoming);
      await this.open();
    }
  }

  #notRestored(error: unknown, cause: string): Refused {
    if (error instanceof Refused) return error;
    this.#premises.log.error(`Restore failed: ${faultWords(error)}`);
    return new Refused('not-saved', `The backup was not restored, because ${cause}.`);
  }

  async #open(afresh: boolean): Promise<void> {
    const { folder, clerk, world } = this.#premises;
    this.close();
    mkdirSync(folder, { recursive: true });
    const hasBackups = (await this.#backups.shelved()).length > 0;
    // A log left behind means that the app was stopped without its closing backup.
    const interrupted = existsSync(`${this.file}-wal`);
    // Asked first, because SQLite deletes the log of a database that has been cut to nothing.
    const cutOff = this.#sizeOf('') === 0 && this.#sizeOf('-wal') > 0;
    const condition = cutOff
      ? 'damaged'
      : existsSync(this.file)
        ? await clerk.inspect(this.file, true)
        : 'empty';

    if (condition === 'newer') return void (this.trouble = { kind: 'newer' });
    if (condition === 'damaged') return this.#lost(this.#setAside('damaged'));
    if (condition === 'empty' && !afresh) {
      // Not a first launch, if anything shows that there has been a database here.
      const aside = readdirSync(folder)
        .sort()
        .findLast((name) => name.startsWith('damaged-'));
      if (aside || hasBackups) return this.#lost(aside ? join(folder, aside) : null);
    }
    if (condition === 'older') await this.#backups.make('upgrade');
    if (condition === 'current' && (interrupted || !hasBackups)) this.#backups.behind = true;

    this.#store = sqliteStore(() => openDatabase(this.file));
    const pit = new Pit(this.#store, world, this.#guard);
    // If it cannot be shown, that is trouble now rather than a blank window.
    pit.dealerView();
    [this.pit, this.trouble] = [pit, null];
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
