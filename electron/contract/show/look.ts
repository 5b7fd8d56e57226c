// These schemas are kept out of `show.ts`, which the pages import, so that zod is not bundled into a page.
import { z } from 'zod';
import { line, wholeNumber } from '../fields.ts';
import { CHIPS_IN_A_SET, HIGHEST_TABLE_LIMIT, KEPT_LOGO, LONGEST_MESSAGE } from '../limits.ts';
import { CHIP_COLOURS, CHIP_SETS, type Chip } from './chip-sets.ts';
import { FELTS, HINTS, SCENE_NAMES, type Show } from './show.ts';

const { fewest, most } = CHIPS_IN_A_SET;
const howMany = { error: `A set has ${fewest} to ${most} chips.` };

const differIn =
  (trait: keyof Chip) =>
  (chips: readonly Chip[]): boolean =>
    new Set(chips.map((chip) => chip[trait])).size === chips.length;

/** The set is sorted, lowest chip first. */
const chipSetSchema = z
  .array(
    z.strictObject({
      value: wholeNumber('A chip’s value', 1, HIGHEST_TABLE_LIMIT),
      colour: z.enum(CHIP_COLOURS),
    }),
  )
  .min(fewest, howMany)
  .max(most, howMany)
  .refine(differIn('value'), { error: 'Two chips have the same value. Change one.' })
  .refine(differIn('colour'), { error: 'Two chips have the same colour. Change one.' })
  .transform((chips): readonly Chip[] => chips.toSorted((a, b) => a.value - b.value));

/** All of the show but its logos. */
export const lookSchema = z.strictObject({
  scene: z.enum(Object.keys(SCENE_NAMES) as Show['scene'][]),
  felt: z.enum(FELTS),
  leaders: z.boolean(),
  smallPrint: z.boolean(),
  hints: z.enum(HINTS),
  chances: z.boolean(),
  breakMessage: line('the message', LONGEST_MESSAGE),
  chips: chipSetSchema,
});

const side = z.int().min(1).max(KEPT_LOGO.side);

export const logoSchema = z.object({
  id: z.uuid(),
  width: side,
  height: side,
  backing: z.enum(['light', 'dark']),
});

export const DEFAULT_SHOW: Show = {
  scene: 'table',
  felt: 'green',
  leaders: true,
  smallPrint: true,
  hints: 'nobody',
  chances: false,
  breakMessage: 'Back in a few minutes',
  logo: null,
  sponsors: [],
  chips: CHIP_SETS.British,
};

/** The usual message is stored in English, and stands for none: each page has its own words for a break. */
export const ownBreakMessage = ({ breakMessage }: Show): string | null =>
  breakMessage === DEFAULT_SHOW.breakMessage ? null : breakMessage;
