import { expect, test } from 'vitest';
import { dealerScreen, projectorPlacement } from '../../electron/shell/placement.ts';

function screen(id, x, width, height, internal = false) {
  const bounds = { x, y: 0, width, height };
  return { id, internal, bounds, workArea: bounds };
}
const laptop = screen(1, 0, 1280, 720, true);
const wall = screen(2, 1280, 1920, 1080);

test('the projector fills the display that the dealer is not using', () => {
  expect(projectorPlacement([wall, laptop], laptop)).toEqual({
    fullScreen: true,
    bounds: wall.bounds,
  });
});

test('the dealer keeps the laptop even when the projector is the main display', () => {
  expect(dealerScreen([wall, laptop], wall)).toBe(laptop);
});

test.each([
  ['one display', [laptop]],
  ['a mirrored pair', [laptop, screen(3, 0, 1024, 768)]],
])('with %s the projector is an ordinary window', (_name, screens) => {
  expect(projectorPlacement(screens, laptop)).toEqual({
    fullScreen: false,
    bounds: { x: 256, y: 144, width: 768, height: 432 },
  });
});
