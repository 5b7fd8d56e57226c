// The fields that say which laptops and staff devices an evening has.
import { z } from 'zod';
import { JOBS } from '../../contract/laptops/views.ts';
import { HIGHEST_LAPTOP_NUMBER, LONGEST_NAME } from '../../contract/limits.ts';
import { STAFF_JOBS } from '../../contract/staff/views.ts';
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
  /** A volunteer's own device, by its id. It is stored as a table, and its entries as that table's. */
  staff: defineField(
    z.object({
      volunteer: z
        .string()
        .max(4 * LONGEST_NAME)
        .nullable(),
      job: z.enum(STAFF_JOBS),
      number: z.int().min(1).max(HIGHEST_LAPTOP_NUMBER),
    }),
    { setBy: 'hub' },
  ),
  /** By a staff device's id. It is `null` once the host has ended it. */
  staffKey: defineField(z.string().max(20).nullable(), {
    setBy: 'hub',
    ofOneGathering: true,
    isErasedWhole: true,
  }),
  staffSignedOff: defineField(z.boolean(), { setBy: 'hub', ofOneGathering: true }),
};

declare module '../records/fields.ts' {
  interface FieldsByFeature {
    members: typeof MEMBER_FIELDS;
  }
}
