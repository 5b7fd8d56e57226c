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
import { search } from '../guest-list/index.ts';
import { likelyGuests } from '../joining/index.ts';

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
  const everyone = text.trim() ? evening.guests.all().map((entrant) => ({ entrant })) : [];
  // The door is most likely looking for somebody who has yet to come, and the others for somebody who has.
  const isUnlikely = ({ presence }: Guest): number =>
    Number((presence === 'expected') !== (role === 'door'));
  const matches = search(everyone, text);
  const furthest = matches[MOST_FOUND]?.closeness ?? Infinity;
  const closest = matches
    .filter(({ closeness }) => closeness <= furthest)
    .map(({ found, closeness }) => ({ guest: found.entrant, closeness }))
    .sort(
      (a, b) =>
        a.closeness - b.closeness ||
        isUnlikely(a.guest) - isUnlikely(b.guest) ||
        byName(a.guest, b.guest),
    );
  return {
    guests: closest.slice(0, MOST_FOUND).map(({ guest }) => staffGuestOf(evening, role, guest)),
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
    likely: isAtDoor && guest.role === 'unconfirmed' ? likelyGuests(evening)(guest).map(shown) : [],
  };
};
