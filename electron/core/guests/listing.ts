// The facts that put a guest on the list, and that mark them as here or not.
import { figure } from '../../contract/figures.ts';
import { MOST_GUEST_ROWS, MOST_GUESTS } from '../../contract/limits.ts';
import { Refused } from '../../contract/refusal.ts';
import type { Change } from '../change.ts';
import type { Evening } from '../evening.ts';
import type { Fact } from '../records/record.ts';
import type { World } from '../world.ts';
import type { Mark } from './guest.ts';
import { nameKey } from './names.ts';

type Listing = Extract<Fact, { kind: 'guest' }>;

type GuestsAndSettings = Pick<Evening, 'guests' | 'settings'>;

type NewGuest = Pick<Listing, 'guest' | 'name' | 'team' | 'party'>;

/** A list may have thousands who are all called "Guest". */
const MOST_NAMESAKES = 20;

/** Gives a function that lists one more guest each time. */
export function guestLister({ guests, settings }: GuestsAndSettings): (guest: NewGuest) => Listing {
  const numbers = guests.freeNumbers();
  const known = Map.groupBy(guests.withRemoved(), ({ listedAs }) => nameKey(listedAs));
  return (guest) => {
    const namesakes = known
      .get(nameKey(guest.name))
      ?.slice(-MOST_NAMESAKES)
      .map(({ id }) => id);
    return {
      kind: 'guest',
      ...guest,
      ...(namesakes && { namesakes }),
      number: numbers.next().value,
      chips: settings.startingChips,
    };
  };
}

export function requireRoomForGuests(guests: number, rows: number): void {
  if (guests <= MOST_GUESTS && rows <= MOST_GUEST_ROWS) return;
  const most =
    guests > MOST_GUESTS
      ? `${figure(MOST_GUESTS)} guests`
      : `${figure(MOST_GUEST_ROWS)} guests, counting those who were removed`;
  throw new Refused('over-the-limit', `An evening can have at most ${most}.`);
}

export function listOneGuest(evening: GuestsAndSettings, guest: NewGuest): Listing {
  requireRoomForGuests(evening.guests.size + 1, evening.guests.rows + 1);
  return guestLister(evening)(guest);
}

export const listWalkIn = (evening: GuestsAndSettings, name: string, world: World): Listing =>
  listOneGuest(evening, { guest: world.newId(), name, team: null });

/** Gives no fact if the guest is marked so already. */
export const presenceFacts = ({ guests }: Evening, guest: string, value: Mark): Fact[] =>
  guests.row(guest)?.presence === value ? [] : [{ kind: 'presence', guest, value }];

/** Once a number is on paper, no merge may give it to another guest. */
export const recordPrintedNumbers = ({ guests }: Pick<Evening, 'guests'>): Change => ({
  facts: [{ kind: 'printed', numbers: guests.all().map(({ id, number }) => [id, number]) }],
});

/** What a statement calls the command that listed its guest. */
export const STARTING_CHIPS = 'Starting chips';

/** The commonest reason that a guest cannot be taken off the list. */
export const HAS_A_PLACE = 'has a box, a place in the queue or a prize';
