// In a final, lasting longer beats having more chips, so the chips alone may not explain a place.
import type { FinalResult, Place } from './prizes.ts';

/** An older version kept only the places and the chips, which show no more than who lasted. */
function byLasting({ place, chips }: Place, places: readonly Place[]): string | null {
  if (places.some((other) => other.place > place && other.chips >= chips))
    return 'stayed in longer';
  return places.some((other) => other.place < place && other.chips <= chips)
    ? 'went out sooner'
    : null;
}

export function tieBreakWords(
  own: Place,
  { places, hands, played }: Omit<FinalResult, 'id'>,
): string | null {
  if (hands === undefined || played === undefined) return byLasting(own, places);
  const { outIn, chips } = own;
  if (outIn && outIn > hands) return `out in play-off hand ${outIn - hands}`;
  if (outIn && chips === 0) return `out in hand ${outIn}`;
  if (played <= hands) return chips === 0 ? byLasting(own, places) : null;
  if (outIn) return 'missed the play-off';
  const isShared = places.some((other) => other !== own && other.place === own.place);
  return isShared ? 'level in the play-off' : 'won the play-off';
}
