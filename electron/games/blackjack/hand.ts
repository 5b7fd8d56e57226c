import { ACE, valueOf, type Card } from './card.ts';

/** One guest's chips on one hand. */
export interface Stake {
  readonly guest: string;
  readonly bet: number;
  /** What a double added to the bet. */
  readonly extra: number;
}

export interface Hand {
  readonly cards: readonly Card[];
  /** The seated guest's stake comes first. */
  readonly stakes: readonly Stake[];
  readonly fromSplit: boolean;
  /** The guest's last word on the hand, once they have said it. */
  readonly closedBy: 'stand' | 'double' | 'surrender' | 'even-money' | null;
}

export interface Total {
  readonly best: number;
  /** An ace is counting 11. */
  readonly soft: boolean;
}

export function totalOf(cards: readonly Card[]): Total {
  let hard = 0;
  let hasAce = false;
  for (const card of cards) {
    const value = valueOf(card);
    hard += value;
    hasAce ||= value === ACE;
  }
  const soft = hasAce && hard + 10 <= 21;
  return { best: soft ? hard + 10 : hard, soft };
}

export const isBust = (cards: readonly Card[]): boolean => totalOf(cards).best > 21;

export const isTwoCard21 = (cards: readonly Card[]): boolean =>
  cards.length === 2 && totalOf(cards).best === 21;

export const isBlackjack = (hand: Hand): boolean => !hand.fromSplit && isTwoCard21(hand.cards);

/** A live hand has still to be compared with the dealer's total. */
export const isLive = (hand: Hand): boolean =>
  hand.closedBy !== 'surrender' && !isBust(hand.cards) && !isBlackjack(hand);

export function isSplitAce({ fromSplit, cards: [first] }: Hand): boolean {
  return fromSplit && first !== undefined && valueOf(first) === ACE;
}

/** The value that a hand of exactly two equal cards holds twice. */
export function pairValue({ cards }: Hand): number | null {
  const [first, second] = cards;
  if (cards.length !== 2 || !first || !second) return null;
  return valueOf(first) === valueOf(second) ? valueOf(first) : null;
}
