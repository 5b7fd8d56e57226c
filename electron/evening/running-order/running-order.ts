// What is stored of the running order. The type comes from a schema, because files carry it too.
import { z } from 'zod';
import { MOST_RAFFLE_PRIZES } from '../../contract/limits.ts';
import { EXTRA_STAGES, STAGES } from '../../contract/running-order/stages.ts';
import { pick } from '../../core/pick.ts';
import { defineFields, defineList } from '../../core/records/fields.ts';

export const runningOrderSchema = z.object({
  /** The stage is `null` until it is first set, as in an older version's evening. */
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

export type RunningOrder = Readonly<z.output<typeof runningOrderSchema>>;

export const NO_RUNNING_ORDER: RunningOrder = {
  stage: null,
  extras: [],
  introduced: 0,
  skipped: [],
};

declare module '../../core/evening.ts' {
  interface Parts {
    readonly order: RunningOrder;
  }
}

const HUBS = { setBy: 'hub', ofOneGathering: true } as const;

export const ORDER_FIELDS = {
  ...defineFields(pick(runningOrderSchema.shape, 'stage', 'introduced'), HUBS),
  extras: defineList(z.enum(EXTRA_STAGES), (stage) => stage, HUBS),
  skipped: defineList(z.string().max(40), (prize) => prize, HUBS),
};

declare module '../../core/records/fields.ts' {
  interface FieldsByFeature {
    runningOrder: typeof ORDER_FIELDS;
  }
}
