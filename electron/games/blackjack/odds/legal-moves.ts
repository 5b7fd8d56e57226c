import { openBox } from '../box.ts';
import type { Card } from '../card.ts';
import type { Hand } from '../hand.ts';
import { moveFoul, MOVES, takesDecision, type Move } from '../moves.ts';
import type { Rules } from '../rules.ts';

/** Asks the engine. The first card of a split hand is the one that was split. */
export function legalMoves(cards: readonly Card[], rules: Rules, handsInBox = 1): readonly Move[] {
  const hand: Hand = { cards, stakes: [], fromSplit: handsInBox > 1, closedBy: null };
  const box = {
    ...openBox({ box: 1, guest: '', amount: 1 }),
    hands: Array<Hand>(handsInBox).fill(hand),
  };
  if (!takesDecision(hand, box, rules)) return ['stand'];
  return MOVES.filter((move) => moveFoul(move, hand, box, rules) === null);
}
