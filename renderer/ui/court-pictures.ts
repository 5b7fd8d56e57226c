// Court cards are pictures, because redrawing their hundreds of curves would hold up frames.
import type { Card } from '../../electron/contract/table/felt-view.ts';

const PICTURES = import.meta.glob<string>('../../resources/courts/*.png', {
  eager: true,
  import: 'default',
});

/** Chromium decodes a picture afresh for each card, and keeps every copy, unless one is held. */
const heldImages = new Map<string, HTMLImageElement>();

export function courtOf(card: Card): string | undefined {
  // The crop leaves a figure's own pip out, so any suit's will do for a card with none.
  const src = PICTURES[`../../resources/courts/${card.replace('X', 'C')}.png`];
  if (src && !heldImages.has(src)) heldImages.set(src, Object.assign(new Image(), { src }));
  return src;
}
