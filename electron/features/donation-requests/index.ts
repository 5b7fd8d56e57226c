// The cashier comes to the guest: a phone asks for a package, or pledges a gift, and staff record the money.
import type { Feature } from '../../core/feature.ts';
import { CASHIERS_WORK, DEALER_OR_DESK } from '../../core/permissions.ts';
import { cashierViews } from './cashier-view.ts';
import {
  askCashier,
  dropRequest,
  takeRequest,
  withdrawRequest,
  withRequestSettled,
} from './commands.ts';
import { giftsInPublic } from './gifts.ts';
import { offerOf, ownRequests } from './phone-views.ts';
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
  views: {
    projector: (evening) => ({ gifts: evening && giftsInPublic(evening) }),
    room: (evening) => ({ offer: offerOf(evening) }),
    own(evening) {
      const requestsOf = ownRequests(evening);
      return (guest) => ({ requests: requestsOf(guest) });
    },
    staff(evening) {
      const cashierView = cashierViews(evening);
      return (device) => ({ cashier: device.job === 'desk' ? cashierView(device) : null });
    },
  },
  staffViewDependsOn: ['donations'],
  amend: withRequestSettled,
} satisfies Feature;
