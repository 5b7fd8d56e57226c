import type { CashierView } from '../../contract/donation-requests/views.ts';
import type { Evening } from '../../core/evening.ts';
import type { StaffDevice } from '../../core/laptops/members.ts';
import { pick } from '../../core/pick.ts';
import { activeCause, cashBoxAt } from '../donations/index.ts';
import { cashierOf, openRequests, requestRow } from './requests.ts';

const MOST_REQUESTS = 30;

/** A cashier's phone lists the requests that it has taken first, and those that others have taken last. */
export function cashierViews(evening: Evening): (device: StaffDevice) => CashierView {
  const cause = activeCause(evening.donations);
  const requests = openRequests(evening);
  return ({ id, number }) => {
    const {
      own = [],
      waiting = [],
      others = [],
    } = Object.groupBy(requests, (request) => {
      const cashier = cashierOf(evening, request);
      return cashier ? (cashier === id ? 'own' : 'others') : 'waiting';
    });
    return {
      cause: cause && pick(cause, 'title', 'currency', 'packages'),
      cashBox: cashBoxAt(evening, number),
      requests: [...own, ...waiting, ...others]
        .slice(0, MOST_REQUESTS)
        .map((request) => requestRow(evening, request, id)),
    };
  };
}
