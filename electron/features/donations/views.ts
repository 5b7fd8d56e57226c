import type {
  DonationRow,
  Donor,
  FundraisingView,
  Raised,
} from '../../contract/donations/views.ts';
import type { Newest } from '../../contract/history/views.ts';
import type { SceneView } from '../../contract/projector-view.ts';
import type { QuestionOf } from '../../contract/requests.ts';
import type { Evening } from '../../core/evening.ts';
import { pick } from '../../core/pick.ts';
import { consentsOf, donorKey } from './consent.ts';
import type { Donation } from './donation.ts';
import { activeCause, countedAt, totalOf } from './donations.ts';
import { thankedInTheRoom } from './thanks.ts';

export function fundraisingView({ donations, ownLaptop }: Evening): FundraisingView | null {
  const cause = activeCause(donations);
  if (!cause) return null;
  return {
    ...cause,
    ...donations.takings,
    total: totalOf(donations, cause),
    hasDonations: donations.standing.length > 0,
    pledgesOwed: donations.pledgesOwed,
    isCounted: countedAt(donations, ownLaptop.number, cause.currency) !== null,
  };
}

export function totalRaised({ donations }: Evening): Raised | null {
  const cause = activeCause(donations);
  if (!cause) return null;
  return {
    ...pick(cause, 'title', 'currency', 'goal', 'countsPledges', 'runningTotal'),
    total: totalOf(donations, cause),
  };
}

/** For the projector and for phones. A total that the host has hidden is sent only with a scene that is about it. */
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

export function donorOf(
  { guests }: Evening,
  { donor, sponsor }: Pick<Donation, 'donor' | 'sponsor'>,
): Donor {
  if (donor) return pick(guests.get(donor), 'number', 'name');
  return sponsor ? { number: null, name: sponsor } : null;
}

export function donationRows(
  evening: Evening,
  { owed, donation, limit }: QuestionOf<'donations'>,
): Newest<DonationRow> {
  const { all, standing } = evening.donations;
  const listed = owed ? standing.filter((each) => each.owed !== 0) : all;
  const wanted = listed.filter(({ id }) => !donation || id === donation);
  const consents = consentsOf(evening);
  const rows = wanted.slice(-limit).map((each): DonationRow => ({
    ...pick(each, 'id', 'amount', 'currency', 'way', 'chips', 'tickets', 'owed', 'note'),
    at: each.origin.at,
    donor: donorOf(evening, each),
    payments: each.payments
      .filter(({ takenBackAt }) => takenBackAt === null)
      .map((payment) => pick(payment, 'id', 'at', 'way', 'amount')),
    reversed: each.reversal !== null,
    named: consents.get(donorKey(evening, each) ?? '')?.agreed ?? false,
  }));
  return { rows: rows.reverse(), more: wanted.length > limit };
}
