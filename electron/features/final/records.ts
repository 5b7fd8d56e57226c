import { z } from 'zod';
import { counted } from '../../contract/figures.ts';
import { MOST_GUESTS } from '../../contract/limits.ts';
import { defineField } from '../../core/records/fields.ts';
import {
  byId,
  defineRecord,
  HAS_NO_TYPED_TEXT,
  storedChips,
  storedCount,
} from '../../core/records/record.ts';
import { defineSummary } from '../../core/summary.ts';
import { stacksSchema } from '../table/index.ts';

const [id, count] = [z.uuid(), z.int()];
const guests = z.array(id).max(MOST_GUESTS).readonly();

export const FINAL_RECORDS = {
  /** A final's opening chips, in the book of that id. */
  'line-up': defineRecord(
    { final: id, stacks: z.array(z.tuple([id, storedChips])).max(7) },
    { ...HAS_NO_TYPED_TEXT, guestsNamed: ({ stacks }) => stacks.map(([guest]) => guest) },
  ),
};

declare module '../../core/records/record.ts' {
  interface RecordsByFeature {
    final: typeof FINAL_RECORDS;
  }
}

const finalSchema = z
  .object({
    id,
    hands: storedCount,
    guests: z.array(id).min(2).max(7).readonly(),
    stacks: stacksSchema,
    earlier: z.array(id).readonly(),
  })
  .nullable();

type FinalSoFar = z.output<typeof finalSchema>;

/** Two finals that have played as many hands are ordered by their chips, which every laptop reads alike. */
function moreHandsFirst(a: FinalSoFar, b: FinalSoFar): number {
  if (!a || !b) return Number(!b) - Number(!a);
  return (
    b.stacks.length - a.stacks.length || byId({ id: String(a.stacks) }, { id: String(b.stacks) })
  );
}

export const FINAL_FIELDS = {
  /** The final that live laptops are playing, as of its last finished hand. */
  finalTable: defineField(finalSchema, {
    setBy: 'hub',
    ofOneGathering: true,
    furthestFirst: moreHandsFirst,
    guestsNamed: (final) => final.guests,
  }),
};

declare module '../../core/records/fields.ts' {
  interface FieldsByFeature {
    final: typeof FINAL_FIELDS;
  }
}

export const FINAL_SUMMARIES = {
  'start-final': defineSummary(
    { guests, chips: count, hands: count, lots: count },
    (final, { distinctName }) =>
      `A final table of ${counted(final.hands, 'hand')} began, with ${counted(final.chips, 'chip')} each for ${final.guests.map(distinctName).join(', ')}` +
      (final.lots > 0
        ? `. Lots were drawn among ${counted(final.lots, 'guest')} for the last boxes`
        : ''),
  ),
  'resume-final': defineSummary(
    { played: count },
    ({ played }) => `The final carried on at the hub, after ${counted(played, 'hand')}`,
  ),
  'end-final': defineSummary(
    { guests },
    (final, { distinctName }) =>
      `The final table was won by ${final.guests.map(distinctName).join(' and ')}`,
  ),
  'abandon-final': defineSummary({}, () => 'The final table was abandoned'),
  'drop-final': defineSummary({}, () => 'The final table’s result was set aside'),
};

declare module '../../core/summary.ts' {
  interface SummariesByFeature {
    final: typeof FINAL_SUMMARIES;
  }
}
