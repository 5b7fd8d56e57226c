// Each kind of evening in the soak, with how many commands it takes for each one of `--commands`.
import { simulateEvening, stepsFor } from './evening.ts';
import { LIVE_STEPS, simulateLiveEvening } from './live-evening.ts';
import { simulateLivePhonesEvening } from './live-phones-evening.ts';
import { simulatePhonesEvening } from './phones-evening.ts';
import { ROOM_STEPS, simulateRoomEvening } from './room-evening.ts';
import { simulateStaffEvening, STAFF_STEPS } from './staff-evening.ts';

export const SOAK_EVENINGS = {
  Simulated: { share: 1, simulate: (seed) => simulateEvening(seed, stepsFor(seed)) },
  Live: { share: 0.5, simulate: (seed) => simulateLiveEvening(seed, LIVE_STEPS) },
  'Whole apps': { share: 0.5, simulate: (seed) => simulateRoomEvening(seed, ROOM_STEPS) },
  'With staff': { share: 0.5, simulate: (seed) => simulateStaffEvening(seed, STAFF_STEPS) },
  'With phones': { share: 1, simulate: (seed) => simulatePhonesEvening(seed, stepsFor(seed)) },
  'Live with phones': {
    share: 0.5,
    simulate: (seed) => simulateLivePhonesEvening(seed, LIVE_STEPS),
  },
};
