import { z } from 'zod';
import { boxNumber, chips, request } from '../fields.ts';
import { MOST_PLACES, PLACES, POCKETS, WHEELS } from './rules.ts';
import type { PhoneRoulette } from './views.ts';

export const pocketSchema = z.enum(POCKETS['double-zero'], {
  error: 'There is no such number on the wheel.',
});

/** Whether the place is on the layout in use is the game's to say. */
export const placeSchema = z
  .string()
  .refine((place) => WHEELS.some((wheel) => PLACES[wheel].has(place)), {
    error: 'There is no such bet.',
  });

export const placesSchema = z
  .record(placeSchema, chips('A bet'))
  .refine((places) => Object.keys(places).length <= MOST_PLACES);

export const spinSchema = z.object({
  wheel: z.enum(WHEELS),
  halfBack: z.boolean(),
  pocket: pocketSchema.nullable(),
});

/** A table's laptop sends this to the one that serves the phones. */
export const phoneRouletteSchema = z.object({
  number: z.int(),
  phase: z.enum(['betting', 'spinning', 'results']),
  rules: z.object({
    wheel: z.enum(WHEELS),
    halfBack: z.boolean(),
    minBet: z.int(),
    maxBet: z.int(),
    limitsEachBet: z.boolean(),
  }),
  pocket: pocketSchema.nullable(),
  lastPockets: z.array(pocketSchema).max(100).readonly(),
}) satisfies z.ZodType<PhoneRoulette>;

/** The table's own `deal` closes the bets and spins. Its other presses, such as `same-bets` and `undo`, serve here too. */
export const ROULETTE_COMMANDS = [
  request('place-chip', { box: boxNumber, on: placeSchema, value: chips('A chip') }),
  /** The number that came up on a real wheel. */
  request('pocket', { turn: z.int(), pocket: pocketSchema }),
] as const;
