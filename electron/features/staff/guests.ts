// Guests, as much of each as a job needs.
import { codeAsTyped } from '../../contract/crowd/codes.ts';
import type { StaffGuest } from '../../contract/staff/views.ts';
import type { Evening } from '../../core/evening.ts';
import type { Answerer } from '../../core/feature.ts';
import { byName, type Guest } from '../../core/guests/guest.ts';
import { isUnnamed } from '../../core/guests/names.ts';
import { CROUPIERS_WORK, DOOR_WORK, type Role } from '../../core/permissions.ts';
import { pick } from '../../core/pick.ts';
import { awayOf } from '../cashier/index.ts';
import { membersOfParty } from '../door/index.ts';
import { searchClosest, type Match as MatchOf } from '../guest-list/index.ts';
import { likelyGuests } from '../joining/index.ts';

type Match = MatchOf<{ readonly entrant: Guest }>;

/** A phone's screen has room for no more above its keyboard. */
const MOST_FOUND = 8;

export function staffGuestOf(evening: Evening, role: Role, guest: Guest): StaffGuest {
  const { id, name, doorNote, balances } = guest;
  return {
    ...pick(guest, 'id', 'number', 'name', 'team', 'presence'),
    ...(DOOR_WORK.includes(role) && {
      door: { note: doorNote, unnamed: isUnnamed(name), typed: guest.role === 'unconfirmed' },
    }),
    ...(CROUPIERS_WORK.includes(role) && {
      chips: { held: balances.purse, away: awayOf(evening, id) },
    }),
  };
}

export const findForStaff: Answerer<'staff-search'> = (evening, { text }, { sender }) => {
  const role = sender?.role ?? 'screen';

  // The door is most likely looking for somebody who has yet to come, and the others for somebody who has.
  const isUnlikely = ({ presence }: Guest): number =>
    Number((presence === 'expected') !== (role === 'door'));
  const matches = text.trim() ? searchClosest(evening.guests, text, MOST_FOUND) : [];
  const isBefore = (a: Match, b: Match): boolean =>
    (a.closeness - b.closeness ||
      isUnlikely(a.found.entrant) - isUnlikely(b.found.entrant) ||
      byName(a.found.entrant, b.found.entrant)) < 0;
  // One letter matches thousands, which are not worth putting in order.
  const likeliest: Match[] = [];
  for (const match of matches) {
    const place = likeliest.findLastIndex((each) => !isBefore(match, each)) + 1;
    if (place === MOST_FOUND) continue;
    likeliest.splice(place, 0, match);
    likeliest.splice(MOST_FOUND);
  }
  return {
    guests: likeliest.map(({ found }) => staffGuestOf(evening, role, found.entrant)),
    more: matches.length > MOST_FOUND,
  };
};

export const guestForStaff: Answerer<'staff-guest'> = (evening, question, { sender }) => {
  const { guests, crowd } = evening;
  const role = sender?.role ?? 'screen';
  const id = question.guest ?? crowd.codes.get(codeAsTyped(question.code ?? ''));
  const guest = id && guests.row(id) && guests.get(id);
  if (!guest || guest.removed) return null;
  const isAtDoor = DOOR_WORK.includes(role);
  const shown = (each: Guest): StaffGuest => staffGuestOf(evening, role, each);
  return {
    guest: shown(guest),
    party: isAtDoor
      ? membersOfParty(guests, guest.id)
          .filter((each) => each.id !== guest.id)
          .map(shown)
      : [],
    likely:
      isAtDoor && guest.role === 'unconfirmed'
        ? likelyGuests(evening, [guest])(guest).map(shown)
        : [],
  };
};
