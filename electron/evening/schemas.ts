// The checks on a record or a summary that has come from another laptop, made from the features' declarations.
import { z } from 'zod';
import { instant } from '../contract/fields.ts';
import { HIGHEST_LAPTOP_NUMBER } from '../contract/limits.ts';
import { schemaOfKinds } from '../core/kinds.ts';
import { recordId, type EveningRecord, type Origin } from '../core/records/record.ts';
import { summaryText, type StoredSummary } from '../core/summary.ts';
import { FEATURES } from './features.ts';

/** Older versions stored the sentence itself. */
export const storedSummarySchema = summaryText.or(
  schemaOfKinds(FEATURES.summaries),
) as z.ZodType<StoredSummary>;

const origin = z.object({
  command: z.uuid(),
  table: z.uuid(),
  tableNumber: z.int().min(1).max(HIGHEST_LAPTOP_NUMBER),
  round: z.uuid().nullable(),
  at: instant,
  type: z.string().max(40),
  summary: storedSummarySchema,
  noted: z.boolean(),
}) satisfies z.ZodType<Origin>;

const fitsItsField = (record: EveningRecord): boolean =>
  record.kind !== 'edit' ||
  Boolean(FEATURES.fields[record.field]?.schema?.safeParse(record.value).success);

export const recordSchema = (
  schemaOfKinds(FEATURES.records, { id: recordId, origin }) as unknown as z.ZodType<EveningRecord>
).refine(fitsItsField);
