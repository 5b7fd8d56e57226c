// What is stored of an evening's ending. The type comes from a schema, because files carry it too.
import { z } from 'zod';
import { instant, line } from '../../contract/fields.ts';
import { MOST_LAPTOPS, MOST_OF_A_PRIZE, MOST_RAFFLE_PRIZES } from '../../contract/limits.ts';
import { prizePlanSchema, type Raffle } from '../../contract/prizes/plan.ts';
import { AWARDS } from '../../contract/prizes/views.ts';

/** A podium is fixed when it is opened, so that a late entry cannot change the winner half way through. */
const podiumSchema = z.object({
  /** First place first. A winner is a guest's id, or a team's name. */
  places: z
    .array(
      z.object({
        place: z.int().min(1).max(3),
        winners: z.array(line('a winner')).min(1),
        /** Older versions stored the score in words. */
        score: z.number().or(line('a score')),
        rankBy: prizePlanSchema.shape.rankBy.default('chips'),
      }),
    )
    .max(3),
  revealed: z.int().min(0).max(3),
});

/** A prize with no `quantity` can be won once. */
const rafflePrize = z.object({
  id: z.uuid(),
  name: line('a prize'),
  quantity: z.int().min(1).max(MOST_OF_A_PRIZE).optional(),
});

const draw = z.object({ id: z.uuid(), prize: z.uuid(), guest: z.uuid(), absent: z.boolean() });

const award = z.object({
  kind: z.enum(AWARDS),
  guests: z.array(z.uuid()),
  /** The ids of the winners from the crowd who are not guests. */
  players: z.array(z.string().max(40)).optional(),
  /** Blackjacks, chips or points. */
  amount: z.int(),
});

export const prizesSchema = z.object({
  plan: prizePlanSchema,
  endsAt: instant.nullable(),
  lastRound: z.int().nullable(),
  final: z
    .object({
      id: z.uuid(),
      places: z
        .array(
          z.object({
            guest: z.uuid(),
            place: z.int().min(1).max(7),
            chips: z.int(),
            outIn: z.int().nullable().optional(),
          }),
        )
        .max(7),
      /** The hands that were planned, and those played with any play-off. Older versions kept neither, nor `outIn`. */
      hands: z.int().optional(),
      played: z.int().optional(),
      /** The ids that the final had at other laptops, before a take-over. */
      earlier: z.array(z.uuid()).readonly().optional(),
    })
    .nullable()
    .default(null),
  podiums: z.object({ guests: podiumSchema.nullable(), teams: podiumSchema.nullable() }),
  /** Two laptops may each have added as many as a raffle can have. */
  rafflePrizes: z.array(rafflePrize).max(MOST_RAFFLE_PRIZES * MOST_LAPTOPS),
  donors: z
    .array(z.object({ prize: z.string().max(40), donor: line('a donor') }))
    .max(2 * MOST_RAFFLE_PRIZES * MOST_LAPTOPS)
    .default([]),
  /** The draws and the awards are oldest first. */
  draws: z.array(draw),
  awards: z.array(award).max(AWARDS.length),
});

export type Prizes = Readonly<z.output<typeof prizesSchema>>;

declare module '../../core/evening.ts' {
  interface Parts {
    readonly prizes: Prizes;
  }
}

export type Podium = z.output<typeof podiumSchema>;
export type FinalResult = NonNullable<Prizes['final']>;
export type Place = FinalResult['places'][number];
export type RafflePrize = z.output<typeof rafflePrize>;
export type Draw = z.output<typeof draw>;
export type Award = z.output<typeof award>;

/** Neither a countdown nor a call of the last hands. */
export const NO_CLOSING = { endsAt: null, lastRound: null } as const;

export const BOUGHT_TICKETS_ONLY: Raffle = {
  chipsPerTicket: null,
  rounding: 'down',
  free: 0,
  cap: null,
  oneEach: true,
};

export const NO_PRIZES: Prizes = {
  plan: {
    rankBy: 'chips',
    teamsBy: 'total',
    guests: [null, null, null],
    teams: [null, null, null],
    awards: [null, null, null],
    raffle: null,
  },
  ...NO_CLOSING,
  final: null,
  podiums: { guests: null, teams: null },
  rafflePrizes: [],
  donors: [],
  draws: [],
  awards: [],
};

export const winnersOn = (podium: Podium | null): string[] =>
  podium?.places.flatMap(({ winners }) => winners) ?? [];

export const prizesGiven = ({ draws, awards, podiums }: Prizes): number =>
  draws.length + awards.length + (podiums.guests?.revealed ?? 0) + (podiums.teams?.revealed ?? 0);
