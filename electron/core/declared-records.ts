// What a record's declaration says of it, or else what is usual.
import type { Features } from './feature.ts';
import type { Movement } from './ledger.ts';
import type { RecordBatch } from './record-batch.ts';
import { guestOf, type EveningRecord, type Fact } from './records/record.ts';

export function idOfFact({ records }: Features, fact: Fact, command: string): string {
  const usual = [command, fact.kind, guestOf(fact)].filter(Boolean).join('/');
  return records[fact.kind]?.idOf?.(fact, command) ?? usual;
}

/** The guest or the round that a record is stored under. */
export const subjectOf = ({ records }: Features, record: EveningRecord): string =>
  records[record.kind]?.subjectOf?.(record) ?? guestOf(record) ?? record.origin.round ?? '';

/** The guests who must be listed before a record. */
export function guestsNamedBy(
  { records, fields }: Features,
  record: EveningRecord,
): readonly string[] {
  if (record.kind === 'edit')
    return (record.value ? fields[record.field]?.guestsNamed?.(record.value) : undefined) ?? [];
  return (records[record.kind]?.guestsNamed?.(record) ?? [guestOf(record)]).filter(
    (id) => id !== null,
  );
}

/** Gives the chips that the record moves. */
export function addToBatch(
  features: Features,
  batch: RecordBatch,
  record: EveningRecord,
): Movement[] {
  const moved = features.all.flatMap(({ chips }) => chips?.movedBy(record, batch) ?? []);
  batch.add(record, subjectOf(features, record));
  return moved;
}
