// A round as it passes between laptops.
import { z } from 'zod';
import { anyCard as card, boxNumber as box, instant } from '../../../contract/fields.ts';
import { MOST_BACKERS, MOST_CHIPS } from '../../../contract/limits.ts';
import { rulesSchema } from '../../../contract/table/rules.ts';
import { OUTCOMES } from '../../../games/blackjack/settlement.ts';

const id = z.uuid();
export const count = z.int().min(0).max(1e9);
export const amount = z
  .int()
  .min(0)
  .max(10 * MOST_CHIPS);
const following = z.array(id).readonly().optional();

export const onePerBox = <Each extends { box: number }>(
  each: z.ZodType<Each>,
): z.ZodType<readonly Each[]> =>
  z.array(each).refine((all) => new Set(all.map((it) => it.box)).size === all.length);

const input = z.discriminatedUnion('kind', [
  z.object({ kind: z.literal('card'), card }),
  z.object({
    kind: z.literal('insurance'),
    box,
    answer: amount.or(z.enum(['even-money', 'decline'])),
  }),
  z.object({ kind: z.literal('peek'), blackjack: z.boolean() }),
  z.object({ kind: z.literal('double'), extra: amount, following }),
  z.object({ kind: z.literal('split'), following }),
  z.object({ kind: z.enum(['hole-card', 'hit', 'stand', 'surrender']) }),
]);

const result = z.object({
  box,
  hand: count.nullable(),
  guest: id,
  behind: z.boolean().default(false),
  staked: amount,
  outcome: z.enum(OUTCOMES),
  net: z.int(),
});

export const roundSchema = z.object({
  id,
  table: id,
  number: count,
  at: instant,
  status: z.enum(['in-play', 'settled', 'void', 'taken-back']),
  rules: rulesSchema,
  final: id.nullable().default(null),
  bets: onePerBox(
    z.object({
      box,
      guest: id,
      amount: amount.min(1),
      backers: z
        .array(z.object({ guest: id, amount }))
        .max(MOST_BACKERS)
        .readonly()
        .optional(),
    }),
  ),
  inputs: z.array(input).max(1000).readonly(),
  results: z.array(result).max(1000).readonly(),
});

export type FiledRound = z.output<typeof roundSchema>;

/** Of a final: for each hand, every seat's chips. */
export const stacksSchema = z.array(z.array(amount).readonly()).max(100).readonly();
