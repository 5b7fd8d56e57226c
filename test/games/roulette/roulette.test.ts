import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import {
  betsFoul,
  chipThatFits,
  mostOn,
  withChips,
} from '../../../electron/games/roulette/limits.ts';
import { netOfBet, stakedOn } from '../../../electron/games/roulette/payout.ts';
import {
  kindOf,
  placeCovering,
  PLACES,
  pocketsOf,
} from '../../../electron/games/roulette/places.ts';
import { colourOf, POCKETS, WHEELS } from '../../../electron/games/roulette/wheel.ts';

const EVEN_CHANCES = ['red', 'black', 'odd', 'even', 'low', 'high'];

describe.each([
  ['single-zero', 37, { straight: 37, split: 60, street: 14, corner: 23 }, [1, 37], [1, 74]],
  [
    'double-zero',
    38,
    { straight: 38, split: 62, street: 15, corner: 22, 'five-numbers': 1 },
    [1, 19],
    [1, 38],
  ],
])('a %s wheel', (wheel, pockets, insideBets, edge, edgeWithHalfBack) => {
  test('has each number once, and no two of a colour side by side', () => {
    const numbers = Array.from({ length: 37 }, (_, number) => String(number));
    expect(POCKETS[wheel].toSorted()).toEqual([...numbers, '00'].slice(0, pockets).toSorted());
    const colours = POCKETS[wheel].map(colourOf);
    expect(colours.filter((colour, at) => colour === colours.at(at - 1))).toEqual([]);
  });

  test('has the published bets', () => {
    const counts = Object.entries(Object.groupBy(PLACES[wheel], kindOf)).map(([kind, all]) => [
      kind,
      all.length,
    ]);
    expect(Object.fromEntries(counts)).toEqual({
      ...insideBets,
      'six-line': 11,
      dozen: 3,
      column: 3,
      'even-chance': 6,
    });
    expect(PLACES[wheel].size).toBe(pockets === 37 ? 157 : 161);
  });

  test.each([false, true])(
    'gives every bet its house edge over every number, with halfBack %s',
    (halfBack) => {
      for (const place of PLACES[wheel]) {
        const [lost, of] =
          place === '0-00-1-2-3'
            ? [3, 38]
            : halfBack && EVEN_CHANCES.includes(place)
              ? edgeWithHalfBack
              : edge;
        const net = POCKETS[wheel].reduce(
          (sum, pocket) => sum + netOfBet({ wheel, halfBack, pocket }, place, 100),
          0,
        );
        expect([place, -net * of]).toEqual([place, 100 * pockets * lost]);
      }
    },
  );

  test('joins only numbers that touch on the layout', () => {
    for (const place of [...PLACES[wheel]].filter((each) => /^[1-9]/.test(each))) {
      const cells = pocketsOf(place).map((pocket) => [
        Math.floor((pocket - 1) / 3),
        (pocket - 1) % 3,
      ]);
      const [rows, columns] = [0, 1].map(
        (axis) =>
          Math.max(...cells.map((cell) => cell[axis])) -
          Math.min(...cells.map((cell) => cell[axis])) +
          1,
      );
      expect([place, rows * columns, rows <= 2]).toEqual([place, cells.length, true]);
      expect(placeCovering(wheel, pocketsOf(place).toReversed())).toBe(place);
    }
  });
});

const USUAL = { wheel: 'single-zero', minBet: 25, maxBet: 500, limitsEachBet: true };

test('a bet on n numbers takes n/18 of the largest bet, unless the host lifts that', () => {
  const places = ['17', '17-20', '13-14-16-17', 'dozen-1', 'red'];
  expect(places.map((place) => mostOn(USUAL, place))).toEqual([27, 55, 111, 333, 500]);
  expect(mostOn({ ...USUAL, maxBet: 100 }, '17')).toBe(25);
  expect(mostOn({ ...USUAL, limitsEachBet: false }, '17')).toBe(500);
});

test.each([
  ['a chip that fits', {}, 'red', 100, 1000, 100],
  ['a small first chip', {}, 'red', 5, 1000, 25],
  ['a small second chip', { red: 25 }, 'red', 5, 1000, 5],
  ['a large chip on a number', {}, '17', 100, 1000, 25],
  ['a large chip on a corner', {}, '1-2-4-5', 500, 1000, 100],
  ['a second chip on a number', { 17: 25 }, '17', 25, 1000, 'place-is-full'],
  ['a chip past the spin’s limit', { red: 500 }, 'odd', 25, 1000, 'spin-is-full'],
  ['the last of a guest’s chips', { red: 25 }, 'odd', 25, 40, 'too-few-chips'],
  ['all of a guest’s few chips', {}, 'odd', 25, 10, 10],
  ['a guest with no chips', {}, 'odd', 25, 0, 'too-few-chips'],
  ['the other wheel’s bet', {}, '00', 25, 1000, 'no-such-place'],
])('%s', (_, down, place, value, owned, added) => {
  expect(chipThatFits(USUAL, down, place, value, owned)).toBe(added);
});

test('no run of taps breaks a limit', () => {
  const tap = fc.tuple(
    fc.constantFrom('0', '17', '17-20', 'dozen-1', 'red', 'odd'),
    fc.integer({ min: 1, max: 600 }),
  );
  fc.assert(
    fc.property(
      fc.constantFrom(...WHEELS),
      fc.integer({ min: 1, max: 100 }),
      fc.nat(700),
      fc.array(tap),
      (wheel, minBet, owned, taps) => {
        const limits = { ...USUAL, wheel, minBet };
        let places = {};
        for (const [place, value] of taps) {
          const added = chipThatFits(limits, places, place, value, owned);
          if (typeof added === 'number') places = withChips(places, place, added);
        }
        expect(betsFoul(limits, places, owned)).toBeNull();
        expect(stakedOn(places)).toBeLessThanOrEqual(Math.min(500, owned));
        expect(places['17'] ?? 0).toBeLessThanOrEqual(Math.max(27, minBet));
      },
    ),
    { seed: 1 },
  );
});
