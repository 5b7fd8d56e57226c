import { expect, test } from 'vitest';
import { SOAK_EVENINGS } from './soak-evenings.ts';

/** The second has roulette. */
const SEEDS = [0, 1];

/** The soak failed on each of these. */
const ONCE_FAILED = {
  Simulated: [1005, 834880749],
  'Whole apps': [834880796],
  'With staff': [120, 220],
  'With phones': [108, 117, 218, 834880728, 834880735, 834880799],
  'Live with phones': [101, 834880703, 834880723],
};

test.for(Object.keys(SOAK_EVENINGS))(
  'the soak’s evenings run to their end: %s',
  { tags: ['slow'] },
  async (kind) => {
    for (const seed of [...SEEDS, ...(ONCE_FAILED[kind] ?? [])])
      expect((await SOAK_EVENINGS[kind].simulate(seed)).commands).toBeGreaterThan(50);
  },
);
