import { z } from 'zod';
import type { Rules } from '../../games/blackjack/rules.ts';
import { wholeNumber } from '../fields.ts';
import { DECKS, MOST_HANDS } from '../limits.ts';

export type { Preset, Rules } from '../../games/blackjack/rules.ts';

const oneOf = <const Choice extends string>(rule: string, ...choices: Choice[]) =>
  z.enum(choices, { error: `The rule ${rule} must be one of ${choices.join(', ')}.` });

const yesOrNo = (rule: string): z.ZodBoolean =>
  z.boolean({ error: `The rule ${rule} must be true or false.` });

/** Each rule's own range. Whether the rules agree with each other is the game's to say. */
export const rulesSchema = z.strictObject(
  {
    decks: wholeNumber('The number of decks', DECKS.fewest, DECKS.most),
    holeCard: oneOf('holeCard', 'none', 'peek'),
    blackjackPays: oneOf('blackjackPays', '2:1', '3:2', '6:5', '1:1'),
    dealerHitsSoft17: yesOrNo('dealerHitsSoft17'),
    doubleOn: oneOf('doubleOn', 'any', '9-11', '10-11'),
    doubleAfterSplit: yesOrNo('doubleAfterSplit'),
    maxHands: wholeNumber('The most hands in a box', 1, MOST_HANDS),
    noSplit: z
      .array(wholeNumber('A card value that may not be split', 1, 10), {
        error: 'The rule noSplit must be a list of card values.',
      })
      .transform((values): readonly number[] => [...new Set(values)].sort((a, b) => a - b)),
    resplitAces: yesOrNo('resplitAces'),
    hitSplitAces: yesOrNo('hitSplitAces'),
    evenMoney: yesOrNo('evenMoney'),
    surrender: yesOrNo('surrender'),
    originalBetsOnly: yesOrNo('originalBetsOnly'),
  },
  {
    error: (issue) =>
      issue.code === 'unrecognized_keys'
        ? `There is no rule called ${issue.keys.join(' or ')}.`
        : 'The rules must be given by name.',
  },
) satisfies z.ZodType<Rules>;
