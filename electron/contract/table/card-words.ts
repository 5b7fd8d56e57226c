import type { Card, Rank, Suit } from './felt-view.ts';

const SUITS: Partial<Record<Suit, string>> = {
  S: 'spades',
  H: 'hearts',
  D: 'diamonds',
  C: 'clubs',
};
const RANKS: Partial<Record<Rank, string>> = {
  A: 'ace',
  T: '10',
  J: 'jack',
  Q: 'queen',
  K: 'king',
};

/** As it is said: "queen of hearts". */
export const cardWords = (card: Card): string =>
  [RANKS[card[0] as Rank] ?? card[0], SUITS[card[1] as Suit]].filter(Boolean).join(' of ');
