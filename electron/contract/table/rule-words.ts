// The house rules, in plain words.
import { DECKS, MOST_HANDS } from '../limits.ts';
import type { Rules } from './rules.ts';

export type SimpleRule = Exclude<keyof Rules, 'noSplit'>;

interface Question<Rule extends SimpleRule> {
  readonly words: string;
  readonly choices: readonly (readonly [Rules[Rule], string])[];
}

const numbers = (from: number, to: number): [number, string][] =>
  Array.from({ length: to - from + 1 }, (_, step) => [from + step, String(from + step)]);

const either = (no: string, yes: string): [boolean, string][] => [
  [false, no],
  [true, yes],
];

export const QUESTIONS: { readonly [Rule in SimpleRule]: Question<Rule> } = {
  decks: { words: 'Decks in the shoe', choices: numbers(DECKS.fewest, DECKS.most) },
  holeCard: {
    words: 'The dealer’s second card',
    choices: [
      ['none', 'Comes last'],
      ['peek', 'Hole card and peek'],
    ],
  },
  dealerHitsSoft17: { words: 'On a soft 17 the dealer', choices: either('Stands', 'Draws') },
  originalBetsOnly: {
    words: 'With no hole card, a dealer blackjack takes',
    choices: either('Every stake', 'Original bets only'),
  },
  blackjackPays: {
    words: 'Blackjack pays',
    choices: [
      ['2:1', '2 to 1'],
      ['3:2', '3 to 2'],
      ['6:5', '6 to 5'],
      ['1:1', '1 to 1'],
    ],
  },
  evenMoney: { words: 'Even money on a blackjack', choices: either('Not offered', 'Offered') },
  surrender: { words: 'Surrender (needs a hole card)', choices: either('Not offered', 'Offered') },
  doubleOn: {
    words: 'Guests may double on',
    choices: [
      ['any', 'Any two cards'],
      ['9-11', '9 to 11'],
      ['10-11', '10 or 11'],
    ],
  },
  doubleAfterSplit: { words: 'Doubling after a split', choices: either('Not allowed', 'Allowed') },
  maxHands: {
    words: 'Most hands in one box',
    choices: [[1, 'No splitting'], ...numbers(2, MOST_HANDS)],
  },
  resplitAces: { words: 'Aces may be split', choices: either('Once', 'Again and again') },
  hitSplitAces: { words: 'Split aces', choices: either('Get one card each', 'Play on') },
};

export const oddsWords = (odds: Rules['blackjackPays']): string => odds.replace(':', ' to ');

export const doubleWords = (doubleOn: Rules['doubleOn']): string =>
  doubleOn === 'any' ? 'any two cards' : doubleOn.replace('-', ' to ');
