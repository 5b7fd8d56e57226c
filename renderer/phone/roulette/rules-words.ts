// Roulette's rules in force are put as a croupier would put them to a beginner.
import type { RoomView } from '../../../electron/contract/crowd/phone-views.ts';
import { figure } from '../../../electron/contract/figures.ts';
import {
  kindOf,
  mostOn,
  PAYS,
  PLACES,
  type PlaceKind,
} from '../../../electron/contract/roulette/rules.ts';
import type { RouletteRules } from '../../../electron/contract/roulette/views.ts';
import { COMMON } from '../parts/words.ts';
import { topic, type Chapter, type Topic } from '../rules/topics.ts';
import { oddsWords } from './words.ts';

const KINDS: readonly (readonly [PlaceKind, string])[] = [
  ['even-chance', 'Red, black, odd, even, low or high'],
  ['dozen', 'A dozen: twelve numbers in order'],
  ['column', 'A column of twelve numbers'],
  ['six-line', 'A six line: two rows that touch'],
  ['five-numbers', 'Five numbers: 0, 00, 1, 2 and 3'],
  ['corner', 'A corner: four numbers that meet'],
  ['street', 'A street: a row of three'],
  ['split', 'A split: two numbers that touch'],
  ['straight', 'One number'],
];

function payouts({ wheel }: RouletteRules): Topic {
  const offered = new Set([...PLACES[wheel]].map(kindOf));
  return {
    ...topic('What each bet pays', [
      'At 2 to 1, a bet of 100 wins 200, and you keep your bet too.',
    ]),
    figures: KINDS.filter(([kind]) => offered.has(kind)).map(([kind, words]) => [
      words,
      oddsWords(PAYS[kind]),
    ]),
  };
}

const gameTopics = (rules: RouletteRules): Topic[] => [
  topic('The aim', [
    'Bet on where the ball will stop.',
    'The fewer numbers a bet covers, the more it pays.',
    'If you have never played, try red or black.',
  ]),
  payouts(rules),
  topic('Zero', [
    rules.wheel === 'single-zero'
      ? 'The wheel has 1 to 36 and one zero.'
      : 'The wheel has 1 to 36, a zero and a double zero.',
    'A zero is not red or black, odd or even, low or high. Only a bet that covers it wins.',
    rules.halfBack && 'On a zero, half of a bet on red, black, odd, even, low or high comes back.',
  ]),
  topic('Bets', [
    `Each bet is at least ${figure(rules.minBet)}, and you may bet ${figure(rules.maxBet)} in all on a spin.`,
    rules.limitsEachBet &&
      `A bet on fewer numbers takes less: ${figure(mostOn(rules, '1'))} at most on one number, and ${figure(mostOn(rules, 'dozen-1'))} on a dozen.`,
    'With less than the smallest bet, you may bet all that you have.',
    COMMON.noCashValue,
  ]),
];

const BY_PHONE = [
  topic('Placing a chip', [
    'Choose a chip, then tap red, black, a number or any other space.',
    'Take back lifts your last chip, and Clear lifts them all.',
    'A bet is for one spin only.',
  ]),
  topic('Between the numbers', [
    'A chip on a line covers the numbers that it touches. Streets and six lines lie on the edge beside the dozens.',
    'Slide your finger until the numbers that you want light up, and let go.',
    'To change your mind, slide off the layout.',
  ]),
];

export function writeChapters({ table, game }: RoomView): Chapter[] {
  if (!table?.roulette) return [];
  const rules = { heading: 'Roulette', topics: gameTopics(table.roulette.rules) };
  return game ? [rules, { heading: 'Playing by phone', topics: BY_PHONE }] : [rules];
}
