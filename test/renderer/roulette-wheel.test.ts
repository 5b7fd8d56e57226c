import { describe, expect, test } from 'vitest';
import { POCKETS, WHEELS } from '../../electron/contract/roulette/rules.ts';
import { SPIN_MS } from '../../electron/contract/roulette/views.ts';
import {
  ballAt,
  RADII,
  spinKeyframes,
  wheelAngleAt,
} from '../../renderer/projector/roulette/ball-path.ts';
import { roomChips, winningPlaces } from '../../renderer/projector/roulette/room-chips.ts';
import { BOUNCES_MS, DROPS_MS, STOPS_MS } from '../../renderer/projector/spin-times.ts';

const degrees = (transform) => Number(/rotate\((.+?)deg/.exec(transform)[1]);

describe.each(WHEELS)('on the %s wheel', (wheel) => {
  const pockets = POCKETS[wheel];
  const throws = pockets.flatMap((pocket) =>
    [1, 2, 3, 4, 5].map((number) => ({ wheel, pocket, number })),
  );
  const pocketUnder = (ball, rotor) =>
    pockets.at(Math.round(((ball - rotor) * pockets.length) / 360) % pockets.length);

  test('the ball settles in the drawn pocket, and stays there, before the spin is paid', () => {
    expect(STOPS_MS).toBeLessThan(SPIN_MS);
    for (const thrown of throws) {
      const [rotor, ball] = ['wheel', 'ball'].map((part) => spinKeyframes(thrown)[part].transform);
      expect(pocketUnder(degrees(ball.at(-1)), degrees(rotor.at(-1)))).toBe(thrown.pocket);
      const { angle, radius } = ballAt(thrown, BOUNCES_MS.at(-1));
      expect(pocketUnder(angle, wheelAngleAt(BOUNCES_MS.at(-1)))).toBe(thrown.pocket);
      expect(radius).toBe(RADII.rest);
    }
  });

  test('the ball runs against the wheel, ever slower, and never jumps or leaves the bowl', () => {
    for (const thrown of throws) {
      const path = Array.from({ length: STOPS_MS / 20 }, (_, at) => ballAt(thrown, 20 * at));
      const steps = path.slice(1).map(({ angle }, at) => angle - path[at].angle);
      const run = steps.slice(0, DROPS_MS / 20 - 1);
      expect(run.every((step, at) => step < 0 && step > (run[at - 1] ?? -Infinity))).toBe(true);
      expect(Math.max(...steps.map(Math.abs))).toBeLessThan(15);
      expect(path.every(({ radius }) => radius >= RADII.rest && radius <= RADII.rim)).toBe(true);
    }
    expect(wheelAngleAt(1000)).toBeGreaterThan(0);
  });

  test('neither the wheel’s turning nor the start of the throw depends on the number', () => {
    const all = throws.map(spinKeyframes);
    expect(new Set(all.map((each) => each.wheel.transform.join())).size).toBe(1);
    expect(new Set(all.map((each) => each.ball.transform[0])).size).toBe(1);
  });
});

test('a number lights its own cell and the outside bets that it wins', () => {
  const cells = (pocket) =>
    winningPlaces('double-zero', pocket).filter((place) => !/^\d+-/.test(place));
  expect(cells('17').sort()).toEqual(['17', 'black', 'column-2', 'dozen-2', 'low', 'odd']);
  expect(cells('00')).toEqual(['00']);
  expect(cells(null)).toEqual([]);
});

test('at the results the losing chips are gone, and none covers the number', () => {
  expect(roomChips({ 17: 25, '17-18': 50, 18: 25, red: 100, black: 12_375 }, '17')).toEqual({
    chips: { black: 12_000 },
    counters: { 17: 25, '17-18': 50 },
  });
});

test('a whole room’s chips among the numbers become counters', () => {
  const numbers = Object.fromEntries(POCKETS['single-zero'].map((pocket) => [pocket, 25]));
  expect(roomChips({ ...numbers, red: 900 }, null)).toEqual({
    chips: { red: 900 },
    counters: numbers,
  });
});
