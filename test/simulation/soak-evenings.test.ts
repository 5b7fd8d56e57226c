import { expect, test } from 'vitest';
import { SOAK_EVENINGS } from './soak-evenings.ts';

/** The second has roulette. */
const SEEDS = [0, 1];

test.for(Object.keys(SOAK_EVENINGS))(
  'the soak’s evenings run to their end: %s',
  { tags: ['slow'] },
  async (kind) => {
    for (const seed of SEEDS)
      expect((await SOAK_EVENINGS[kind].simulate(seed)).commands).toBeGreaterThan(50);
  },
);
