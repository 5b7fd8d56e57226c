// How an evening is won. The host may change any of it at any time.
import { z } from 'zod';
import { chips, line, wholeNumber } from '../fields.ts';
import { MOST_TICKETS } from '../limits.ts';

const prize = line('a prize');
/** The prizes are for first, second and third. A place need not have one. */
const placePrizes = z.array(prize.nullable()).length(3).readonly();

const raffleSchema = z.strictObject({
  /** With `null`, chips give no tickets: there are only the free and the bought. */
  chipsPerTicket: chips('The chips for a ticket').nullable(),
  rounding: z.enum(['down', 'nearest', 'up']),
  free: wholeNumber('The free tickets', 0, 1000),
  cap: wholeNumber('The most tickets each', 1, MOST_TICKETS).nullable(),
  oneEach: z.boolean(),
});

export const prizePlanSchema = z.strictObject({
  rankBy: z.enum(['chips', 'gain']),
  teamsBy: z.enum(['total', 'average']),
  guests: placePrizes,
  teams: placePrizes,
  /** The prizes are in the order of `AWARDS`. The crowd's is there only once it has been named. */
  awards: z.array(prize.nullable()).min(3).max(4).readonly().default([null, null, null]),
  raffle: raffleSchema.nullable(),
});

/** Rules of the raffle that are left out stay as they are or, for a new raffle, take their usual values. */
export const planChangesSchema = z
  .strictObject({
    rankBy: prizePlanSchema.shape.rankBy,
    teamsBy: prizePlanSchema.shape.teamsBy,
    prize: z
      .strictObject({
        of: z.enum(['guests', 'teams', 'awards']),
        place: z.int().min(1).max(4),
        name: prize.nullable(),
      })
      .refine(({ of, place }) => of === 'awards' || place <= 3),
    raffle: raffleSchema.partial().nullable(),
  })
  .partial();

export type PlanChanges = z.output<typeof planChangesSchema>;
export type Raffle = z.output<typeof raffleSchema>;
export type PrizePlan = Readonly<z.output<typeof prizePlanSchema>>;
export type RankBy = PrizePlan['rankBy'];
