import { expect, test } from 'vitest';
import { SoakTally } from './soak-tally.ts';

const SHARES = { often: { share: 1 }, seldom: { share: 0.2 } };
const seedsOf = (evenings) => evenings.map(({ kind, seed }) => `${kind} ${seed}`);

test('the kinds take turns until each has had its share', () => {
  const tally = new SoakTally(SHARES, 1000, 7);
  const evenings = [];
  for (let evening; (evening = tally.begin()); evenings.push(evening))
    tally.finish(evening, { commands: evening.kind === 'often' ? 300 : 100, rounds: 2 });
  expect(seedsOf(evenings).join()).toBe('often 7,seldom 7,often 8,seldom 8,often 9,often 10');
  expect(tally.kinds.map(({ counts }) => counts)).toEqual([
    { evenings: 4, commands: 1200, rounds: 8 },
    { evenings: 2, commands: 200, rounds: 4 },
  ]);
});

test('a replay is one evening of each kind, however many threads ask and whether or not it fails', () => {
  const tally = new SoakTally(SHARES, 1, 7);
  expect(seedsOf([tally.begin(), tally.begin()])).toEqual(['often 7', 'seldom 7']);
  expect(tally.begin()).toBeNull();
});

test('no commands are no evenings', () => {
  expect(new SoakTally(SHARES, 0, 7).begin()).toBeNull();
});
