import { randomInt } from 'node:crypto';
import { v7 } from 'uuid';
import type { World } from './core/world.ts';

export const realWorld: World = {
  now: () => Date.now(),
  // Version 7 ids rise with time, so many new rows touch few pages of an index.
  newId: () => v7(),
  randomBelow: (limit) => randomInt(limit),
};
