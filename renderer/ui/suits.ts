import type { Card, Rank, Suit } from '../../electron/contract/table/felt-view.ts';
import { m } from './messages.ts';

/** Each pip is drawn in a square of 100. */
export const PIPS: Record<Suit, string> = {
  S: 'M50 0C40 22 4 38 4 62c0 13 10 21 21 21 9 0 17-5 21-12-1 13-5 22-13 29h34c-8-7-12-16-13-29 4 7 12 12 21 12 11 0 21-8 21-21C96 38 60 22 50 0Z',
  H: 'M50 98C40 74 2 56 2 28 2 13 13 3 27 3c11 0 20 7 23 18C53 10 62 3 73 3c14 0 25 10 25 25 0 28-38 46-48 70Z',
  D: 'M50 0Q68 28 90 50 68 72 50 100 32 72 10 50 32 28 50 0Z',
  C: 'M50 1a22 22 0 0 0-15 39 22 22 0 1 0 11 29c-1 14-5 24-13 31h34c-8-7-12-17-13-31a22 22 0 1 0 11-29A22 22 0 0 0 50 1Z',
};

/** A card that was keyed in without its suit has a star for a pip. */
const STAR = 'M50 0Q56 44 100 50 56 56 50 100 44 56 0 50 44 44 50 0Z';

export interface Face {
  readonly index: string;
  readonly pip: string;
  readonly red: boolean;
  readonly suited: boolean;

  readonly name: string;
}

export function faceOf(card: Card): Face {
  const [rank, suit] = [card[0] as Rank, card[1] as Suit | 'X'];
  const index = rank === 'T' ? '10' : rank;
  return {
    index,
    pip: suit === 'X' ? STAR : PIPS[suit],
    suited: suit !== 'X',
    red: suit === 'H' || suit === 'D',
    name: m.common_card({ rank: m.common_card_rank({ rank: index }), suit }),
  };
}
