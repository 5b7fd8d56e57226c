// Where everything lies on the layout, seen lengthways and measured in cells: the zeros at the left, 3 at the top
// left of the numbers, and the dozens and even chances below them. Each page stretches or turns this to fit.
import {
  isOutside,
  isZero,
  kindOf,
  PLACES,
  pocketsOf,
  type Place,
  type Wheel,
} from '../../../electron/contract/roulette/rules.ts';

export interface Point {
  readonly x: number;
  readonly y: number;
}

export interface Cell extends Point {
  readonly place: Place;
  readonly width: number;
  readonly height: number;
}

export const LAYOUT = { width: 14, height: 5 } as const;

/** The numbers end here, and a bet on a whole row lies on this line. */
const NUMBERS_HEIGHT = 3;
const EVEN_CHANCES = ['low', 'even', 'red', 'black', 'odd', 'high'];

function cellOf(wheel: Wheel, place: Place): Cell {
  const [kind, first] = [kindOf(place), Number(pocketsOf(place)[0])];
  if (kind === 'even-chance')
    return { place, x: 1 + 2 * EVEN_CHANCES.indexOf(place), y: 4, width: 2, height: 1 };
  if (kind === 'dozen') return { place, x: 1 + (first - 1) / 3, y: 3, width: 4, height: 1 };
  if (kind === 'column') return { place, x: 13, y: 3 - first, width: 1, height: 1 };
  if (first > 0)
    return { place, x: Math.ceil(first / 3), y: 2 - ((first - 1) % 3), width: 1, height: 1 };
  const height = wheel === 'single-zero' ? 3 : 1.5;
  return { place, x: 0, y: place === '0' ? 3 - height : 0, width: 1, height };
}

/** The places that are printed on the felt. The rest lie on the lines between them. */
export const cellsOn = (wheel: Wheel): Cell[] =>
  [...PLACES[wheel]]
    .filter((place) => isOutside(place) || kindOf(place) === 'straight')
    .map((place) => cellOf(wheel, place));

/** Where a chip on a place lies: in the middle of what its cells have in common. */
export function spotOf(wheel: Wheel, place: Place): Point {
  const pockets = pocketsOf(place);
  const cells = (isOutside(place) ? [place] : pockets).map((each) => cellOf(wheel, each));
  const middle = (starts: number[], ends: number[]): number =>
    (Math.max(...starts) + Math.min(...ends)) / 2;
  const isWholeRows =
    !isOutside(place) &&
    pockets.filter((pocket) => !isZero(pocket)).length % 3 === 0 &&
    pockets.length > 2;
  return {
    x: middle(
      cells.map(({ x }) => x),
      cells.map(({ x, width }) => x + width),
    ),
    y: isWholeRows
      ? NUMBERS_HEIGHT
      : middle(
          cells.map(({ y }) => y),
          cells.map(({ y, height }) => y + height),
        ),
  };
}

/** A touch this near a line, in cells, is meant for the bet that lies on it. */
const ON_THE_LINE = 0.24;

/** Gives the place that a touch at this point means, or `null` off the layout. */
export function placeAt(wheel: Wheel, { x, y }: Point): Place | null {
  const cell = cellsOn(wheel).find(
    (each) => x >= each.x && x <= each.x + each.width && y >= each.y && y <= each.y + each.height,
  );
  const nearest = [...PLACES[wheel]]
    .filter((place) => !isOutside(place) && kindOf(place) !== 'straight')
    .map((place) => ({ place, spot: spotOf(wheel, place) }))
    // A split has the whole middle of its line, and a corner only its point.
    .filter(({ spot }) =>
      [
        [spot.x, x],
        [spot.y, y],
      ].every(
        ([at = 0, touch = 0]) =>
          Math.abs(at - touch) <= (Number.isInteger(at) ? ON_THE_LINE : 0.5 - ON_THE_LINE),
      ),
    )
    .sort(
      (a, b) => Math.hypot(a.spot.x - x, a.spot.y - y) - Math.hypot(b.spot.x - x, b.spot.y - y),
    );
  return nearest[0]?.place ?? cell?.place ?? null;
}
