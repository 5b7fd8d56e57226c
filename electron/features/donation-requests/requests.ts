// Guests' requests, as the records have them. They are edits, so that they outlast a take-over.
import { z } from 'zod';
import { currencyCode, purchase } from '../../contract/donations/cause.ts';
import { instant } from '../../contract/fields.ts';
import { WISHES, type RequestRow } from '../../contract/donation-requests/views.ts';
import { deviceOf, type Evening } from '../../core/evening.ts';
import type { Sender } from '../../core/feature.ts';
import { isMember, laptopNameOf, staffDeviceOf } from '../../core/laptops/members.ts';
import { DEALER_OR_DESK } from '../../core/permissions.ts';
import { pick } from '../../core/pick.ts';
import { standingEdits, valueOf } from '../../core/records/edits.ts';
import { defineField, type ValueOf } from '../../core/records/fields.ts';
import { activeCause } from '../donations/index.ts';

/** Of two laptops' words on one request, the later in this list stands. */
const STATES = ['waiting', 'taken', 'withdrawn', 'dropped', 'paid'] as const;

export const REQUEST_FIELDS = {
  /** Each item is named by the id of the command that asked. */
  request: defineField(
    z.object({
      guest: z.uuid(),
      wish: z.enum(WISHES),
      ...purchase,
      currency: currencyCode,
      at: instant,
      state: z.enum(STATES),
      /** The device that has taken it. */
      cashier: z.uuid().nullable(),
      /** The donation that paid it. */
      donation: z.uuid().nullable(),
    }),
    {
      setBy: DEALER_OR_DESK,
      guestsNamed: ({ guest }) => [guest],
      furthestFirst: (a, b) => STATES.indexOf(b.state) - STATES.indexOf(a.state),
    },
  ),
};

declare module '../../core/records/fields.ts' {
  interface FieldsByFeature {
    donationRequests: typeof REQUEST_FIELDS;
  }
}

export type GuestRequest = ValueOf<'request'> & { readonly id: string };

/** Every request of the evening, oldest first. One in a currency that the evening no longer raises means nothing. */
export function requestsOf({ edits, donations }: Evening): GuestRequest[] {
  const currency = activeCause(donations)?.currency.code;
  return standingEdits(edits, 'request')
    .filter(({ value }) => value.currency === currency)
    .map(({ item: id, value }) => ({ ...value, id }))
    .sort((a, b) => a.at - b.at);
}

export const isOpen = ({ state }: GuestRequest): boolean =>
  state === 'waiting' || state === 'taken';

/** The device that is on its way to the guest. One that no longer works at the evening has let the request go. */
export function cashierOf(evening: Evening, { state, cashier }: GuestRequest): string | null {
  if (state !== 'taken' || !cashier) return null;
  const isAtWork =
    cashier === evening.ownLaptop.id ||
    isMember(evening, cashier) ||
    valueOf(evening.edits, 'staffKey', cashier);
  return isAtWork ? cashier : null;
}

export const cashierName = (evening: Evening, device: string): string =>
  staffDeviceOf(evening, device)?.volunteer ??
  (evening.live ? laptopNameOf(evening, device) : 'The host');

/** The requests that a cashier has yet to settle. */
export const openRequests = (evening: Evening): GuestRequest[] =>
  requestsOf(evening).filter(
    (request) => isOpen(request) && !evening.guests.get(request.guest).removed,
  );

/** `own` is the id of the device that is to show it. */
export function requestRow(evening: Evening, request: GuestRequest, own: string): RequestRow {
  const cashier = cashierOf(evening, request);
  return {
    ...pick(request, 'id', 'wish', 'at', 'amount', 'chips', 'tickets'),
    guest: pick(evening.guests.get(request.guest), 'id', 'number', 'name', 'team'),
    takenBy: cashier ? { name: cashierName(evening, cashier), isYou: cashier === own } : null,
  };
}

export function requestRows(evening: Evening, sender?: Sender): RequestRow[] {
  const own = deviceOf(evening, sender).id;
  return openRequests(evening).map((request) => requestRow(evening, request, own));
}
