import type { Beat, BoxView, FeltView, HandView } from '../../electron/contract/table/felt-view.ts';

export interface HandToPlay {
  readonly box: BoxView;
  readonly hand: HandView;
  /** A box's first hand has place 1. */
  readonly place: number;
}

export function findHandToPlay({ boxes }: FeltView): HandToPlay | null {
  for (const box of boxes) {
    const hand = box.hands.find(({ status }) => status === 'to-play');
    if (hand) return { box, hand, place: box.hands.indexOf(hand) + 1 };
  }
  return null;
}

/** Only a card that the guest asked for counts, and not one of the first deal. */
export function findHandJustDealt({ kind, landed, boxes }: Beat): HandToPlay | null {
  const box = boxes.find(({ number }) => number === landed?.box);
  const hand = landed && box?.hands[landed.hand];
  return kind === 'guest-card' && box && hand ? { box, hand, place: landed.hand + 1 } : null;
}

/** With real cards, a hand waits for the dealer to key in each card after the first deal. */
export function findHandAwaitingCard({ wanted, boxes }: FeltView): HandToPlay | null {
  const box = wanted?.kind === 'guest-card' ? boxes[wanted.box - 1] : undefined;
  const hand = wanted?.kind === 'guest-card' && box?.hands[wanted.hand];
  if (!box || !hand || (box.hands.length === 1 && hand.cards.length < 2)) return null;
  return { box, hand, place: box.hands.indexOf(hand) + 1 };
}
