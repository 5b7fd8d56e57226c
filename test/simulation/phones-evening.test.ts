import { expect, test, vi } from 'vitest';
import { Scoreboard } from '../../electron/app/phones/scoreboard.ts';
import { EveningWriter } from '../../electron/evening/writer.ts';
import { sampled } from '../support/samples.ts';
import { addCounts } from './evening.ts';
import { noPhoneCounts, PHONE_COUNTS, simulatePhonesEvening } from './phones-evening.ts';

/** One short evening has these. The full sample has everything that is counted. */
const COMMON = ['bets', 'betsRefused', 'lateBets', 'crowdRounds', 'namesTyped', 'statements'];

sampled(
  'phones have the model’s chips and points, through every kind of mishap',
  { small: 1, full: 24 },
  async (cases) => {
    const counts = noPhoneCounts();
    for (let seed = 1; seed <= cases; seed++)
      addCounts(counts, await simulatePhonesEvening(seed, cases > 1 ? 250 : 100));
    for (const name of cases > 1 ? PHONE_COUNTS : COMMON)
      expect(counts[name], name).toBeGreaterThan(0);
  },
);

async function evenings() {
  for (const seed of [2, 9, 1, 3, 5, 6]) await simulatePhonesEvening(seed, 250);
}

test(
  'points that do not follow an undo are caught',
  { tags: ['slow'] },
  async ({ onTestFinished }) => {
    const { update } = Scoreboard.prototype;
    const kept = vi.spyOn(Scoreboard.prototype, 'update').mockImplementation(function (...args) {
      const [before, { byGuest }] = [this.standings, this];
      const total = (standings) => standings.reduce((sum, { points }) => sum + points, 0);
      const more = update.apply(this, args);
      if (total(this.standings) < total(before))
        Object.assign(this, { standings: before, byGuest });
      return more;
    });
    onTestFinished(() => kept.mockRestore());
    await expect(evenings()).rejects.toThrow(/has \d+ points, and the model says/);
  },
);

test(
  'a stake that is acknowledged and not put on is caught',
  { tags: ['slow'] },
  async ({ onTestFinished }) => {
    const { apply } = EveningWriter.prototype;
    const forgetful = vi
      .spyOn(EveningWriter.prototype, 'apply')
      .mockImplementation(function (command, options) {
        const isBatch = command.type === 'stake' && command.bets.length > 3;
        return apply.call(
          this,
          isBatch ? { ...command, bets: command.bets.slice(0, -1) } : command,
          options,
        );
      });
    onTestFinished(() => forgetful.mockRestore());
    await expect(evenings()).rejects.toThrow(/on the felt, and the model says/);
  },
);
