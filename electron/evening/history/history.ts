import type { TableLine } from '../../contract/laptops/files.ts';
import type { Result } from '../../games/blackjack/settlement.ts';
import type { RoundRecord } from '../table/dealt-round.ts';
import type { StoredSummary } from './summary.ts';

/** A round as the history has it: what was dealt face up, and what was paid. */
export interface StoredRound extends Omit<RoundRecord, 'holeCard' | 'real' | 'results'> {
  readonly table: number;
  readonly at: number;
  readonly results: readonly Result[];
}

/** What one command did to the chips that a guest owns. */
export interface Posting {
  readonly commandId: string;
  readonly at: number;
  readonly type: string;
  readonly summary: StoredSummary;
  readonly round: { readonly id: string; readonly table: number; readonly number: number } | null;
  readonly change: number;
}

export interface StoredNote {
  readonly at: number;
  readonly summary: StoredSummary;
}

export interface LatestCommand {
  readonly type: string;
  readonly at: number;
}

/** The record of what has happened. Every list is newest first. */
export interface History {
  /** At every table, by number. Another table's unfinished round is left out. */
  rounds(eveningId: string, upTo: number, limit: number): StoredRound[];
  round(eveningId: string, roundId: string): StoredRound | undefined;
  notes(eveningId: string, limit: number): StoredNote[];
  notesOnRound(eveningId: string, roundId: string): StoredNote[];
  postings(guestId: string, limit: number): Posting[];
  /** 0 if it has dealt none. */
  latestRoundNumber(tableId: string): number;
  /** Whether any laptop has given a prize since this table last dealt. */
  hasPrizeSinceLatestDeal(eveningId: string, tableId: string): boolean;
  roundsPlayed(guestId: string): number;
  /** The guests who have had a stake in a finished round. */
  players(eveningId: string): Set<string>;
  tables(eveningId: string): TableLine[];
  /** The numbers of the tables that have been merged here since this one last dealt, outside a final. */
  mergedSinceLatestDeal(tableId: string): number[];
  /** Of these types, or of any. */
  latestCommand(tableId: string, types?: readonly string[]): LatestCommand | undefined;
  /** At a box of their own in the evening's settled rounds; each hand of a split counts. `null` if the record is damaged. */
  handsPlayed(guestId: string): number | null;
}
