// Files from before there were records, as the release that wrote them left them.
import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { auditOf } from '../support/casino.ts';
import { chips, laptopWith, mergeInto, savedBy } from '../support/laptops.ts';

const file = (name) => readFileSync(`test/fixtures/releases/database-6/crossed/${name}.sevenboxes`);

function merged(first, ...rest) {
  const casino = laptopWith(file(first), { seed: 70 });
  for (const name of rest) mergeInto(casino, file(name));
  expect(auditOf(casino.restart()).differences).toEqual([]);
  return casino;
}

test('a table that was brought up to date gives all of its play', () => {
  expect(chips(merged('start', 'brought-up-to-date'))).toEqual({ Ada: 1500, Ben: 1100, Cy: 1000 });
});

test.each([
  ['start', 'first-history', 'second-history'],
  ['start', 'second-history', 'first-history', 'second-history'],
  ['first-history', 'second-history'],
])('both histories of a restored table count: %s, %s, %s', (...names) => {
  expect(chips(merged(...names))).toEqual({ Ada: 1100, Ben: 1200, Cy: 700 });
});

test.each([
  ['counted-at-1', 'counted-at-2'],
  ['counted-at-2', 'counted-at-1'],
  ['counted-and-merged', 'counted-at-2'],
  ['counted-at-2', 'counted-and-merged', 'counted-at-1'],
])('a count on two laptops counts once, and no edit is lost: %s, %s', (...names) => {
  const casino = merged(...names);
  expect(chips(casino).Ada).toBe(1300);
  expect(casino.guest('Benedict').team).toBe('Red');
  expect(casino.guest('Cy')).toMatchObject({ team: 'Blue', projectorName: 'Ace' });
});

test('a count that was added twice is put right on opening, and History says so', () => {
  const casino = merged('counted-and-merged');
  expect(chips(casino).Ada).toBe(1300);
  expect(casino.ask('notes', { limit: 9 }).rows.map(({ words }) => words)).toContain(
    'Ada’s final count had been added twice, and now counts once',
  );
});

test('an older file is no news to a laptop that has had it by another route', () => {
  const casino = merged('start');
  mergeInto(casino, savedBy(merged('second-history')));
  expect(mergeInto(casino, file('second-history'))).toMatch('nothing new');
});
