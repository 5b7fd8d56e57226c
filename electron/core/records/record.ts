// What laptops share. A record never changes, and whoever has the same records has the same totals.
import fnv1a from '@sindresorhus/fnv1a';
import { z } from 'zod';
import { MOST_CHIPS } from '../../contract/limits.ts';
import type { OneOf } from '../kinds.ts';
import type { StoredSummary } from '../summary.ts';

export const recordId = z.string().min(1).max(400);
/** The ids of the latest records of the same kind, about the same thing, that a record's laptop had seen. */
export const afterSchema = z.array(recordId).readonly();
export const storedCount = z.int().min(0).max(1e9);
export const storedChips = z
  .int()
  .min(0)
  .max(10 * MOST_CHIPS);

/** The command that made a record, for the history. `table` is its laptop's id, whatever that laptop's job. */
export interface Origin {
  readonly command: string;
  readonly table: string;
  readonly tableNumber: number;
  readonly round: string | null;
  readonly at: number;
  readonly type: string;
  readonly summary: StoredSummary;
  /** Whether the summary is a line of the history. */
  readonly noted: boolean;
}

/** Gives what is to stand for typed text once names are erased. `meaning` says what the text is: a `name`, a `team`. */
export type Erase = <Value>(meaning: string, value: Value) => Value;

export interface RecordDeclaration<
  Shape extends z.ZodRawShape = z.ZodRawShape,
  Fields = z.output<z.ZodObject<Shape>>,
> {
  readonly fields: Shape;
  /** The fields that change when names are erased, or `null` if the whole record goes. */
  withoutNames(record: Fields, erase: Erase): Partial<Fields> | null;
  /** What two laptops can both do takes its id from its cause, and so counts once. Without this, the id is its command's, its kind and its guest. */
  idOf?(fact: Fields, command: string): string;
  /** The guest or the round that it is stored under. Without this, its `guest`, or else its command's round. */
  subjectOf?(record: Fields): string | null;
  /** The guests who must be listed before it. Without this, its `guest`. */
  guestsNamed?(record: Fields): readonly (string | null)[];
}

export const defineRecord = <Shape extends z.ZodRawShape>(
  fields: Shape,
  rules: Omit<RecordDeclaration<NoInfer<Shape>>, 'fields'>,
): RecordDeclaration<Shape> => ({ fields, ...rules });

export const HAS_NO_TYPED_TEXT = { withoutNames: (): object => ({}) };

/** Each feature adds its table of records with `declare module`. */
export interface RecordsByFeature {}

type RecordFields = OneOf<RecordsByFeature[keyof RecordsByFeature]>;

export type EveningRecord = RecordFields & { readonly id: string; readonly origin: Origin };
export type Kind = EveningRecord['kind'];
export type RecordOf<Of extends Kind> = Extract<EveningRecord, { kind: Of }>;

type WithAfterOptional<Each> = Each extends { after: infer After } & (
  { guest: string } | { kind: 'edit' }
)
  ? Omit<Each, 'after'> & { readonly after?: After }
  : Each;

/** A record as a command decides on it. An edit, or a fact about a guest, has seen all that is stored unless it says otherwise. */
export type Fact = WithAfterOptional<RecordFields>;

export const guestOf = (record: { kind: string; guest?: string }): string | null =>
  record.guest ?? null;

/** An id outlasts the erasing of names, so one that depends on a name holds this digest instead. */
export const digestOf = (guestId: string, text: string | null): string =>
  text === null ? '' : fnv1a(guestId + text).toString(36);

export const ofKind = <Of extends Kind>(
  records: readonly EveningRecord[],
  kind: Of,
): RecordOf<Of>[] => records.filter((each): each is RecordOf<Of> => each.kind === kind);

/** Ids are compared by code unit, which no laptop's language changes. */
export const byId = (a: { id: string }, b: { id: string }): number =>
  Number(a.id > b.id) - Number(a.id < b.id);
