import { parentPort, workerData } from 'node:worker_threads';
import { addCounts, noCounts, simulateEvening, stepsFor } from './evening.ts';
import { LIVE_STEPS, noLiveCounts, simulateLiveEvening } from './live-evening.ts';
import { noLivePhoneCounts, simulateLivePhonesEvening } from './live-phones-evening.ts';
import { noPhoneCounts, simulatePhonesEvening } from './phones-evening.ts';
import { noRoomCounts, ROOM_STEPS, simulateRoomEvening } from './room-evening.ts';
import { noStaffCounts, simulateStaffEvening, STAFF_STEPS } from './staff-evening.ts';

/** A live command is applied on every laptop, so there are fewer of them. */
const LIVE_SHARE = 0.2;
const ROOM_SHARE = 0.03;
const STAFF_SHARE = 0.03;
const PHONES_SHARE = 0.2;
const LIVE_PHONES_SHARE = 0.05;
const MOST_FAILURES = 20;

const { firstSeed, stride, commands } = workerData;
let failures = 0;

/** It goes on after a failure, so that one long run finds them all. */
async function soak(counts, share, simulate) {
  const total = { ...counts, evenings: 0 };
  for (let seed = firstSeed; total.commands < share * commands; seed += stride) {
    try {
      addCounts(total, { ...(await simulate(seed)), evenings: 1 });
    } catch (error) {
      parentPort.postMessage({ failure: error.stack });
      // A replay asks for one command, and so for one evening.
      total.commands++;
      if (++failures >= MOST_FAILURES) break;
    }
  }
  return total;
}

parentPort.postMessage({
  apart: await soak(noCounts(), 1, (seed) => simulateEvening(seed, stepsFor(seed))),
  live: await soak(noLiveCounts(), LIVE_SHARE, (seed) => simulateLiveEvening(seed, LIVE_STEPS)),
  room: await soak(noRoomCounts(), ROOM_SHARE, (seed) => simulateRoomEvening(seed, ROOM_STEPS)),
  staff: await soak(noStaffCounts(), STAFF_SHARE, (seed) =>
    simulateStaffEvening(seed, STAFF_STEPS),
  ),
  livePhones: await soak(noLivePhoneCounts(), LIVE_PHONES_SHARE, (seed) =>
    simulateLivePhonesEvening(seed, LIVE_STEPS),
  ),
  phones: await soak(noPhoneCounts(), PHONES_SHARE, (seed) =>
    simulatePhonesEvening(seed, stepsFor(seed)),
  ),
});
