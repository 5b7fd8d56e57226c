// The fields that say which laptops an evening has. Any of them means nothing to another gathering.
import { z } from 'zod';
import { JOBS } from '../../contract/laptops/views.ts';
import { HIGHEST_LAPTOP_NUMBER } from '../../contract/limits.ts';
import { defineField } from '../records/fields.ts';

export const hubSchema = z.object({ laptop: z.uuid(), generation: z.int().min(1) });

export const MEMBER_FIELDS = {
  /** Each item is named by its laptop's id. */
  laptop: defineField(
    z.object({
      /** `null` if an older version admitted it. */
      device: z.uuid().nullable(),
      number: z.int().min(1).max(HIGHEST_LAPTOP_NUMBER),
      /** `null` for a table that meets the others by file. */
      job: z.enum(JOBS).nullable(),
      left: z.enum(['by-itself', 'removed']).nullable(),
      /** The laptop whose backup it was restored from. */
      replaces: z.uuid().optional(),
    }),
    { setBy: 'own-laptop', ofOneGathering: true },
  ),
  /** Any laptop may take over, by saying that it is the hub. */
  hub: defineField(hubSchema, { ofOneGathering: true }),
};

declare module '../records/fields.ts' {
  interface FieldsByFeature {
    members: typeof MEMBER_FIELDS;
  }
}
