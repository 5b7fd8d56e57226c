// Pictures, because drawing a figure's hundreds of curves again would hold up every frame near it.
import type { Card } from '../../electron/contract/felt-view.ts';

const PICTURES = import.meta.glob<string>('../../resources/courts/*.png', {
  eager: true,
  import: 'default',
});

/** The crop leaves a figure's own pip out, so any suit's will do for a card with none. */
export const courtOf = (card: Card): string | undefined =>
  PICTURES[`../../resources/courts/${card.replace('X', 'C')}.png`];
