import { parentPort, workerData } from 'node:worker_threads';
import { addCounts, noCounts, simulateEvening, stepsFor } from './evening.ts';

const { firstSeed, stride, commands } = workerData;
const counts = { ...noCounts(), evenings: 0 };
for (let seed = firstSeed; counts.commands < commands; seed += stride) {
  addCounts(counts, { ...simulateEvening(seed, stepsFor(seed)), evenings: 1 });
}
parentPort.postMessage(counts);
