// Phones and the projector share these names for roulette's places, bets and pockets.
import {
  colourOf,
  kindOf,
  type Place,
  type Pocket,
} from '../../../electron/contract/roulette/rules.ts';
import { namePlace } from '../../../electron/contract/roulette/words.ts';
import { listWords } from '../formats.ts';
import { m } from '../messages.ts';

/** "Red", "13 to 24", "Column 2" or "17 and 20". */
export const placeWords = (place: Place): string =>
  namePlace(place, {
    evenChance: (chance) => m.common_even_chance({ place: chance }),
    column: (number) => m.common_column({ number }),
    range: (first, last) => m.common_number_range({ first, last }),
    list: listWords,
  });

/** "Red", "Dozen 13 to 24" or "Split 17 and 20". */
export const betName = (place: Place): string =>
  m.common_bet_name({ kind: kindOf(place), place: placeWords(place) });

/** What is printed on the felt in a place's cell. */
export const cellWords = (place: Place): string =>
  kindOf(place) === 'column' ? '2:1' : placeWords(place);

/** "35 to 1". */
export const paysWords = (pays: number): string => m.common_odds({ wins: pays, stakes: 1 });

/** "Red", "Black", "Zero" or "Double zero". */
export function colourWords(pocket: Pocket): string {
  const colour = colourOf(pocket);
  if (colour !== 'green') return m.common_even_chance({ place: colour });
  return pocket === '0' ? m.common_zero() : m.common_double_zero();
}

/** "17, black", "Zero" or "Double zero". */
export function pocketWords(pocket: Pocket): string {
  const colour = colourOf(pocket);
  return colour === 'green' ? colourWords(pocket) : m.common_pocket({ pocket, colour });
}
