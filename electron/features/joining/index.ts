// Who each phone is: a listed guest by their code, or a typed name that staff confirm, match or remove.
import { z } from 'zod';
import { counted } from '../../contract/figures.ts';
import type { Feature } from '../../core/feature.ts';
import { STARTING_CHIPS } from '../../core/guests/listing.ts';
import { DEALER, DEALER_OR_DESK, DOOR_WORK } from '../../core/permissions.ts';
import { defineSummary } from '../../core/summary.ts';
import { warnIf } from '../../core/warnings.ts';
import { phonesView } from '../crowd/index.ts';
import { addNames, arrive, claimCard, correctName, disown } from './phones.ts';
import { confirmNames, matchName, removeName } from './typed-names.ts';

const JOINING_SUMMARIES = {
  disown: defineSummary(
    { guest: z.uuid() },
    (_, { name }) => `A phone that was playing as ${name} said “That is not me”`,
  ),
};

declare module '../../core/summary.ts' {
  interface SummariesByFeature {
    joining: typeof JOINING_SUMMARIES;
  }
}

const PHONE = { from: ['phone'], isUnstored: true } as const;

export const joining = {
  commands: {
    'add-names': { ...PHONE, onStatement: STARTING_CHIPS, decide: addNames },
    'correct-name': { ...PHONE, decide: correctName },
    arrive: { ...PHONE, impliesPresence: true, decide: arrive },
    'claim-card': { ...PHONE, decide: claimCard },
    disown: { ...PHONE, decide: disown },
    'confirm-names': {
      from: DEALER_OR_DESK,
      ownWorkOf: DOOR_WORK,
      pin: 'door',
      decide: confirmNames,
    },
    'match-name': { from: DEALER, ownWorkOf: DOOR_WORK, pin: 'door', decide: matchName },
    'remove-name': { from: DEALER, pin: 'door', decide: removeName },
  },
  summaries: JOINING_SUMMARIES,
  warnings: {
    namesConfirmed(evening) {
      const { waiting = 0 } = phonesView(evening) ?? {};
      return warnIf(
        waiting > 0,
        `${counted(waiting, 'typed name is', 'typed names are')} not confirmed, and cannot win`,
        'phones',
      );
    },
  },
} satisfies Feature;

// What later features may use.
export { likelyGuests } from './typed-names.ts';
