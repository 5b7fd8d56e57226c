import type {
  DonationRow,
  Donor,
  FundraisingView,
  Raised,
} from '../../contract/donations/views.ts';
import type { SceneView } from '../../contract/projector-view.ts';
import type { Evening } from '../../core/evening.ts';
import type { Answerer } from '../../core/feature.ts';
import { pick } from '../../core/pick.ts';
import { consentsOf, donorKey } from './consent.ts';
import { standingPayments, type Giver } from './donation.ts';
import { activeCause, amountRaised, cashCountedAt } from './donations.ts';
import { thankedInTheRoom } from './thanks.ts';

export function fundraisingView({ donations, ownLaptop }: Evening): FundraisingView | null {
  const cause = activeCause(donations);
  if (!cause) return null;
  return {
    ...cause,
    ...donations.takings,
    total: amountRaised(donations, cause),
    hasDonations: donations.standing.length > 0,
    pledgesOwed: donations.pledgesOwed,
    isCounted: cashCountedAt(donations, ownLaptop.number, cause.currency) !== null,
  };
}

export function totalRaised({ donations }: Evening): Raised | null {
  const cause = activeCause(donations);
  if (!cause) return null;
  return {
    ...pick(cause, 'title', 'currency', 'goal', 'countsPledges', 'runningTotal'),
    total: amountRaised(donations, cause),
  };
}

/**
 * The total for the projector and for phones. A total that the host has hidden is sent only with a
 * scene that is about it.
 */
export function raisedInPublic(evening: Evening): Raised | null {
  const raised = totalRaised(evening);
  const isAnnounced = !evening.open || ['raised', 'thanks'].includes(evening.show.scene);
  return raised?.runningTotal || isAnnounced ? raised : null;
}

export function raisedScene(evening: Evening): SceneView {
  const cause = activeCause(evening.donations);
  if (!cause) return { scene: 'welcome' };
  return { scene: 'raised', givingPage: cause.givingPage, thanked: thankedInTheRoom(evening) };
}

export function donorOf({ guests }: Evening, { donor, sponsor }: Giver): Donor {
  if (donor) return pick(guests.get(donor), 'number', 'name');
  return sponsor ? { number: null, name: sponsor } : null;
}

export const donationRows: Answerer<'donations'> = (evening, { owed, donation: onlyId, limit }) => {
  const { all, standing } = evening.donations;
  const listed = owed ? standing.filter((donation) => donation.owed !== 0) : all;
  const wanted = listed.filter(({ id }) => !onlyId || id === onlyId);
  const consents = consentsOf(evening);
  const rows = wanted.slice(-limit).map((donation): DonationRow => ({
    ...pick(donation, 'id', 'amount', 'currency', 'way', 'chips', 'tickets', 'owed', 'note'),
    at: donation.origin.at,
    donor: donorOf(evening, donation),
    payments: standingPayments(donation).map((payment) =>
      pick(payment, 'id', 'at', 'way', 'amount'),
    ),
    reversed: donation.reversal !== null,
    named: consents.get(donorKey(evening, donation) ?? '')?.agreed ?? false,
  }));
  return { rows: rows.reverse(), more: wanted.length > limit };
};
