import type { EveningRecord, Kind } from './record.ts';

/**
 * Why a record is kept without being applied. It is of this laptop's `own-copy` of the evening, and has yet to be
 * compared with the hub's; or it has been, and is `offered`; or its laptop's job does not allow it; or it `failed`.
 */
export type SetAsideReason = 'own-copy' | 'offered' | 'not-allowed' | 'failed';

/** The records of one log that were set aside for one reason. */
export interface SetAsideBatch {
  readonly log: string;
  readonly laptop: string;
  readonly reason: SetAsideReason;
  readonly count: number;
}

/** One evening's records, as they are stored. A feature that needs a query of its own adds it with `declare module`. */
export interface StoredRecords {
  /** Gives the records in the order that they were stored. */
  all(eveningId: string): EveningRecord[];
  about(eveningId: string, subject: string): EveningRecord[];
  ofKinds(eveningId: string, kinds: readonly Kind[]): EveningRecord[];
  ofKindsAbout(eveningId: string, kinds: readonly Kind[], subject: string): EveningRecord[];
  get(eveningId: string, recordId: string): EveningRecord | undefined;
  /** The guests or the rounds that have more than one record of any one of these kinds. */
  repeatedSubjects(eveningId: string, kinds: readonly Kind[]): string[];
  setAsideBatches(eveningId: string): SetAsideBatch[];
  /** Gives a batch's records in the order that they came. */
  setAside(eveningId: string, batch: Pick<SetAsideBatch, 'log' | 'reason'>): EveningRecord[];
  /** False only of an evening that is as an older version left it. */
  any(eveningId: string): boolean;
}
