import { expect, test, vi } from 'vitest';
import { GuestBook } from '../../electron/session/guest-book.ts';
import { addCounts, noCounts, simulateEvening, stepsFor } from './evening.ts';

test('simulated evenings keep their books, and recover, through every kind of mishap', () => {
  const seeds = Array.from({ length: 40 }, (_, seed) => seed);
  const counts = seeds
    .map((seed) => simulateEvening(seed, stepsFor(seed)))
    .reduce(addCounts, noCounts());
  for (const [name, count] of Object.entries(counts)) expect(count, name).toBeGreaterThan(20);
});

test('one seed gives one evening', () => {
  expect(simulateEvening(7, 200)).toEqual(simulateEvening(7, 200));
});

test('a chip that goes astray is caught, and the seed is printed', ({ onTestFinished }) => {
  const { after } = GuestBook.prototype;
  const leak = vi
    .spyOn(GuestBook.prototype, 'after')
    .mockImplementation(function (movements, guests) {
      return after.call(
        this,
        movements.filter(({ kind }) => kind !== 'payout'),
        guests,
      );
    });
  onTestFinished(() => leak.mockRestore());
  expect(() => simulateEvening(3, 300)).toThrow(/^Seed 3 failed at step \d+: the recovered state/);
});
