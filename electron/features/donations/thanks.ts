// The names that are thanked. None may tell the room what its donor gave.
import type { Evening } from '../../core/evening.ts';
import { alphabetical, nameKey } from '../../core/guests/names.ts';
import { consentsOf, donorKey, type Consent } from './consent.ts';

/** The projector cannot get through more names than this in an evening. */
const MOST_THANKED = 500;
/** The fewest donors among whom a rise in the total may be shared out by somebody who is watching. */
const GROUP_SIZE = 3;

function namesToThank(evening: Evening, consents: readonly Consent[]): string[] {
  const { guests, donations } = evening;
  const names = consents.flatMap(({ agreed, donations: [first] }) => {
    if (!agreed || !first?.donor) return (agreed && first?.sponsor) || [];
    const guest = guests.get(first.donor);
    return guest.projectorName === '' ? [] : guests.nameOnProjector(guest);
  });
  const all = [...names, ...(donations.cause?.sponsors ?? [])];
  // The names are in alphabetical order, so that none is tied to a rise in the total.
  return [...new Map(all.map((name) => [nameKey(name), name])).values()].sort(alphabetical);
}

/** The sponsors, and every donor who agreed. */
export const everyoneThanked = (evening: Evening): string[] =>
  namesToThank(evening, [...consentsOf(evening).values()]);

/**
 * While the total can rise, donors are named three at a time, and only once three more have agreed. So
 * a name never arrives with its own donation, or alone. The rest are named at the close.
 */
export function thankedInTheRoom(evening: Evening): string[] {
  const consents = consentsOf(evening);
  // A donor who has withdrawn keeps their place, or the groups after them would each let one name through.
  const inOrder = [...consents.values()]
    .filter(({ firstAt }) => firstAt !== null)
    .sort((a, b) => Number(a.firstAt) - Number(b.firstAt));
  const { standing } = evening.donations;
  const donors = new Set(standing.map((donation) => donorKey(evening, donation) ?? donation.id));
  const groups = Math.max(0, Math.floor(inOrder.length / GROUP_SIZE) - 1);
  const named =
    !evening.open && donors.size >= GROUP_SIZE ? inOrder : inOrder.slice(0, groups * GROUP_SIZE);
  return namesToThank(evening, named.slice(-MOST_THANKED));
}
