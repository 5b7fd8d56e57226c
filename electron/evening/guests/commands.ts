// Who the guests are. None of this is a table command, so Undo leaves it alone.
import { counted, figure } from '../../contract/figures.ts';
import { MOST_GUEST_ROWS, MOST_GUESTS } from '../../contract/limits.ts';
import { Refused } from '../../contract/refusal.ts';
import type { Decider, EveningChange, Handler } from '../change.ts';
import { drawnFrom, hasPlayed } from '../chips/ledger.ts';
import type { Evening } from '../evening.ts';
import { requireMain } from '../objections.ts';
import { patched } from '../patch.ts';
import { requireNoFinal } from '../table/table.ts';
import { DETAILS, type Fact } from '../transfer/records/record.ts';
import type { World } from '../world.ts';
import type { Guest, Holder, Mark } from './guest.ts';
import { nameKey } from './names.ts';
import { knownSpelling } from './teams.ts';

type Listing = Extract<Fact, { kind: 'guest' }>;
type GuestsAndSettings = Pick<Evening, 'guests' | 'settings'>;
type NewGuest = Pick<Listing, 'guest' | 'name' | 'team' | 'party'>;

/** A list may have thousands who are all called "Guest". */
const MOST_NAMESAKES = 20;

/** Gives a function that lists one more guest each time. */
export function lister({ guests, settings }: GuestsAndSettings): (guest: NewGuest) => Listing {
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

export function requireRoom(guests: number, rows: number): void {
  if (guests <= MOST_GUESTS && rows <= MOST_GUEST_ROWS) return;
  const most =
    guests > MOST_GUESTS
      ? `${figure(MOST_GUESTS)} guests`
      : `${figure(MOST_GUEST_ROWS)} guests, counting those who were removed`;
  throw new Refused('over-the-limit', `An evening can have at most ${most}.`);
}

export function oneMore(evening: GuestsAndSettings, guest: NewGuest): Listing {
  requireRoom(evening.guests.size + 1, evening.guests.rows + 1);
  return lister(evening)(guest);
}

export const walkIn = (evening: GuestsAndSettings, name: string, world: World): Listing =>
  oneMore(evening, { guest: world.newId(), name, team: null });

/** As a list, which is empty if they are marked so already. */
export const marking = ({ guests }: Evening, guest: string, value: Mark): Fact[] =>
  guests.row(guest)?.presence === value ? [] : [{ kind: 'presence', guest, value }];

/** Only what differs, so that two laptops can change different things of one guest. */
const edits = (before: Guest, now: Guest): Fact[] =>
  DETAILS.filter((kind) => now[kind] !== before[kind]).map(
    (kind) => ({ kind, guest: before.id, value: now[kind] }) as Fact,
  );

export const addGuest: Decider<'add-guest'> = (evening, { name }, { world }) => ({
  facts: [walkIn(evening, name, world)],
});

export const editGuest: Decider<'edit-guest'> = (evening, { guest, changes }) => {
  const before = evening.guests.get(guest);
  const team = changes.team && knownSpelling(evening, changes.team, before.id);
  const now = patched(before, { ...changes, team });
  return {
    note:
      now.name === before.name
        ? { kind: 'edit-guest', guest: before.id }
        : { kind: 'rename', guest: before.id, from: before.name, to: now.name },
    facts: edits(before, now),
  };
};

export function requireUnplayed({ name, balances }: Holder): void {
  if (hasPlayed(balances) || balances.felt !== 0)
    throw new Refused(
      'wrong-moment',
      `${name} has played or been to the cashier, so has been here.`,
    );
}

export const markGuest: Decider<'mark-guest'> = (evening, { guest, presence }) => {
  const { id } = evening.guests.get(guest);
  if (presence === 'expected') requireUnplayed(evening.guests.get(id));
  return {
    note: { kind: 'mark-guest', guest: id, here: presence === 'here' },
    facts: marking(evening, id, presence),
  };
};

/** Everything of the duplicate's becomes the guest's, but for a second helping of starting chips. */
export const mergeGuests: Handler<{ guest: string; duplicate: string }> = (evening, command) => {
  requireMain(evening, 'Duplicates are merged');
  requireNoFinal(evening.table);
  const { guests } = evening;
  const [kept, duplicate] = [guests.get(command.guest), guests.get(command.duplicate)];
  if (kept === duplicate) throw new Refused('malformed', 'Choose two different guests.');
  const spare = drawnFrom(duplicate.balances, 'starting-chips');
  const left = kept.balances.purse + duplicate.balances.purse;
  if (spare > left) {
    throw new Refused(
      'not-enough-chips',
      `The second ${counted(spare, 'starting chip')} must be given back, and between them they hold only ${figure(left)}. Adjust their chips first.`,
    );
  }
  const presence = kept.presence === 'expected' ? duplicate.presence : kept.presence;
  return {
    note: { kind: 'merge-guests', guest: kept.id, duplicate: duplicate.id },
    facts: [
      { kind: 'duplicate', guest: kept.id, duplicate: duplicate.id },
      { kind: 'presence', guest: kept.id, value: presence },
      ...edits(kept, {
        ...kept,
        team: kept.team ?? duplicate.team,
        projectorName: kept.projectorName ?? duplicate.projectorName,
        role: kept.role ?? duplicate.role,
        doorNote: kept.doorNote ?? duplicate.doorNote,
      }),
    ],
  };
};

/** Once a number is on paper, no merge may give it to another guest. */
export const printedNumbers = ({ guests }: Pick<Evening, 'guests'>): EveningChange => ({
  facts: [{ kind: 'printed', numbers: guests.all().map(({ id, number }) => [id, number]) }],
});
