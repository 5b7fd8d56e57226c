import { parentPort } from 'node:worker_threads';
import { SOAK_EVENINGS } from './soak-evenings.ts';

parentPort.on('message', async ({ kind, seed }) => {
  try {
    parentPort.postMessage({ counts: await SOAK_EVENINGS[kind].simulate(seed) });
  } catch (error) {
    parentPort.postMessage({ failure: error.stack });
  }
});
