// Recording what the host says was received. The app moves no money.
import type { Package } from '../../contract/donations/cause.ts';
import { MOST_DONATIONS } from '../../contract/donations/limits.ts';
import { figure } from '../../contract/figures.ts';
import { Refused } from '../../contract/refusal.ts';
import type { CommandOf } from '../../contract/requests.ts';
import { requireMain, type Evening } from '../../core/evening.ts';
import type { Decider } from '../../core/feature.ts';
import type { Guest } from '../../core/guests/guest.ts';
import { staffOf } from '../../core/laptops/members.ts';
import { refuseIf } from '../../core/objection.ts';
import { pick } from '../../core/pick.ts';
import { unsuperseded } from '../../core/records/precedence.ts';
import { ofKind, type Fact } from '../../core/records/record.ts';
import { outOfTheGameObjection } from '../../core/stakes.ts';
import type { SummaryOf } from '../../core/summary.ts';
import { requireRoomForChips } from '../cashier/index.ts';
import { ticketObjection } from '../prizes/index.ts';
import { requireCause } from './cause.ts';
import { consentFacts } from './consent.ts';
import { correctionsSeen, requireDonation, requireUnreversed } from './donations.ts';

type Terms = Omit<SummaryOf<'donation'>, 'kind'>;

/** What the history keeps of a donation. */
export const donationTerms = (given: Terms): Terms => ({
  ...pick(given, 'donor', 'amount', 'currency', 'way', 'chips', 'tickets'),
  ...(given.sponsor && { sponsor: given.sponsor }),
});

/** The guest who is to have what a donation buys, or `null` if its donor is no guest. */
export function requireDonor(
  evening: Evening,
  { guest: guestId, sponsor }: Pick<CommandOf<'donate'>, 'guest' | 'sponsor'>,
  { chips, tickets }: Pick<Package, 'chips' | 'tickets'>,
): Guest | null {
  const guest = guestId === null ? null : evening.guests.get(guestId);
  if (guest && sponsor)
    throw new Refused('malformed', 'A donation is a guest’s or a sponsor’s, not both.');
  if (!guest && chips + tickets > 0)
    throw new Refused('malformed', 'Chips and tickets need a guest to go to.');
  if (guest?.removed) throw new Refused('not-found', 'That guest is not on this evening’s list.');
  if (guest && chips > 0) {
    refuseIf(outOfTheGameObjection(guest));
    requireRoomForChips(guest, chips);
  }
  return guest;
}

export const donate: Decider<'donate'> = (evening, command) => {
  const { currency } = requireCause(evening);
  const { id, tickets, note, named } = command;
  if (command.currency !== currency.code)
    throw new Refused('stale', `The currency has been changed to ${currency.code}.`);
  if (evening.donations.all.length >= MOST_DONATIONS)
    throw new Refused('over-the-limit', `An evening takes ${figure(MOST_DONATIONS)} donations.`);
  const guest = requireDonor(evening, command, command);
  const objection = tickets > 0 && ticketObjection(evening, guest);
  if (objection) throw new Refused('wrong-moment', `No ticket can be sold: ${objection}.`);
  const terms = donationTerms({ ...command, donor: guest?.id ?? null, currency });
  return {
    summary: { kind: 'donation', ...terms },
    facts: [
      { kind: 'donation', ...terms },
      ...(note ? [{ kind: 'donation-details', donation: id, note, after: [] } as const] : []),
      ...(named ? consentFacts(evening, { id, ...terms }, true) : []),
    ],
  };
};

export const describeDonation: Decider<'describe-donation'> = (evening, command) => {
  if (!evening.open) requireMain(evening, 'After the close, that is done');
  const { named, note } = command.details;
  // Consent that was given with a reversed donation would count for nothing.
  const donation = (named ? requireUnreversed : requireDonation)(
    evening.donations,
    command.donation,
  );
  const after = correctionsSeen(donation, 'donation-details');
  const facts: Fact[] = [];
  if (note !== undefined)
    facts.push({ kind: 'donation-details', donation: donation.id, note, after });
  if (named !== undefined) facts.push(...consentFacts(evening, donation, named));
  return { facts };
};

export const countCash: Decider<'count-cash'> = (evening, { laptop, amount }, { history }) => {
  const count = { laptop, amount, currency: requireCause(evening).currency };
  if (!history.tables(evening.id).some(({ number }) => number === laptop))
    throw new Refused('not-found', 'That laptop is not one of this evening’s.');
  const counts = ofKind(evening.donations.records, 'cash-count');
  const after = unsuperseded(counts.filter((earlier) => earlier.laptop === laptop)).map(
    ({ id }) => id,
  );
  const staff = staffOf(evening).find(({ number }) => number === laptop)?.id;
  return {
    summary: { kind: 'count-cash', ...count },
    facts: [{ kind: 'cash-count', ...count, ...(staff && { staff }), after }],
  };
};
