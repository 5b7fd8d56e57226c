// What a fundraiser offers every guest, and what has become of each guest's own requests.
import type { Offer } from '../../contract/donations/cause.ts';
import { WISHES, type OwnRequest } from '../../contract/donation-requests/views.ts';
import type { Evening } from '../../core/evening.ts';
import { staffDeviceOf } from '../../core/laptops/members.ts';
import { pick } from '../../core/pick.ts';
import { activeCause } from '../donations/index.ts';
import { cashierOf, isOpen, requestsOf, type GuestRequest } from './requests.ts';
import { ticketObjection } from '../prizes/index.ts';

/** No ticket is offered for a raffle that has been drawn. */
export function offerOf(evening: Evening): Offer | null {
  const cause = evening.open && activeCause(evening.donations);
  if (!cause) return null;
  const packages = ticketObjection(evening, null)
    ? cause.packages.filter(({ chips }) => chips > 0).map((each) => ({ ...each, tickets: 0 }))
    : cause.packages;
  return { ...pick(cause, 'title', 'currency'), packages };
}

/** A laptop's name is the staff's English, so a guest is told only a volunteer's. */
function cashierForGuest(evening: Evening, device: string): OwnRequest['cashier'] {
  const name = staffDeviceOf(evening, device)?.volunteer;
  return name ? { kind: 'volunteer', name } : { kind: evening.live ? 'laptop' : 'host' };
}

/** A paid request shows the donation, which may be for another amount, for as long as that stands as the guest's. */
function asShown(evening: Evening, request: GuestRequest): OwnRequest | null {
  const { guests, donations } = evening;
  const { id, wish, state } = request;
  if (state === 'withdrawn') return null;
  if (state === 'paid') {
    const given = donations.byId.get(request.donation ?? '');
    return given?.donor &&
      !given.reversal &&
      guests.idOf(given.donor) === guests.idOf(request.guest)
      ? { id, wish, state, ...pick(given, 'amount', 'chips', 'tickets'), cashier: null }
      : null;
  }
  const cashier = cashierOf(evening, request);
  return {
    ...pick(request, 'id', 'wish', 'amount', 'chips', 'tickets'),
    state: state === 'dropped' ? state : 'open',
    cashier: cashier ? cashierForGuest(evening, cashier) : null,
  };
}

/** Gives a function, so that the evening's requests are gone through once for all the guests. */
export function ownRequests(evening: Evening): (guest: string) => OwnRequest[] {
  const byGuest = Map.groupBy(requestsOf(evening), ({ guest }) => evening.guests.idOf(guest));
  return (guest) => {
    const theirs = byGuest.get(guest);
    if (!theirs) return [];
    return WISHES.flatMap((wish) => {
      const ofWish = theirs.filter((each) => each.wish === wish);
      // The clock may have been put back since an earlier request, and an open one must not be hidden by that.
      const latest = ofWish.findLast(isOpen) ?? ofWish.at(-1);
      return (latest && asShown(evening, latest)) ?? [];
    });
  };
}
