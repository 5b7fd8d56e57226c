// Checking guests in, alone or by the party.
import type { Feature } from '../../core/feature.ts';
import { STARTING_CHIPS } from '../../core/guests/listing.ts';
import { DEALER_OR_DESK, DOOR_WORK } from '../../core/permissions.ts';
import {
  checkIn,
  checkInWalkIn,
  everybodyHere,
  isLastCheckIn,
  listArrivals,
  nameGuest,
  partyOf,
  takeBackCheckIn,
} from './arrivals.ts';

const AT_A_DOOR = [...DEALER_OR_DESK, 'door'] as const;
const AT_THE_DOOR = { from: AT_A_DOOR, ownWorkOf: DOOR_WORK, pin: 'door' } as const;

export const door = {
  commands: {
    'check-in': { ...AT_THE_DOOR, isEntry: true, decide: checkIn },
    'take-back-check-in': {
      ...AT_THE_DOOR,
      ownWorkIf: isLastCheckIn,
      impliesPresence: true,
      decide: takeBackCheckIn,
    },
    'check-in-walk-in': {
      ...AT_THE_DOOR,
      isEntry: true,
      onStatement: STARTING_CHIPS,
      decide: checkInWalkIn,
    },
    'name-guest': { ...AT_THE_DOOR, decide: nameGuest },
  },
  questions: {
    arrivals: { from: AT_A_DOOR, dependsOn: ['guests', 'chips'], answer: listArrivals },
    party: { from: AT_A_DOOR, dependsOn: ['guests', 'chips'], answer: partyOf },
  },
  warnings: { everybodyHere },
} satisfies Feature;

// What later features may use.
export { membersOfParty } from './arrivals.ts';
