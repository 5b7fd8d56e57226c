import { expect, test, vi } from 'vitest';
import { Scoreboard } from '../../electron/app/phones/scoreboard.ts';
import { sampled } from '../support/samples.ts';
import { addCounts } from './evening.ts';
import { noPhoneCounts, simulatePhonesEvening } from './phones-evening.ts';

sampled(
  'phones have the model’s points, through every kind of mishap',
  { small: 1, full: 15 },
  async (cases) => {
    const counts = noPhoneCounts();
    for (let seed = 1; seed <= cases; seed++)
      addCounts(counts, await simulatePhonesEvening(seed, 300));
    for (const name of ['backs', 'votes', 'queued', 'marks', 'pointsChecked'])
      expect(counts[name], name).toBeGreaterThanOrEqual(cases);
  },
);

test(
  'points that do not follow an undo are caught',
  { tags: ['slow'] },
  async ({ onTestFinished }) => {
    const { update } = Scoreboard.prototype;
    const kept = vi.spyOn(Scoreboard.prototype, 'update').mockImplementation(function (unseen) {
      const before = this.standings;
      const total = (standings) => standings.reduce((sum, { points }) => sum + points, 0);
      const more = update.call(this, unseen);
      if (total(this.standings) < total(before)) this.standings = before;
      return more;
    });
    onTestFinished(() => kept.mockRestore());
    await expect(async () => {
      for (const seed of [1, 2, 3, 5]) await simulatePhonesEvening(seed, 300);
    }).rejects.toThrow(/has \d+ points, and the model says/);
  },
);
