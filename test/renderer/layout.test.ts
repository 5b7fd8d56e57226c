import { expect, test } from 'vitest';
import { aspectOf } from '../../renderer/projector/table/layout.ts';

test.each([
  [1024, 768, 4 / 3],
  [0, 0, 16 / 9],
  [800, 0, 16 / 9],
  [0, 600, 16 / 9],
])('the felt has a shape in a window of %i by %i', (width, height, aspect) => {
  expect(aspectOf(width, height)).toBe(aspect);
});
