import { hasDoubledOrSplit, owesInsuranceAnswer, type Box } from './box.ts';
import { ACE } from './card.ts';
import { dealerBlackjack, upCardValue, type Felt } from './felt.ts';
import { isBlackjack, isLive, totalOf, type Hand, type Total } from './hand.ts';
import { takesDecision } from './moves.ts';
import type { Rules } from './rules.ts';

export interface Turn {
  readonly box: Box;
  readonly hand: Hand;
}

/** The one thing that a round needs in order to go on. */
export type NextNeed =
  | ({ readonly kind: 'guest-card' | 'move' } & Turn)
  | { readonly kind: 'dealer-card' | 'hole-card' | 'insurance' | 'peek' | 'nothing' };

function firstHandShortOf(count: number, { boxes }: Felt): NextNeed | null {
  for (const box of boxes) {
    const [hand] = box.hands;
    if (hand && !hand.fromSplit && hand.cards.length < count) {
      return { kind: 'guest-card', box, hand };
    }
  }
  return null;
}

function deal(felt: Felt): NextNeed | null {
  if (felt.dealer.length === 0) return firstHandShortOf(1, felt) ?? { kind: 'dealer-card' };
  const needsHoleCard =
    felt.rules.holeCard === 'peek' && felt.dealer.length === 1 && !felt.holeCardDown;
  return firstHandShortOf(2, felt) ?? (needsHoleCard ? { kind: 'hole-card' } : null);
}

function insurance(felt: Felt): NextNeed | null {
  const open =
    upCardValue(felt) === ACE && felt.boxes.some((box) => owesInsuranceAnswer(box, felt.rules));
  return open ? { kind: 'insurance' } : null;
}

function peek(felt: Felt): NextNeed | null {
  return felt.holeCardDown && !felt.peeked && dealerBlackjack(felt) === 'possible'
    ? { kind: 'peek' }
    : null;
}

function play(felt: Felt): NextNeed | null {
  if (felt.peeked === 'blackjack' && dealerBlackjack(felt) !== 'no') return null;
  for (const box of felt.boxes) {
    for (const hand of box.hands) {
      const owed = hand.closedBy === 'double' ? 3 : 2;
      if (hand.cards.length < owed) return { kind: 'guest-card', box, hand };
      if (takesDecision(hand, box, felt.rules)) return { kind: 'move', box, hand };
    }
  }
  return null;
}

/** Whether a dealer blackjack would change what this box is paid, though it has no live hand. */
const hangsOnSecondCard = (box: Box, { rules }: Felt): boolean =>
  Boolean(box.insurance) ||
  box.hands.some((hand) => isBlackjack(hand) && hand.closedBy !== 'even-money') ||
  (rules.originalBetsOnly && hasDoubledOrSplit(box));

export const dealerHits = ({ best, soft }: Total, rules: Rules): boolean =>
  best < 17 || (best === 17 && soft && rules.dealerHitsSoft17);

function dealerDraws(felt: Felt): boolean {
  if (felt.holeCardDown) return true;
  if (felt.boxes.some((box) => box.hands.some(isLive)))
    return dealerHits(totalOf(felt.dealer), felt.rules);
  return (
    dealerBlackjack(felt) === 'possible' && felt.boxes.some((box) => hangsOnSecondCard(box, felt))
  );
}

export const awaitedBy = (felt: Felt): NextNeed =>
  deal(felt) ??
  insurance(felt) ??
  peek(felt) ??
  play(felt) ?? { kind: dealerDraws(felt) ? 'dealer-card' : 'nothing' };
