import type { PastEvening } from '../contract/dealer-view.ts';
import type { Books } from '../core/books.ts';
import type { Rows } from '../core/change.ts';
import type { Evening } from '../core/evening.ts';
import type { History } from '../core/history.ts';
import type { StoredRecords } from '../core/records/stored-records.ts';
import type { KeptScores } from '../features/crowd/kept-scores.ts';
import type { LogoPixels } from '../features/show/logos.ts';
import type { EveningFile } from './evening-file.ts';
import type { StoredUpdates } from './updates.ts';

/** Everything that one command leaves behind. */
export interface Commit {
  /** `null` for a new evening. Whatever `after` shares with it is stored already. */
  readonly before: Evening | null;
  /** Its guests are still as they were before: their changes are in `rows`. */
  readonly after: Evening;
  readonly at: number;
  readonly rows: Rows;
  readonly logos: readonly LogoPixels[];
}

/** What an evening needs of storage. */
export interface Store {
  /** Stores all of a command, durably, or throws and stores none of it. */
  commit(commit: Commit): void;
  /** All that `work` stores, or none of it. */
  atomically<Value>(work: () => Value): Value;
  /** Does not wait for the disk, so a power cut before the next commit can lose it. Only for what can be had again. */
  provisionally(work: () => void): void;
  /** Puts a file's evening, closed, in place of any copy of it here, and of the evenings that it `replaces`. */
  adopt(file: EveningFile, replaces?: readonly string[]): void;
  /** Gives an evening that is to be played on. One in a file of its own is brought back first. */
  load(eveningId: string): Evening;
  /** Looks at any evening, wherever it is kept. */
  read<Value>(eveningId: string, look: (evening: Evening, history: History) => Value): Value;
  /** Leaves no trace of a closed evening in the database's file. */
  erase(eveningId: string): void;

  hasApplied(commandId: string): boolean;
  openEveningId(): string | undefined;
  /** The evening that was closed last, if that was after this time, and it is still live or has had staff. */
  lastSharedEveningId(closedSince: number): string | undefined;
  /** Newest first. */
  pastEvenings(): PastEvening[];
  logo(logoId: string): Uint8Array | undefined;
  /** The whole of an evening, as another laptop would be given it. */
  file(eveningId: string): EveningFile | undefined;
  books(evening: Evening): Books;
  readonly history: History;
  readonly records: StoredRecords;
  readonly scores: KeptScores;
  readonly updates: StoredUpdates;
}
