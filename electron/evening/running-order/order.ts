// What is kept of the running order. It is a schema, because it also arrives in files.
import { z } from 'zod';
import { MOST_RAFFLE_PRIZES } from '../../contract/limits.ts';
import { EXTRA_STAGES, STAGES } from '../../contract/running-order/stages.ts';

export const orderSchema = z.object({
  /** `null` until it is set, as in an evening of an older version's. */
  stage: z.enum(STAGES).nullable(),
  extras: z.array(z.enum(EXTRA_STAGES)).max(EXTRA_STAGES.length).readonly(),
  /** How many finalists the room has met. */
  introduced: z.int().min(0),
  /** The prizes that Next is to pass over. */
  skipped: z
    .array(z.string().max(40))
    .max(2 * MOST_RAFFLE_PRIZES)
    .readonly(),
});

export type Order = Readonly<z.output<typeof orderSchema>>;

export const NO_ORDER: Order = { stage: null, extras: [], introduced: 0, skipped: [] };
