// What a command would do. Nothing has happened until it is committed.
import type { Cause } from '../contract/donations/cause.ts';
import type { Answers, Command, CommandOf, Question, QuestionOf } from '../contract/requests.ts';
import type { TableEvent } from '../contract/table/felt-view.ts';
import type { Card } from '../games/blackjack/card.ts';
import type { Movement } from './chips/ledger.ts';
import type { Evening } from './evening.ts';
import type { History } from './history/history.ts';
import type { Summary } from './history/summary.ts';
import type { RoundRecord } from './table/dealt-round.ts';
import type { Table } from './table/table.ts';
import type { Rows } from './transfer/evening-file.ts';
import type { Fact, StoredRecords } from './transfer/records/record.ts';
import type { World } from './world.ts';

export interface Logo {
  readonly id: string;
  readonly png: Uint8Array;
}

export interface EveningChange extends Partial<
  Omit<Evening, 'id' | 'table' | 'guests' | 'donations' | 'crowd' | 'edits'>
> {
  /** Its line in the history, for anyone who asks afterwards. */
  readonly note?: Summary;
  /** A past round to show the room, or with `null` to stop showing. It is not stored. */
  readonly replay?: CommandOf<'show-round'>['shown'];
  /** What it says of the guests and their chips, for every laptop to go by. */
  readonly facts?: readonly Fact[];
  readonly cause?: Cause;
  /** The pixels of those that it adds. */
  readonly logos?: readonly Logo[];
}

/** Of the evening, a table can only add a walk-in and take guests from the waiting list. */
export interface TableChange extends Pick<EveningChange, 'note' | 'facts' | 'queue'> {
  readonly table: Table;
  /** Stakes and payouts. */
  readonly movements?: readonly Movement[];
  readonly round?: RoundRecord;
  /** The cards that left the shoe, in order, if the round was played on. */
  readonly drawn?: readonly Card[];
  /** Given, even as none, they cut short whatever cards the room is still being shown. */
  readonly events?: readonly TableEvent[];
}

export interface Change extends EveningChange, Partial<TableChange> {
  /** Of tournament chips, which have a book of their own. */
  readonly finalMovements?: { readonly final: string; readonly movements: readonly Movement[] };
  /** Made by another laptop or an older version. They are stored as they are, in the command's place. */
  readonly received?: Rows;
}

/** What a command or a question of the evening's may read besides. */
export interface Context {
  readonly world: World;
  readonly records: StoredRecords;
  readonly history: History;
}

/** What the evening does with a command or a question. It changes nothing itself. */
export type Handler<Sent, Result = EveningChange> = (
  evening: Evening,
  sent: Sent,
  context: Context,
) => Result;

/** Gives what a command would change, or throws a refusal. */
export type Decider<Type extends Command['type'], Result = EveningChange> = Handler<
  CommandOf<Type>,
  Result
>;

export type Answerer<Type extends Question['type']> = Handler<QuestionOf<Type>, Answers[Type]>;
