import { expect, test } from 'vitest';
import { PLACES, pocketsOf, isOutside, WHEELS } from '../../electron/contract/roulette/rules.ts';
import { resultLines } from '../../renderer/dealer/table/roulette/bet-lines.ts';
import { placeBeside, typedPlace } from '../../renderer/dealer/table/roulette/find-place.ts';

const DIRECTIONS = [
  { x: 1, y: 0 },
  { x: -1, y: 0 },
  { x: 0, y: 1 },
  { x: 0, y: -1 },
];

test.each(WHEELS)('the arrows reach every place on a %s layout', (wheel) => {
  const reached = new Set(['17']);
  for (const place of reached)
    for (const direction of DIRECTIONS) reached.add(placeBeside(wheel, place, direction));
  expect(reached).toEqual(PLACES[wheel]);
});

test.each(WHEELS)('every place on a %s layout can be typed', (wheel) => {
  for (const place of PLACES[wheel]) {
    const typed = isOutside(place) ? place : pocketsOf(place).toReversed().join(' ');
    expect(typedPlace(wheel, typed)).toBe(place);
  }
});

test.each([
  ['b', 'black'],
  ['d2', 'dozen-2'],
  ['13-15', '13-14-15'],
  ['17 13', '13-14-16-17'],
  ['13-18', '13-14-15-16-17-18'],
  ['', null],
  ['37', null],
  ['00', null],
  ['3 4', null],
  ['17 17', null],
  ['d4', null],
  ['x17', null],
])('"%s" is read as %s', (typed, place) => {
  expect(typedPlace('single-zero', typed)).toBe(place);
});

test('a box spells out its best results, and adds up the rest', () => {
  const spin = { wheel: 'single-zero', halfBack: true, pocket: '0' };
  expect(resultLines(spin, { 5: 25, red: 25, '0-1': 25, 6: 50 })).toEqual([
    ['Split pays 17 to 1', '+425'],
    ['Red loses half', '−12'],
    ['2 more bets', '−75'],
  ]);
});
