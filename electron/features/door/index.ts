// Checking guests in, alone or by the party.
import type { Feature } from '../../core/feature.ts';
import { STARTING_CHIPS } from '../../core/guests/listing.ts';
import { DEALER_OR_DESK } from '../../core/permissions.ts';
import {
  checkIn,
  checkInWalkIn,
  everybodyHere,
  listArrivals,
  nameGuest,
  partyOf,
  takeBackCheckIn,
} from './arrivals.ts';

const AT_THE_DOOR = { from: DEALER_OR_DESK, pin: 'door' } as const;

export const door = {
  commands: {
    'check-in': { ...AT_THE_DOOR, decide: checkIn },
    'take-back-check-in': { ...AT_THE_DOOR, decide: takeBackCheckIn },
    'check-in-walk-in': { ...AT_THE_DOOR, onStatement: STARTING_CHIPS, decide: checkInWalkIn },
    'name-guest': { ...AT_THE_DOOR, decide: nameGuest },
  },
  questions: {
    arrivals: { from: DEALER_OR_DESK, dependsOn: ['guests', 'chips'], answer: listArrivals },
    party: { from: DEALER_OR_DESK, dependsOn: ['guests', 'chips'], answer: partyOf },
  },
  warnings: { everybodyHere },
} satisfies Feature;
