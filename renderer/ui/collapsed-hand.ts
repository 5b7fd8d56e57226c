import type { Card } from '../../electron/contract/table/felt-view.ts';

/** A hand with more cards than `places` shows a count in place of its earliest cards. */
export function collapseHand(
  cards: readonly Card[],
  places: number,
): { hidden: number; shown: readonly Card[] } {
  const hidden = cards.length > places ? cards.length - places + 1 : 0;
  return { hidden, shown: cards.slice(hidden) };
}
