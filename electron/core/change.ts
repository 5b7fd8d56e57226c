// What a command would do. Nothing has happened until the writer commits it.
import type { Evening, Parts } from './evening.ts';
import type { GuestRow } from './guests/guest.ts';
import type { LedgerEntry, Movement } from './ledger.ts';
import { patch } from './patch.ts';
import type { PinScope } from './permissions.ts';
import { pick } from './pick.ts';
import type { EveningRecord, Fact, Origin } from './records/record.ts';
import type { FiledRound, RoundChange } from './records/rounds.ts';
import type { Summary } from './summary.ts';

/** A command as it is stored, with the ledger's entries that it made. `table` is its laptop's id. */
export interface FiledCommand extends Pick<Origin, 'table' | 'round' | 'at' | 'summary' | 'noted'> {
  readonly id: string;
  readonly command: { readonly type: string; readonly [field: string]: unknown };
  readonly entries: readonly LedgerEntry[];
}

/** Rows to be stored. A guest or a round that is there already is brought up to date. */
export interface Rows {
  readonly tables: readonly { readonly id: string; readonly number: number }[];
  readonly guests: readonly GuestRow[];
  readonly rounds: readonly FiledRound[];
  readonly commands: readonly FiledCommand[];
  readonly records: readonly EveningRecord[];
}

/** A feature that needs a field of its own here adds it with `declare module`. */
export interface Change extends Partial<Parts> {
  /** The command's line in the history, for anyone who asks afterwards. */
  readonly summary?: Summary;
  /** What every laptop must learn of it. Each becomes a record, and moves whatever chips that record does. */
  readonly facts?: readonly Fact[];
  /** Stakes, and their settling. */
  readonly movements?: readonly Movement[];
  readonly round?: RoundChange;
  /** The id of the round that the command belongs with, although it changes none. */
  readonly duringRound?: string;
  /** Rows that another laptop or an older version made. They are stored as they are, in the command's place. */
  readonly received?: Rows;
  /** Nobody asked for its changes to the set-up, so they give way to another laptop's. */
  readonly isSetUpImplied?: true;
  /** The command needs the host's PIN for this, whatever its declaration says. */
  readonly pin?: PinScope;
}

export const withFacts = (change: Change, facts: readonly Fact[]): Change =>
  facts.length > 0 ? { ...change, facts: [...(change.facts ?? []), ...facts] } : change;

/** The evening with the parts that a change sets, but with none of its records. */
export const withParts = (evening: Evening, change: Change): Evening =>
  patch(evening, pick(change, ...(Object.keys(evening) as (keyof Parts)[])));
