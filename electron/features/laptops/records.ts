import { z } from 'zod';
import { chips } from '../../contract/fields.ts';
import { JOBS, laptopName, tableName } from '../../contract/laptops/views.ts';
import type { Evening } from '../../core/evening.ts';
import { kindsOf } from '../../core/kinds.ts';
import { hubSchema } from '../../core/laptops/fields.ts';
import { laptopOf, laptopsOf, type Laptop } from '../../core/laptops/members.ts';
import { DEALER_OR_DESK } from '../../core/permissions.ts';
import { editFact, type EditFact } from '../../core/records/edits.ts';
import { defineField } from '../../core/records/fields.ts';
import { recordId, storedCount } from '../../core/records/record.ts';
import { defineSummary, type SummaryOf } from '../../core/summary.ts';
import { MERGE_SUMMARY } from './merge-report.ts';

const HUBS = { setBy: 'hub', ofOneGathering: true } as const;

export const LAPTOP_FIELDS = {
  /** The hub that closed the evening. With `playsOn`, the evening is over only for the other laptops. */
  closed: defineField(hubSchema.extend({ playsOn: z.boolean() }).nullable(), HUBS),
  /** By a laptop's id: the id of the edit that closed the evening. */
  signedOff: defineField(recordId, { setBy: 'own-laptop', ofOneGathering: true }),
  /** The evening's PIN, with the `device` whose own PIN it is, if any. */
  pin: defineField(
    z
      .object({
        salt: z.hex(),
        hash: z.hex().length(64),
        guardsChips: z.boolean(),
        trustsTopUps: z.boolean().optional(),
        device: z.uuid().nullable(),
      })
      .nullable(),
    HUBS,
  ),
  /** What a guest who is seated anyway may lose. */
  cap: defineField(chips('The cap', 0), HUBS),
  filesSaved: defineField(storedCount, { ofOneGathering: true }),
  /** By a guest's id: the laptop that holds their chips. */
  holder: defineField(z.uuid(), { setBy: DEALER_OR_DESK, ofOneGathering: true }),
  /** By the id of an evening that was cleared to make this one: how much of it the hub had heard. */
  trials: defineField(z.record(z.string().max(40), storedCount), HUBS),
};

declare module '../../core/records/fields.ts' {
  interface FieldsByFeature {
    laptops: typeof LAPTOP_FIELDS;
  }
}

const LAPTOP_WORDS = {
  joined: ' joined',
  removed: ' is no longer one of the laptops',
  'signed-off': ' signed off',
  reclaimed: '’s guests were reclaimed',
  hub: ' took over as the hub',
};

export const LAPTOP_SUMMARIES = {
  laptop: defineSummary(
    { what: z.enum(kindsOf(LAPTOP_WORDS)), job: z.enum(JOBS), number: z.int() },
    (laptop) => laptopName(laptop) + LAPTOP_WORDS[laptop.what],
  ),
  'take-over': defineSummary({}, () => 'The evening was taken over from its file'),
  'open-table': defineSummary(
    { table: z.int() },
    ({ table }, { title }) => `${title} was opened as ${tableName(table)}`,
  ),
  'merge-table': MERGE_SUMMARY,
  'caught-up': defineSummary(
    {},
    () => 'A restored laptop caught up with the others, and cleared its felt',
  ),
  'clear-trial': defineSummary({}, () => 'The trial run was cleared'),
};

declare module '../../core/summary.ts' {
  interface SummariesByFeature {
    laptops: typeof LAPTOP_SUMMARIES;
  }
}

export function laptopSummary(
  evening: Evening,
  laptop: string,
  what: SummaryOf<'laptop'>['what'],
): SummaryOf<'laptop'> {
  const { job, number = 0 } = laptopsOf(evening).find(({ id }) => id === laptop) ?? {};
  return { kind: 'laptop', what, job: job ?? 'table', number };
}

export function leavingEdit(evening: Evening, id: string, left: Laptop['left']): EditFact[] {
  const laptop = laptopOf(evening, id);
  return laptop ? [editFact('laptop', { ...laptop, left }, id)] : [];
}
