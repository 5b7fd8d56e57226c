// What the evening tells each staff device, field by field.
import type { CashierView, StaffView } from '../../contract/staff/views.ts';
import type { Evening } from '../../core/evening.ts';
import type { StaffDevice } from '../../core/laptops/members.ts';
import { CROUPIERS_WORK, DOOR_WORK } from '../../core/permissions.ts';
import { pick } from '../../core/pick.ts';
import { valueOf } from '../../core/records/edits.ts';
import { cashBoxAt } from '../../features/donations/cash-boxes.ts';
import { activeCause } from '../../features/donations/donations.ts';
import { cashierOf, openRequests, requestRow } from '../../features/donation-requests/requests.ts';
import { staffGuestOf } from '../../features/staff/guests.ts';

const MOST_TYPED_NAMES = 20;
const MOST_REQUESTS = 30;

function cashierViews(evening: Evening): (device: StaffDevice) => CashierView {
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

/** Gives a function, so that the guests are counted once for all the devices. */
export function staffViews(
  evening: Evening,
  otherAddresses: readonly string[],
): (device: StaffDevice) => StaffView {
  const { guests, settings, crowd, edits } = evening;
  const everyone = guests.all();
  const here = everyone.filter(({ presence }) => presence !== 'expected').length;
  const typed = everyone.filter(({ role }) => role === 'unconfirmed').slice(0, MOST_TYPED_NAMES);
  const cashierView = cashierViews(evening);
  return (device) => {
    const { id, job } = device;
    return {
      ...pick(device, 'id', 'volunteer', 'job', 'number'),
      evening: evening.id,
      title: settings.title,
      cloth: evening.show.felt,
      state: evening.open
        ? 'at-work'
        : valueOf(edits, 'staffSignedOff', id)
          ? 'signed-off'
          : 'closed',
      otherAddresses,
      canScan: crowd.codes.size > 0,
      door: DOOR_WORK.includes(job)
        ? {
            here,
            total: everyone.length,
            hasCodes: crowd.mode !== 'off',
            typed: typed.map((guest) => staffGuestOf(evening, job, guest)),
          }
        : null,
      startingChips: CROUPIERS_WORK.includes(job) ? settings.startingChips : null,
      cashier: job === 'desk' ? cashierView(device) : null,
    };
  };
}
