import fc from 'fast-check';
import { expect, test } from 'vitest';
import { reuseUnchanged } from '../../renderer/ui/views.ts';

// Few keys and values, so that two views often have parts in common.
const { view } = fc.letrec((tie) => ({
  view: fc.oneof(
    { maxDepth: 3 },
    fc.constantFrom(null, 0, 1, '', false),
    fc.array(tie('view'), { maxLength: 2 }),
    fc.dictionary(fc.constantFrom('0', 'bet', 'length'), tie('view'), { noNullPrototype: true }),
  ),
}));

test('a view says the same whatever came before it, and the one before is left alone', () => {
  fc.assert(
    fc.property(view, view, (before, now) => {
      const kept = structuredClone(before);
      expect(reuseUnchanged(before, now)).toStrictEqual(now);
      expect(before).toStrictEqual(kept);
      expect(reuseUnchanged(before, kept)).toBe(before);
    }),
    { seed: 7, numRuns: 3000 },
  );
});

test('a bet at one box leaves the other boxes as they were', () => {
  const before = { boxes: [{ bet: 25 }, { bet: 50 }] };
  const { boxes } = reuseUnchanged(before, { boxes: [{ bet: 25 }, { bet: 75 }] });
  expect(boxes[0]).toBe(before.boxes[0]);
  expect(boxes[1]).toEqual({ bet: 75 });
});
