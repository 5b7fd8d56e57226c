import fc from 'fast-check';
import { contradictionIn } from '../../electron/games/blackjack/rules.ts';

export const anyRules = fc
  .record({
    decks: fc.integer({ min: 1, max: 8 }),
    holeCard: fc.constantFrom('none', 'peek'),
    blackjackPays: fc.constantFrom('2:1', '3:2', '6:5', '1:1'),
    dealerHitsSoft17: fc.boolean(),
    doubleOn: fc.constantFrom('any', '9-11', '10-11'),
    doubleAfterSplit: fc.boolean(),
    maxHands: fc.integer({ min: 1, max: 4 }),
    noSplit: fc.subarray([1, 2, 3, 4, 5, 6, 7, 8, 9, 10], { maxLength: 3 }),
    resplitAces: fc.boolean(),
    hitSplitAces: fc.boolean(),
    evenMoney: fc.boolean(),
    surrender: fc.boolean(),
    originalBetsOnly: fc.boolean(),
  })
  .map((rules) => ({ ...rules }))
  .filter((rules) => !contradictionIn(rules));

export const rulesFor = (seed) => fc.sample(anyRules, { seed, numRuns: 1 })[0];

export const anySeed = fc.integer({ min: 0, max: 2 ** 31 - 1 });

/** The same cases on every run, so that a failure can always be had again. */
export const forAll = (numRuns, ...arbitrariesThenCheck) =>
  fc.assert(fc.property(...arbitrariesThenCheck), { seed: 21, numRuns });
