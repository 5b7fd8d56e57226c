// The places in a final. Lasting longer beats having more chips, so the chips alone may not explain a place.
import type { FinalPlace, TieBreak } from '../../contract/prizes/views.ts';
import type { Evening } from '../../core/evening.ts';
import { isOverdrawn, type Guest } from '../../core/guests/guest.ts';
import { pick } from '../../core/pick.ts';
import { finalStanding, placesAt } from '../table/index.ts';
import type { FinalResult, Place } from './prizes.ts';

/** An older version kept only the places and the chips, which show no more than who lasted. */
function byLasting({ place, chips }: Place, places: readonly Place[]): TieBreak | null {
  if (places.some((other) => other.place > place && other.chips >= chips))
    return { kind: 'stayed-in' };
  return places.some((other) => other.place < place && other.chips <= chips)
    ? { kind: 'went-out' }
    : null;
}

function tieBreakOf(
  own: Place,
  { places, hands, played }: Omit<FinalResult, 'id'>,
): TieBreak | null {
  if (hands === undefined || played === undefined) return byLasting(own, places);
  const { outIn, chips } = own;
  if (outIn && outIn > hands) return { kind: 'out-in-play-off-hand', hand: outIn - hands };
  if (outIn && chips === 0) return { kind: 'out-in-hand', hand: outIn };
  if (played <= hands) return chips === 0 ? byLasting(own, places) : null;
  if (outIn) return { kind: 'missed-play-off' };
  const isShared = places.some((other) => other !== own && other.place === own.place);
  return { kind: isShared ? 'level-in-play-off' : 'won-play-off' };
}

/** The final table's result, less anyone since found to be overdrawn, staff, or a duplicate. */
export function finalPlaces({ prizes: { final }, guests }: Evening): FinalPlace[] | null {
  if (!final) return null;
  const placed = new Set<Guest>();
  const eligible = final.places.filter((place) => {
    const guest = guests.get(place.guest);
    return !isOverdrawn(guest) && !guest.role && !placed.has(guest) && placed.add(guest);
  });
  return eligible.map((own) => ({
    id: guests.idOf(own.guest),
    name: guests.distinctName(guests.get(own.guest)),
    place: 1 + eligible.filter((other) => other.place < own.place).length,
    chips: own.chips,
    decidedBy: tieBreakOf(own, final),
  }));
}

/** The places in the final that is on the table, or else in the last final's result. */
export function latestPlaces(evening: Evening): Omit<FinalPlace, 'name'>[] {
  const { table } = evening;
  const standing = finalStanding(table);
  if (!table || !standing) return finalPlaces(evening) ?? [];
  const places = placesAt(table, standing);
  const final = { places, hands: table.final?.hands, played: standing.played };
  return places.map((own) => ({
    ...pick(own, 'place', 'chips'),
    id: evening.guests.idOf(own.guest),
    decidedBy: standing.over || own.outIn ? tieBreakOf(own, final) : null,
  }));
}
