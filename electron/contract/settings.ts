import { z } from 'zod';
import { chips, line, wholeNumber } from './fields.ts';
import { CUT_CARD, HIGHEST_TABLE_LIMIT, LONGEST_TURN, STEP_SECONDS } from './limits.ts';
import { rulesSchema } from './table/rules.ts';
import { WHEELS } from './roulette/rules.ts';
import { BRITISH_ENGLISH, LANGUAGES } from './languages.ts';

const fields = {
  title: line('the evening’s name'),
  /** What the room reads and hears. The host's own screens stay English. */
  language: z.enum(LANGUAGES),
  startingChips: chips('Starting chips'),
  minBet: wholeNumber('The smallest bet', 1, HIGHEST_TABLE_LIMIT),
  maxBet: wholeNumber('The largest bet', 1, HIGHEST_TABLE_LIMIT),
  cutCard: wholeNumber('The cut card’s place', CUT_CARD.earliest, CUT_CARD.latest),
  /** The dealer deals from a shoe on the table, and keys each card in. */
  realCards: z.boolean(),
  behind: z.boolean(),
  /** The hands in a turn at the table; 0 is no waiting list. */
  turnHands: wholeNumber('A turn’s hands', 0, LONGEST_TURN),
  /** The time that a room round gives for each step. */
  betSeconds: wholeNumber('The seconds to bet', STEP_SECONDS.fewest, STEP_SECONDS.most),
  decideSeconds: wholeNumber('The seconds to decide', STEP_SECONDS.fewest, STEP_SECONDS.most),
  roulette: z.boolean(),
  wheel: z.enum(WHEELS),
  halfBack: z.boolean(),
  limitsEachBet: z.boolean(),
  /** The dealer spins a wheel on the table, and keys its number in. */
  realWheel: z.boolean(),
  spinSeconds: wholeNumber('The seconds to bet on a spin', STEP_SECONDS.fewest, STEP_SECONDS.most),
};

export const settingsChangesSchema = z
  .strictObject({ ...fields, rules: rulesSchema.partial() })
  .partial();

/** A default serves a new evening, and any stored one from before its setting. */
export const settingsSchema = z
  .strictObject({
    ...fields,
    rules: rulesSchema,
    language: fields.language.default(BRITISH_ENGLISH),
    realCards: fields.realCards.default(false),
    behind: fields.behind.default(false),
    turnHands: fields.turnHands.default(0),
    betSeconds: fields.betSeconds.default(15),
    decideSeconds: fields.decideSeconds.default(10),
    roulette: fields.roulette.default(false),
    wheel: fields.wheel.default('single-zero'),
    halfBack: fields.halfBack.default(false),
    limitsEachBet: fields.limitsEachBet.default(true),
    realWheel: fields.realWheel.default(false),
    spinSeconds: fields.spinSeconds.default(30),
  })
  .refine(({ minBet, maxBet }) => minBet <= maxBet, {
    error: 'The smallest bet cannot be more than the largest.',
  });

export type Settings = Readonly<z.output<typeof settingsSchema>>;
