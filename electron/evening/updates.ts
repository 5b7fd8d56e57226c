// What one laptop tells the rest at one time. Each run of a laptop adds its updates to a log of its own.
import { z } from 'zod';
import { ofKind, type EveningRecord } from '../core/records/record.ts';
import type { SetAsideBatch } from '../core/records/stored-records.ts';
import { paysAsDealt } from '../features/table/dealt-round.ts';
import { recordSchema } from './schemas.ts';

export const RECORDS_AN_UPDATE = 50;

const LOG = '[\\da-f]{12}';
/** A log travels as pages, each named by the log and by the place of its first update. */
export const PAGE_NAME = new RegExp(`^${LOG}/\\d{1,9}$`);

/** How many updates of each log. */
export type Counts = Readonly<Record<string, number>>;

export const countsSchema = z.record(z.string().regex(new RegExp(`^${LOG}$`)), z.int().min(0));

/** Whether a laptop with our counts has every update that one with theirs has. */
export const covers = (ours: Counts, theirs: Counts): boolean =>
  Object.entries(theirs).every(([log, count]) => (ours[log] ?? 0) >= count);

const updateSchema = z.object({
  from: z.uuid(),
  /** What its laptop had stored, less what the log has said already. It is applied only after those. */
  after: countsSchema,
  /** An offer's records are of an earlier copy of the evening, and count only if the host takes them. */
  offer: z.literal(true).optional(),
  records: z.array(recordSchema).max(RECORDS_AN_UPDATE).readonly(),
});

export type Update = z.output<typeof updateSchema>;

export interface Position {
  readonly log: string;
  readonly page: number;
  readonly place: number;
}

/** An update is kept as the ids of its records, which are stored only once. */
export interface StoredUpdate extends Position {
  readonly heading: Omit<Update, 'records'>;
  readonly ids: readonly string[];
}

export interface RecordText {
  readonly id: string;
  readonly json: string;
}

/** One evening's updates, and the records that have come in them and could not be applied. */
export interface StoredUpdates {
  counts(eveningId: string): Counts;
  /** Gives the pages in the order that they were begun at this laptop. */
  pages(eveningId: string): Omit<Position, 'place'>[];
  ofPage(eveningId: string, page: Omit<Position, 'place'>): StoredUpdate[];
  /** Gives each record's JSON, whether it was applied or set aside. */
  texts(eveningId: string, ids: readonly string[]): RecordText[];
  /** Every record up to `lastSent`, or else every one, is then in some update. */
  add(eveningId: string, updates: readonly StoredUpdate[], lastSent?: string): void;
  /** The records that are in no update, oldest first. */
  unsent(eveningId: string): Iterable<RecordText>;
  /** The ids of those that are in no update that these counts cover. */
  idsBeyond(eveningId: string, counts: Counts): Set<string>;
  /** The ids of the records after a place, which is 0 at first, and the place to go on from. */
  idsSince(eveningId: string, place: number, limit: number): { ids: string[]; place: number };
  /** A record that is applied already is left out, and one that is applied later is set aside no more. */
  setAside(
    eveningId: string,
    batch: Omit<SetAsideBatch, 'count'>,
    records: readonly EveningRecord[],
  ): void;
}

/** What can be told of it alone. Whether its laptop may say so is known only when its turn comes. */
export function isSoundUpdate(text: string): boolean {
  try {
    const { records } = updateSchema.parse(JSON.parse(text));
    return ofKind(records, 'round').every(({ round }) => paysAsDealt(round));
  } catch {
    return false;
  }
}
