import { colourOf, isZero, kindOf, pocketsOf, type Place, type Pocket } from './rules.ts';

type EvenChance = 'low' | 'even' | 'red' | 'black' | 'odd' | 'high';

/** One language's names for the places. */
interface PlaceNames {
  evenChance(place: EvenChance): string;
  column(number: string): string;
  range(first: string, last: string): string;
  list(pockets: readonly Pocket[]): string;
}

/** "Red", "13 to 24", "Column 2", "17 and 20", or "13, 14, 16 and 17". */
export function namePlace(place: Place, names: PlaceNames): string {
  const [kind, pockets] = [kindOf(place), pocketsOf(place)];
  const [first = '', last = ''] = [pockets[0], pockets[pockets.length - 1]];
  if (kind === 'even-chance') return names.evenChance(place as EvenChance);
  if (kind === 'column') return names.column(first);
  return kind === 'dozen' || kind === 'six-line' ? names.range(first, last) : names.list(pockets);
}

/** The host's screens, the history and the workbook are always in English. */
export const placeWords = (place: Place): string =>
  namePlace(place, {
    evenChance: (chance) => chance.charAt(0).toUpperCase() + chance.slice(1),
    column: (number) => `Column ${number}`,
    range: (first, last) => `${first} to ${last}`,
    list: (pockets) => pockets.join(', ').replace(/, (\d+)$/, ' and $1'),
  });

/** "17 black", "zero" or "double zero". */
export const pocketWithColour = (pocket: Pocket): string =>
  isZero(pocket) ? (pocket === '0' ? 'zero' : 'double zero') : `${pocket} ${colourOf(pocket)}`;
