import type { Box } from './box.ts';
import { ACE } from './card.ts';
import { isSplitAce, pairValue, totalOf, type Hand } from './hand.ts';
import type { Rules } from './rules.ts';

export const MOVES = ['stand', 'hit', 'double', 'split', 'surrender'] as const;
export type Move = (typeof MOVES)[number];

/** Why the rules bar a move. What a guest can afford is the table's business, not the game's. */
export type MoveFoul =
  | 'one-card-on-split-aces'
  | 'two-cards-only'
  | 'no-double-after-split'
  | 'double-9-11'
  | 'double-10-11'
  | 'not-a-pair'
  | 'no-splitting'
  | 'pair-not-split'
  | 'most-hands'
  | 'no-resplit-aces'
  | 'no-surrender'
  | 'first-decision-only';

const getsOneCard = (hand: Hand, rules: Rules): boolean => !rules.hitSplitAces && isSplitAce(hand);

function doubleFoul(hand: Hand, rules: Rules): MoveFoul | null {
  if (getsOneCard(hand, rules)) return 'one-card-on-split-aces';
  if (hand.cards.length !== 2) return 'two-cards-only';
  if (hand.fromSplit && !rules.doubleAfterSplit) return 'no-double-after-split';
  if (rules.doubleOn === 'any') return null;
  // A soft hand's best total is at least 12, so this admits hard totals only.
  const { best } = totalOf(hand.cards);
  const lowest = rules.doubleOn === '9-11' ? 9 : 10;
  return best >= lowest && best <= 11 ? null : `double-${rules.doubleOn}`;
}

function splitFoul(hand: Hand, box: Box, rules: Rules): MoveFoul | null {
  if (rules.maxHands === 1) return 'no-splitting';
  const value = pairValue(hand);
  if (value === null) return 'not-a-pair';
  if (rules.noSplit.includes(value)) return 'pair-not-split';
  if (value === ACE && hand.fromSplit && !rules.resplitAces) return 'no-resplit-aces';
  return box.hands.length < rules.maxHands ? null : 'most-hands';
}

export function moveFoul(move: Move, hand: Hand, box: Box, rules: Rules): MoveFoul | null {
  switch (move) {
    case 'stand':
      return null;
    case 'hit':
      return getsOneCard(hand, rules) ? 'one-card-on-split-aces' : null;
    case 'double':
      return doubleFoul(hand, rules);
    case 'split':
      return splitFoul(hand, box, rules);
    case 'surrender':
      if (!rules.surrender) return 'no-surrender';
      return hand.cards.length === 2 && !hand.fromSplit ? null : 'first-decision-only';
  }
}

/** For a hand that has its first two cards: whether the guest has anything left to choose. */
export function takesDecision(hand: Hand, box: Box, rules: Rules): boolean {
  if (hand.closedBy || totalOf(hand.cards).best >= 21) return false;
  return !getsOneCard(hand, rules) || splitFoul(hand, box, rules) === null;
}
