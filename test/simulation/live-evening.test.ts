import { expect, test, vi } from 'vitest';
import { EveningWriter } from '../../electron/evening/writer.ts';
import { sampled } from '../support/samples.ts';
import { addCounts } from './evening.ts';
import { LIVE_STEPS, noLiveCounts, simulateLiveEvening } from './live-evening.ts';

const RARE = ['finals', 'choices'];

sampled(
  'live laptops come to the model’s totals through every kind of fault, and spend no chip twice',
  { small: 1, full: 12 },
  async (cases) => {
    const counts = noLiveCounts();
    for (let seed = 0; seed < cases; seed++)
      addCounts(counts, await simulateLiveEvening(seed, LIVE_STEPS));
    for (const [name, count] of Object.entries(counts))
      if (!RARE.includes(name)) expect(count, name).toBeGreaterThanOrEqual(Math.floor(cases / 4));
    expect(counts.fetched).toBeGreaterThan(cases);
  },
);

test('one seed gives one live evening', { tags: ['slow'] }, async () => {
  expect(await simulateLiveEvening(5, 200)).toEqual(await simulateLiveEvening(5, 200));
});

test(
  'laptops that ignore holds are caught overdrawing a guest',
  { tags: ['slow'] },
  async ({ onTestFinished }) => {
    const { apply } = EveningWriter.prototype;
    const heedless = vi
      .spyOn(EveningWriter.prototype, 'apply')
      .mockImplementation(function (command, options) {
        return apply.call(this, command, { ...options, anyway: true });
      });
    onTestFinished(() => heedless.mockRestore());
    // Not every evening has a guest who bets all their chips at two tables.
    const evenings = async () => {
      for (let seed = 0; seed < 30; seed++) await simulateLiveEvening(seed, LIVE_STEPS);
    };
    await expect(evenings()).rejects.toThrow('is overdrawn on laptop');
  },
);
