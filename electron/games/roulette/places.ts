// The places on the layout where a chip can go. The layout has twelve rows of three, from 1 2 3.
import { colourOf, type Pocket, type Wheel } from './wheel.ts';

/** An outside bet by its name, such as "red" or "dozen-2"; or numbers in order, joined by hyphens, such as "17-20". */
export type Place = string;

export type PlaceKind =
  | 'straight'
  | 'split'
  | 'street'
  | 'corner'
  | 'five-numbers'
  | 'six-line'
  | 'dozen'
  | 'column'
  | 'even-chance';

const NUMBERS = Array.from({ length: 36 }, (_, at) => at + 1);
const pocketsWhere = (holds: (number: number) => boolean): Pocket[] =>
  NUMBERS.filter(holds).map(String);

const OUTSIDE = new Map<Place, readonly Pocket[]>([
  ['low', pocketsWhere((number) => number <= 18)],
  ['even', pocketsWhere((number) => number % 2 === 0)],
  ['red', pocketsWhere((number) => colourOf(String(number)) === 'red')],
  ['black', pocketsWhere((number) => colourOf(String(number)) === 'black')],
  ['odd', pocketsWhere((number) => number % 2 === 1)],
  ['high', pocketsWhere((number) => number > 18)],
  ...[1, 2, 3].flatMap((third): [Place, Pocket[]][] => [
    [`dozen-${third}`, pocketsWhere((number) => Math.ceil(number / 12) === third)],
    [`column-${third}`, pocketsWhere((number) => number % 3 === third % 3)],
  ]),
]);

/** Each shape of inside bet, as steps from its lowest number, with the columns in which that number can lie. */
const SHAPES = [
  { steps: [0], columns: [1, 2, 3] },
  { steps: [0, 1], columns: [1, 2] },
  { steps: [0, 3], columns: [1, 2, 3] },
  { steps: [0, 1, 2], columns: [1] },
  { steps: [0, 1, 3, 4], columns: [1, 2] },
  { steps: [0, 1, 2, 3, 4, 5], columns: [1] },
];

const INSIDE = SHAPES.flatMap(({ steps, columns }) =>
  NUMBERS.filter((lowest) => columns.includes(((lowest - 1) % 3) + 1))
    .map((lowest) => steps.map((step) => lowest + step))
    .filter((numbers) => numbers.every((number) => number <= 36))
    .map((numbers) => numbers.join('-')),
);

const layoutWith = (zeros: string): ReadonlySet<Place> =>
  new Set([...zeros.split(' '), ...INSIDE, ...OUTSIDE.keys()]);

export const PLACES: Readonly<Record<Wheel, ReadonlySet<Place>>> = {
  'single-zero': layoutWith('0 0-1 0-2 0-3 0-1-2 0-2-3 0-1-2-3'),
  'double-zero': layoutWith('0 00 0-00 0-1 0-2 00-2 00-3 0-1-2 0-00-2 00-2-3 0-00-1-2-3'),
};

export const isOutside = (place: Place): boolean => OUTSIDE.has(place);

export const pocketsOf = (place: Place): readonly Pocket[] =>
  OUTSIDE.get(place) ?? place.split('-');

const INSIDE_KINDS = ['straight', 'split', 'street', 'corner', 'five-numbers', 'six-line'] as const;

export const kindOf = (place: Place): PlaceKind =>
  INSIDE_KINDS[pocketsOf(place).length - 1] ??
  (['dozen', 'column'] as const).find((kind) => place.startsWith(kind)) ??
  'even-chance';

/** Gives the place that covers just these pockets, in whatever order they come, if the wheel's layout has one. */
export function placeCovering(wheel: Wheel, pockets: readonly Pocket[]): Place | null {
  const place = [...pockets].sort((a, b) => Number(a) - Number(b) || a.length - b.length).join('-');
  return PLACES[wheel].has(place) ? place : null;
}
