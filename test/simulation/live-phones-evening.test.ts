import { expect, test } from 'vitest';
import { addCounts } from './evening.ts';
import { noLivePhoneCounts, simulateLivePhonesEvening } from './live-phones-evening.ts';

const CROSSINGS = [
  'crowdRounds',
  'roomRounds',
  'roomSpins',
  'answers',
  'betsFetched',
  'betsHeldElsewhere',
  'byTakeOver',
  'restores',
];

test(
  'live laptops come to the model’s totals with the crowd playing for chips',
  { tags: ['slow'] },
  async () => {
    const counts = noLivePhoneCounts();
    for (const seed of [0, 1, 3, 5, 7, 9, 11])
      addCounts(counts, await simulateLivePhonesEvening(seed, 250));
    for (const name of CROSSINGS) expect(counts[name], name).toBeGreaterThan(0);
  },
);
