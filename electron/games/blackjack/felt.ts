import type { Box } from './box.ts';
import { ACE, TEN, valueOf, type Card } from './card.ts';
import { isTwoCard21 } from './hand.ts';
import type { Rules } from './rules.ts';

/** Everything that the room can see of a round. It holds no secret: a face-down card has no name. */
export interface Felt {
  readonly rules: Rules;
  /** In the order of play. */
  readonly boxes: readonly Box[];
  /** The dealer's face-up cards. */
  readonly dealer: readonly Card[];
  readonly holeCardDown: boolean;
  /** What the dealer said of the peek, once there has been one. */
  readonly peeked: 'blackjack' | 'no-blackjack' | null;
}

export function upCardValue({ dealer: [up] }: Felt): number | null {
  return up ? valueOf(up) : null;
}

export function dealerBlackjack(felt: Felt): 'yes' | 'no' | 'possible' {
  if (felt.dealer.length > 1) return isTwoCard21(felt.dealer) ? 'yes' : 'no';
  // A dealer with real cards may be wrong, so a blackjack is believed only once it is turned over.
  if (felt.peeked === 'no-blackjack') return 'no';
  const up = upCardValue(felt);
  return up === null || up === ACE || up === TEN ? 'possible' : 'no';
}

export const missedBlackjack = (felt: Felt): boolean =>
  felt.peeked === 'no-blackjack' && dealerBlackjack(felt) === 'yes';

export const faceUpCards = ({ boxes, dealer }: Felt): Card[] => [
  ...boxes.flatMap((box) => box.hands.flatMap((hand) => hand.cards)),
  ...dealer,
];
