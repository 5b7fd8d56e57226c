// Pictures, because drawing a figure's hundreds of curves again would hold up every frame near it.
import type { Card } from '../../electron/contract/table/felt-view.ts';

const PICTURES = import.meta.glob<string>('../../resources/courts/*.png', {
  eager: true,
  import: 'default',
});

/** Unless one is held, Chromium decodes a figure afresh for each card, and keeps every copy. */
const held = new Map<string, HTMLImageElement>();

export function courtOf(card: Card): string | undefined {
  // The crop leaves a figure's own pip out, so any suit's will do for a card with none.
  const src = PICTURES[`../../resources/courts/${card.replace('X', 'C')}.png`];
  if (src && !held.has(src)) held.set(src, Object.assign(new Image(), { src }));
  return src;
}
