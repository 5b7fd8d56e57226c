import { expect, test } from 'vitest';
import { PLACES } from '../../electron/games/roulette/places.ts';
import { WHEELS } from '../../electron/games/roulette/wheel.ts';
import { placeAt, spotOf } from '../../renderer/ui/roulette/layout.ts';

test.each(WHEELS)('a touch on any bet’s own spot on a %s layout means that bet', (wheel) => {
  const places = [...PLACES[wheel]];
  expect(places.map((place) => placeAt(wheel, spotOf(wheel, place)))).toEqual(places);
});

test.each([
  [6.5, 1.5, '17'],
  [6.7, 1.3, '17'],
  [6.9, 1.6, '17-20'],
  [6.5, 1.1, '17-18'],
  [6.1, 1.9, '13-14-16-17'],
  [6.5, 3.1, '16-17-18'],
  [7.1, 2.9, '16-17-18-19-20-21'],
  [6.5, 3.5, 'dozen-2'],
  [13.5, 2.5, 'column-1'],
  [0.5, 4.5, null],
])('a touch at %d, %d means %s', (x, y, place) => {
  expect(placeAt('single-zero', { x, y })).toBe(place);
});
