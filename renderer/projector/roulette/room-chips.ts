// What the projector puts on the layout. A whole room covers every place, and the numbers must still be read.
import {
  isOutside,
  PLACES,
  pocketsOf,
  type ChipsByPlace,
  type Place,
  type Pocket,
  type Wheel,
} from '../../../electron/contract/roulette/rules.ts';

/** Beyond this many, the chips among the numbers become counters. */
const MOST_INSIDE = 16;

export const winningPlaces = (wheel: Wheel, pocket: Pocket | null): Place[] =>
  pocket === null ? [] : [...PLACES[wheel]].filter((place) => pocketsOf(place).includes(pocket));

/** A chip has room for four characters, so a room's 12,375 is printed as 12K. */
const rounded = (amount: number): number =>
  amount < 10_000 ? amount : Number(amount.toPrecision(amount < 1e5 || amount >= 1e6 ? 2 : 3));

/** Once there is a `pocket` the losing chips are gone, and none covers its number. */
export function roomChips(
  places: ChipsByPlace,
  pocket: Pocket | null,
): Record<'chips' | 'counters', ChipsByPlace> {
  const bets = Object.entries(places).filter(
    ([place]) => pocket === null || pocketsOf(place).includes(pocket),
  );
  const areSmall =
    pocket !== null || bets.filter(([place]) => !isOutside(place)).length > MOST_INSIDE;
  const [chips, counters]: [Record<Place, number>, Record<Place, number>] = [{}, {}];
  for (const [place, amount] of bets) {
    if (areSmall && !isOutside(place)) counters[place] = amount;
    else chips[place] = rounded(amount);
  }
  return { chips, counters };
}
