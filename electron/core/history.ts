import type { TableLine } from '../contract/laptops/files.ts';
import type { Movement } from './ledger.ts';
import type { FiledRound } from './records/rounds.ts';
import type { StoredSummary } from './summary.ts';

/** A round as the history has it, with its laptop's number. */
export type StoredRound = Omit<FiledRound, 'table'> & { readonly table: number };

/** A round without its crowd, which can be long. */
export type RoundHeading = Omit<StoredRound, 'crowd'> & { readonly crowdSize: number };

/** What one command did to the chips that a guest owns. */
export interface Posting {
  readonly commandId: string;
  readonly at: number;
  readonly type: string;
  readonly summary: StoredSummary;
  readonly round: {
    readonly id: string;
    readonly table: number;
    readonly number: number;
    readonly isSpin?: true;
  } | null;
  /** The kind of one of its entries; `null` if it moved no chips. */
  readonly kind: Movement['kind'] | null;
  readonly change: number;
}

export interface StoredNote {
  readonly at: number;
  readonly summary: StoredSummary;
}

export interface LatestCommand {
  readonly id: string;
  /** Of another laptop's command, only the id and the type are known. */
  readonly command: Readonly<Record<string, unknown>>;
  readonly summary: StoredSummary;
  readonly type: string;
  readonly at: number;
}

/** The record of what has happened. Every list is newest first. A feature adds any query of its own with `declare module`. */
export interface History {
  /** Gives every table's rounds by number, but for another table's unfinished one. */
  rounds(eveningId: string, upTo: number, limit: number): RoundHeading[];
  round(eveningId: string, roundId: string): StoredRound | undefined;
  notes(eveningId: string, limit: number): StoredNote[];
  notesOnRound(eveningId: string, roundId: string): StoredNote[];
  postings(guestId: string, limit: number): Posting[];
  /** 0 if it has dealt none. */
  latestRoundNumber(tableId: string): number;
  roundsPlayed(guestId: string): number;
  /** The guests who have had a stake in a finished round. */
  players(eveningId: string): Set<string>;
  tables(eveningId: string): TableLine[];
  /** Without `types`, gives the laptop's latest command of any type. */
  latestCommand(tableId: string, types?: readonly string[]): LatestCommand | undefined;
  commandsOf(tableId: string, limit: number): LatestCommand[];
  /** Counts the guest's own settled hands, each hand of a split included. Gives `null` if the record is damaged. */
  handsPlayed(guestId: string): number | null;
  /** Whether any spin of roulette has been paid. Gives `false` if the record is damaged. */
  hasSpins(eveningId: string): boolean;
}
