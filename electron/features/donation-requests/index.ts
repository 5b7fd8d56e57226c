// The cashier comes to the guest: a phone asks for a package, or pledges a gift, and staff record the money.
import type { Feature } from '../../core/feature.ts';
import { CASHIERS_WORK, DEALER_OR_DESK } from '../../core/permissions.ts';
import {
  askCashier,
  dropRequest,
  takeRequest,
  withdrawRequest,
  withRequestSettled,
} from './commands.ts';
import { REQUEST_FIELDS, requestRows } from './requests.ts';

const CASHIERS = { from: DEALER_OR_DESK, ownWorkOf: CASHIERS_WORK, pin: 'chips' } as const;

export const donationRequests = {
  commands: {
    'ask-cashier': { from: ['phone'], decide: askCashier },
    'withdraw-request': { from: ['phone'], decide: withdrawRequest },
    'take-request': { ...CASHIERS, decide: takeRequest },
    'drop-request': { ...CASHIERS, decide: dropRequest },
  },
  questions: {
    'guest-requests': {
      from: DEALER_OR_DESK,
      dependsOn: ['edits', 'guests', 'donations'],
      answer: (evening, _, { sender }) => requestRows(evening, sender),
    },
  },
  fields: REQUEST_FIELDS,
  amend: withRequestSettled,
} satisfies Feature;
