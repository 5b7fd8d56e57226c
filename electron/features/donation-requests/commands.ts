// A request moves no chips and counts for nothing. Only the donation that settles it does.
import type { Wish } from '../../contract/donation-requests/views.ts';
import { MOST_REQUESTS_EACH } from '../../contract/limits.ts';
import { Refused } from '../../contract/refusal.ts';
import type { CommandOf } from '../../contract/requests.ts';
import { withFacts, type Change } from '../../core/change.ts';
import { deviceOf, type Evening } from '../../core/evening.ts';
import type { Amender, Context, Decider } from '../../core/feature.ts';
import { refuseIf } from '../../core/objection.ts';
import { editFact, type EditFact } from '../../core/records/edits.ts';
import { outOfTheGameObjection } from '../../core/stakes.ts';
import { requireCause } from '../donations/index.ts';
import { cashierName, cashierOf, isOpen, requestsOf, type GuestRequest } from './requests.ts';

const edited = ({ id, ...request }: GuestRequest, changes: Partial<GuestRequest>): EditFact =>
  editFact('request', { ...request, ...changes }, id);

function requestsBy(evening: Evening, guest: string): GuestRequest[] {
  const { guests } = evening;
  return requestsOf(evening).filter((request) => guests.idOf(request.guest) === guests.idOf(guest));
}

const withdrawals = (theirs: readonly GuestRequest[], wish: Wish): EditFact[] =>
  theirs
    .filter((request) => request.wish === wish && isOpen(request))
    .map((request) => edited(request, { state: 'withdrawn' }));

export const askCashier: Decider<'ask-cashier', Change | null> = (evening, command, { world }) => {
  const { id, wish, amount } = command;
  const guest = evening.guests.get(command.guest);
  const { packages, currency } = requireCause(evening);
  if (guest.removed) throw new Refused('not-found', 'That guest is not on this evening’s list.');
  const asked =
    wish === 'gift'
      ? { amount, chips: 0, tickets: 0 }
      : packages.find((each) => each.amount === amount);
  if (!asked) throw new Refused('stale', 'That package is no longer offered.');
  if (asked.chips > 0) refuseIf(outOfTheGameObjection(guest));
  const theirs = requestsBy(evening, guest.id);
  // A phone that lost the answer asks again.
  if (theirs.some((each) => isOpen(each) && each.wish === wish && each.amount === amount))
    return null;
  if (theirs.length >= MOST_REQUESTS_EACH)
    throw new Refused(
      'over-the-limit',
      `${guest.name} has asked ${MOST_REQUESTS_EACH} times already.`,
    );
  const request = {
    guest: guest.id,
    wish,
    ...asked,
    currency: currency.code,
    at: world.now(),
    cashier: null,
    donation: null,
  };
  return {
    facts: [
      ...withdrawals(theirs, wish),
      editFact('request', { ...request, state: 'waiting' }, id),
    ],
  };
};

export const withdrawRequest: Decider<'withdraw-request', Change | null> = (
  evening,
  { guest, wish },
) => {
  const facts = withdrawals(requestsBy(evening, guest), wish);
  return facts.length > 0 ? { facts } : null;
};

/** The host may deal with any request, and a cashier with any that no other has taken. */
function requireOwnToSettle(evening: Evening, id: string, { sender }: Context): GuestRequest {
  const request = requestsOf(evening).find((each) => each.id === id);
  if (!request || !isOpen(request))
    throw new Refused(
      'stale',
      request?.state === 'paid'
        ? 'That has been recorded already.'
        : 'That request no longer stands.',
    );
  const cashier = cashierOf(evening, request);
  if (cashier && cashier !== deviceOf(evening, sender).id && sender?.role !== 'dealer')
    throw new Refused('stale', `${cashierName(evening, cashier)} has taken that request.`);
  return request;
}

export const takeRequest: Decider<'take-request'> = (evening, { request, taken }, context) => ({
  facts: [
    edited(
      requireOwnToSettle(evening, request, context),
      taken
        ? { state: 'taken', cashier: deviceOf(evening, context.sender).id }
        : { state: 'waiting', cashier: null },
    ),
  ],
});

export const dropRequest: Decider<'drop-request'> = (evening, { request }, context) => ({
  facts: [edited(requireOwnToSettle(evening, request, context), { state: 'dropped' })],
});

/** A guest who has asked may then walk up to a cashier, whose donation names no request. */
function requestSettledBy(
  evening: Evening,
  donation: CommandOf<'donate'>,
  context: Context,
): GuestRequest | undefined {
  const { guest, request, amount, chips, tickets } = donation;
  const theirs = guest ? requestsBy(evening, guest).filter(isOpen) : [];
  if (!request)
    return theirs.find((each) =>
      chips + tickets > 0
        ? each.wish === 'package'
        : each.wish === 'gift' && each.amount === amount,
    );
  const named = requireOwnToSettle(evening, request, context);
  if (!theirs.some(({ id }) => id === named.id))
    throw new Refused('malformed', 'That request is another guest’s.');
  return named;
}

/** A cashier who takes back a slip still has the guest to serve. The host's reversal is the end of the request. */
function unsettled(evening: Evening, donation: string, { sender }: Context): EditFact[] {
  const request = requestsOf(evening).find((each) => each.donation === donation);
  if (!request) return [];
  const hasAskedAgain = requestsBy(evening, request.guest).some(
    (each) => isOpen(each) && each.wish === request.wish,
  );
  const state =
    sender?.role !== 'desk' || hasAskedAgain ? 'dropped' : request.cashier ? 'taken' : 'waiting';
  return [edited(request, { state, donation: null })];
}

export const withRequestSettled: Amender = (evening, change, command, context) => {
  if (command.type === 'reverse-donation') {
    const { donation } = command as CommandOf<'reverse-donation'>;
    return withFacts(change, unsettled(evening, donation, context));
  }
  if (command.type !== 'donate') return change;
  const request = requestSettledBy(evening, command as CommandOf<'donate'>, context);
  return withFacts(
    change,
    request ? [edited(request, { state: 'paid', donation: command.id })] : [],
  );
};
