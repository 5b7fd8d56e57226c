import type { Card } from '../../electron/contract/table/felt-view.ts';

/** Fits a hand into `places`: past that, its earliest cards give way to a count in the first. */
export function collapse(
  cards: readonly Card[],
  places: number,
): { hidden: number; shown: readonly Card[] } {
  const hidden = cards.length > places ? cards.length - places + 1 : 0;
  return { hidden, shown: cards.slice(hidden) };
}
