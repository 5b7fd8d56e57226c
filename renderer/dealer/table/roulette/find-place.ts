// How the keyboard finds a place on the layout: by the arrows, or by what is typed.
import {
  placeCovering,
  PLACES,
  type Place,
  type Wheel,
} from '../../../../electron/contract/roulette/rules.ts';
import { cellsOn, spotOf, type Point } from '../../../ui/roulette/layout.ts';

/** Gives the nearest place in a direction. A wide cell is in line with everything that lies above it. */
export function placeBeside(wheel: Wheel, from: Place, direction: Point): Place {
  const start = spotOf(wheel, from);
  const cells = new Map(cellsOn(wheel).map((cell) => [cell.place, cell]));
  const ahead = [...PLACES[wheel]].flatMap((place) => {
    const { x, y } = spotOf(wheel, place);
    const { width = 0, height = 0 } = cells.get(place) ?? {};
    const along = (x - start.x) * direction.x + (y - start.y) * direction.y;
    const [aside, breadth] = direction.x ? [y - start.y, height] : [x - start.x, width];
    const offLine = Math.max(0, Math.abs(aside) - (breadth > 1 ? breadth / 2 : 0));
    return along > 0 && offLine <= 1
      ? { place, cost: along + 10 * offLine + Math.abs(aside) / 10 }
      : [];
  });
  return ahead.sort((a, b) => a.cost - b.cost)[0]?.place ?? from;
}

const EVEN_CHANCES = ['red', 'black', 'odd', 'even', 'low', 'high'];

/** Reads "17", "17 20", "13-18", "red" or "r", and "d2" or "column 3". */
export function typedPlace(wheel: Wheel, typed: string): Place | null {
  const [, word = '', rest = ''] = /^([a-z]*)(.*)$/.exec(typed.trim()) ?? [];
  const numbers: string[] = rest.match(/\d+/g) ?? [];
  if (word) {
    const names = numbers.length > 0 ? ['dozen', 'column'] : EVEN_CHANCES;
    const place = [names.find((name) => name.startsWith(word)), ...numbers].join('-');
    return PLACES[wheel].has(place) ? place : null;
  }
  const exact = placeCovering(wheel, numbers);
  if (exact || numbers.length !== 2) return exact;
  // Two numbers that do not touch may be the ends of a street, a corner or a six line.
  const [first, last] = numbers.sort((a, b) => Number(a) - Number(b));
  return (
    [...PLACES[wheel]].find(
      (place) => place.startsWith(`${first}-`) && place.endsWith(`-${last}`),
    ) ?? null
  );
}
