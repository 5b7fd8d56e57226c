import { parentPort, workerData } from 'node:worker_threads';
import { addCounts, noCounts, simulateEvening, stepsFor } from './evening.ts';
import { LIVE_STEPS, noLiveCounts, simulateLiveEvening } from './live-evening.ts';
import { noPhoneCounts, simulatePhonesEvening } from './phones-evening.ts';

/** A live command is applied on every laptop, so there are fewer of them. */
const LIVE_SHARE = 0.2;
const PHONES_SHARE = 0.2;

const { firstSeed, stride, commands } = workerData;
const apart = { ...noCounts(), evenings: 0 };
for (let seed = firstSeed; apart.commands < commands; seed += stride)
  addCounts(apart, { ...simulateEvening(seed, stepsFor(seed)), evenings: 1 });
const live = { ...noLiveCounts(), evenings: 0 };
for (let seed = firstSeed; live.commands < LIVE_SHARE * commands; seed += stride)
  addCounts(live, { ...(await simulateLiveEvening(seed, LIVE_STEPS)), evenings: 1 });
const phones = { ...noPhoneCounts(), evenings: 0 };
for (let seed = firstSeed; phones.commands < PHONES_SHARE * commands; seed += stride)
  addCounts(phones, { ...(await simulatePhonesEvening(seed, stepsFor(seed))), evenings: 1 });
parentPort.postMessage({ apart, live, phones });
