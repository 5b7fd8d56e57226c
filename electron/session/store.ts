import type { Command } from '../contract/commands.ts';
import type { PastSession } from '../contract/dealer-view.ts';
import type { RoundRecord } from './dealt-round.ts';
import type { Evening } from './evening.ts';
import type { Guest } from './guest-book.ts';
import type { Movement } from './ledger.ts';

export interface Entry extends Movement {
  readonly id: string;
}

/** Everything that one press leaves behind. */
export interface Commit {
  readonly command: Command;
  readonly at: number;
  readonly summary: string;
  /** As the press leaves it, but for its guests: their changes are `guest` and `entries`. */
  readonly evening: Omit<Evening, 'guests'>;
  /** How many of the evening's undo steps are stored already. */
  readonly undoStepsKept: number;
  readonly guest: Guest | undefined;
  readonly entries: readonly Entry[];
  readonly round: RoundRecord | undefined;
}

/** What a session needs of storage. */
export interface Store {
  /** Stores all of a press, durably, or throws and stores none of it. */
  commit(commit: Commit): void;
  hasApplied(commandId: string): boolean;
  openSessionId(): string | undefined;
  load(sessionId: string): Evening | undefined;
  /** Newest first. */
  pastSessions(): PastSession[];
  /** Settled hands by guest; each hand of a split counts. */
  handsPlayed(sessionId: string): Map<string, number>;
}
