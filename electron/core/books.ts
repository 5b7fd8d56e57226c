import type { Evening } from './evening.ts';
import type { StoredRound } from './history.ts';
import type { LedgerEntry } from './ledger.ts';
import type { EveningRecord, Kind } from './records/record.ts';

export interface GarbledRound {
  /** The round's number, which is all of it that can be read. */
  readonly garbled: number;
}

export interface BookEntry extends Omit<LedgerEntry, 'final'> {
  readonly at: number;
  readonly table: number;
  /** The round that it paid or took chips for, if it did. */
  readonly round: string | null;
  readonly roundNumber: number | null;
}

/** One evening's whole record, as of one instant. Every list is oldest first. */
export interface Books {
  readonly evening: Evening;
  /** The final table that these are the books of; `null` for the evening's own. */
  readonly final: string | null;
  readonly startedAt: number;
  /** Some of it came from another laptop, or was recounted, so a guest may be overdrawn. */
  readonly merged: boolean;
  entries(): Iterable<BookEntry>;
  /** Unpacking the crowds' stakes is most of the work of reading a round that phones played. */
  rounds(options?: { withCrowds: boolean }): Iterable<StoredRound | GarbledRound>;
  recordsOfKinds(kinds: readonly Kind[]): EveningRecord[];
  recordsAbout(subject: string, kinds: readonly Kind[]): EveningRecord[];
  handsPlayed(guestId: string): number | null;
  /** Each final table's own books, in which the only guests are its finalists. */
  finals(): Books[];
}

export function* settledRounds(
  books: Books,
  options?: { withCrowds: boolean },
): Generator<StoredRound> {
  for (const round of books.rounds(options)) {
    if (!('garbled' in round) && round.status === 'settled') yield round;
  }
}
