// What other laptops learn of a table: its rounds, its seats and its waiting list.
import { z } from 'zod';
import { anyCard as card, boxNumber as box, instant } from '../../contract/fields.ts';
import { LONGEST_QUEUE, MOST_BACKERS, MOST_GUESTS } from '../../contract/limits.ts';
import { TABLE_GAMES } from '../../contract/table-games/views.ts';
import { rulesSchema } from '../../contract/table/rules.ts';
import type { SetUp } from '../../core/feature.ts';
import { defineField, defineList, type FieldValues } from '../../core/records/fields.ts';
import {
  afterSchema,
  defineRecord,
  HAS_NO_TYPED_TEXT,
  storedChips,
  storedCount,
} from '../../core/records/record.ts';
import { stakersIn } from '../../core/records/rounds.ts';
import { OUTCOMES } from '../../games/blackjack/settlement.ts';
import type { CrowdPlay } from './crowd-play.ts';
import { placesSchema, spinSchema } from '../../contract/roulette/requests.ts';

const id = z.uuid();
const following = z.array(id).readonly().optional();

export const onePerBox = <Each extends { box: number }>(
  each: z.ZodType<Each>,
): z.ZodType<readonly Each[]> =>
  z.array(each).refine((all) => new Set(all.map((it) => it.box)).size === all.length);

export const insuranceAnswerSchema = storedChips.or(z.enum(['even-money', 'decline']));

const input = z.discriminatedUnion('kind', [
  z.object({ kind: z.literal('card'), card }),
  z.object({
    kind: z.literal('insurance'),
    box,
    answer: insuranceAnswerSchema,
  }),
  z.object({ kind: z.literal('peek'), blackjack: z.boolean() }),
  z.object({ kind: z.literal('double'), extra: storedChips, following }),
  z.object({ kind: z.literal('split'), following }),
  z.object({ kind: z.enum(['hole-card', 'hit', 'stand', 'surrender']) }),
]);

const result = z.object({
  box,
  hand: storedCount.nullable(),
  guest: id,
  behind: z.boolean().default(false),
  staked: storedChips,
  outcome: z.enum(OUTCOMES),
  net: z.int(),
});

export const roomMoveSchema = z
  .enum(['hit', 'stand', 'split', 'surrender', 'silent'])
  .or(z.object({ double: storedChips }));

export const crowdStakeSchema = z.object({
  guest: id,
  bet: storedChips.min(1),
  box: box.optional(),
  missed: z.array(storedCount).max(100).readonly().optional(),
  insurance: insuranceAnswerSchema.optional(),
  moves: z.array(roomMoveSchema).max(100).readonly().optional(),
  places: placesSchema.optional(),
  isSeated: z.literal(true).optional(),
  staked: storedChips,
  net: z.int(),
});

export const roundSchema = z.object({
  id,
  table: id,
  number: storedCount,
  at: instant,
  status: z.enum(['in-play', 'settled', 'void', 'taken-back']),
  rules: rulesSchema,
  final: id.nullable().default(null),
  bets: onePerBox(
    z.object({
      box,
      guest: id,
      amount: storedChips.min(1),
      backers: z
        .array(z.object({ guest: id, amount: storedChips }))
        .max(MOST_BACKERS)
        .readonly()
        .optional(),
    }),
  ),
  inputs: z.array(input).max(1000).readonly(),
  results: z.array(result).max(1000).readonly(),
  isRoom: z.literal(true).optional(),
  spin: spinSchema.optional(),
  crowd: z.array(crowdStakeSchema).max(MOST_GUESTS).readonly().optional(),
});

export const crowdPlaySchema = z.object({
  game: z.enum(TABLE_GAMES),
  betting: id.nullable(),
  bets: z
    .array(
      z.object({
        guest: id,
        box: box.nullable(),
        amount: storedChips.min(1),
        places: placesSchema.optional(),
      }),
    )
    .max(MOST_GUESTS)
    .readonly(),
  round: z
    .object({
      id,
      betting: id.nullable(),
      isSpin: z.literal(true).optional(),
      status: roundSchema.shape.status,
      stakes: z.array(crowdStakeSchema).max(MOST_GUESTS).readonly(),
      answers: z
        .array(
          z.object({
            guest: id,
            answer: roomMoveSchema.or(insuranceAnswerSchema),
            cost: storedChips,
            box: box.optional(),
          }),
        )
        .max(MOST_GUESTS)
        .readonly(),
    })
    .nullable(),
  returned: z
    .array(
      z.object({
        guest: id,
        amount: storedChips,
        why: z.enum(['box-not-playing', 'void', 'table-changed']),
      }),
    )
    .max(MOST_GUESTS)
    .readonly(),
  dealsItself: z.boolean(),
  isHeld: z.boolean(),
}) satisfies z.ZodType<CrowdPlay>;

/** A final's stacks: for each hand, every seat's chips. */
export const stacksSchema = z.array(z.array(storedChips).readonly()).max(100).readonly();

export const TABLE_RECORDS = {
  round: defineRecord(
    { round: roundSchema, cancels: afterSchema, after: afterSchema },
    {
      ...HAS_NO_TYPED_TEXT,
      subjectOf: ({ round }) => round.id,
      guestsNamed: ({ round }) => [
        ...stakersIn(round),
        ...(round.crowd ?? []).map(({ guest }) => guest),
      ],
    },
  ),
};

declare module '../../core/records/record.ts' {
  interface RecordsByFeature {
    table: typeof TABLE_RECORDS;
  }
}

export const waitingSchema = z.object({ guest: id, played: storedCount });

export const TABLE_FIELDS = {
  /** Each item is named by its laptop's id. */
  seats: defineField(
    z.array(z.object({ box, guest: id, behind: z.boolean().optional() })).readonly(),
    { setBy: 'own-laptop', ofOneGathering: true },
  ),
  waiting: defineList(waitingSchema, ({ guest }) => guest, {
    ofOneGathering: true,
    guestsNamed: ({ guest }) => [guest],
  }),
};

declare module '../../core/records/fields.ts' {
  interface FieldsByFeature {
    table: typeof TABLE_FIELDS;
  }
}

/** A table that meets the others by file keeps its own waiting list. */
export const QUEUE_SET_UP: SetUp = {
  parts: ['queue'],
  toFields: ({ live, queue }) => (live ? { waiting: queue } : {}),
  fromFields: ({ waiting }: Partial<FieldValues<typeof TABLE_FIELDS>>) =>
    waiting ? { queue: waiting.slice(0, LONGEST_QUEUE) } : {},
};
