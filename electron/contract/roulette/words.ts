import { colourOf, isZero, kindOf, pocketsOf, type Place, type Pocket } from './rules.ts';

const EVEN_CHANCES: Readonly<Record<Place, string>> = {
  low: 'Low',
  even: 'Even',
  red: 'Red',
  black: 'Black',
  odd: 'Odd',
  high: 'High',
};

/** "Red", "13 to 24", "Column 2", "17 and 20", or "13, 14, 16 and 17". */
export function placeWords(place: Place): string {
  const [kind, pockets] = [kindOf(place), pocketsOf(place)];
  if (kind === 'even-chance') return EVEN_CHANCES[place] ?? place;
  if (kind === 'column') return `Column ${pockets[0]}`;
  if (kind === 'dozen' || kind === 'six-line')
    return `${pockets[0]} to ${pockets[pockets.length - 1]}`;
  return pockets.join(', ').replace(/, (\d+)$/, ' and $1');
}

/** "17 black", "zero" or "double zero". */
export const pocketWithColour = (pocket: Pocket): string =>
  isZero(pocket) ? (pocket === '0' ? 'zero' : 'double zero') : `${pocket} ${colourOf(pocket)}`;
