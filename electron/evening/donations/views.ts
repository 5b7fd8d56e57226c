import type { QuestionOf } from '../../contract/requests/questions.ts';
import type {
  DonationRow,
  Donor,
  FundraisingView,
  Raised,
} from '../../contract/views/donations.ts';
import type { Newest } from '../../contract/views/history.ts';
import type { SceneView } from '../../contract/views/projector-view.ts';
import type { Evening } from '../evening.ts';
import { alphabetical } from '../guests/names.ts';
import { pick } from '../pick.ts';
import { causeOf, totalOf } from './donations.ts';

/** More than the screen can get through in an evening. */
const MOST_THANKED = 500;

export function fundraisingView({ donations }: Evening): FundraisingView | null {
  const cause = causeOf(donations);
  if (!cause) return null;
  const hasDonations = donations.all.length > 0;
  return { ...cause, ...donations.takings, total: totalOf(donations, cause), hasDonations };
}

export function raisedBy({ donations }: Evening): Raised | null {
  const cause = causeOf(donations);
  if (!cause) return null;
  return {
    ...pick(cause, 'title', 'currency', 'goal', 'countsPledges', 'runningTotal'),
    total: totalOf(donations, cause),
  };
}

/** The names are in the alphabet's order, so that none is tied to a rise in the total. */
export function raisedScene({ donations, guests }: Evening): SceneView {
  const cause = causeOf(donations);
  if (!cause) return { scene: 'welcome' };
  const agreed = donations.all.flatMap(({ donor, named, reversal }) =>
    donor && named && !reversal ? guests.get(donor) : [],
  );
  const thanked = [...new Set(agreed)]
    .filter(({ projectorName }) => projectorName !== '')
    .slice(-MOST_THANKED)
    .map(guests.nameOnProjector);
  return { scene: 'raised', givingPage: cause.givingPage, thanked: thanked.sort(alphabetical) };
}

export const donorOf = ({ guests }: Evening, id: string | null): Donor =>
  id ? pick(guests.get(id), 'number', 'name') : null;

export function donationRows(
  evening: Evening,
  { owed, limit }: QuestionOf<'donations'>,
): Newest<DonationRow> {
  const wanted = evening.donations.all.filter((each) => !owed || !(each.received || each.reversal));
  const rows = wanted.slice(-limit).map((each): DonationRow => ({
    ...pick(each, 'id', 'amount', 'currency', 'way', 'chips', 'tickets', 'named', 'note'),
    at: each.origin.at,
    donor: donorOf(evening, each.donor),
    paidBy: each.way === 'pledge' ? (each.received?.by ?? null) : null,
    reversed: each.reversal !== null,
  }));
  return { rows: rows.reverse(), more: wanted.length > limit };
}
