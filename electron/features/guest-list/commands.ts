// Who the guests are. None of this is a table command, so Undo leaves it alone.
import { counted, figure } from '../../contract/figures.ts';
import { Refused } from '../../contract/refusal.ts';
import { requireMain } from '../../core/evening.ts';
import type { Decider, Handler } from '../../core/feature.ts';
import type { Guest, GuestRow } from '../../core/guests/guest.ts';
import { listWalkIn, presenceFacts } from '../../core/guests/listing.ts';
import { DETAILS } from '../../core/guests/records.ts';
import { drawnFrom, hasPlayed } from '../../core/ledger.ts';
import { patch } from '../../core/patch.ts';
import type { Fact } from '../../core/records/record.ts';
import { requireNoFinal } from '../table/index.ts';
import { knownSpelling } from './teams.ts';

/** Records only what differs, so that two laptops can change different details of one guest. */
const changedDetailFacts = (before: GuestRow, now: GuestRow): Fact[] =>
  DETAILS.filter((kind) => now[kind] !== before[kind]).map(
    (kind) => ({ kind, guest: before.id, value: now[kind] }) as Fact,
  );

export const addGuest: Decider<'add-guest'> = (evening, { name }, { world }) => ({
  facts: [listWalkIn(evening, name, world)],
});

export const editGuest: Decider<'edit-guest'> = (evening, { guest, changes }) => {
  const before = evening.guests.get(guest);
  const team = changes.team && knownSpelling(evening, changes.team, before.id);
  const now = patch(before, { ...changes, team });
  return {
    summary:
      now.name === before.name
        ? { kind: 'edit-guest', guest: before.id }
        : { kind: 'rename', guest: before.id, from: before.name, to: now.name },
    facts: changedDetailFacts(before, now),
  };
};

/** A typed name is confirmed by being merged with a guest who is known. */
const mergedRole = (...both: Guest[]): Guest['role'] =>
  both.every(({ role }) => role === 'unconfirmed')
    ? 'unconfirmed'
    : both.some(({ role }) => role === 'staff')
      ? 'staff'
      : null;

export function requireUnplayed({ name, balances }: Guest): void {
  if (hasPlayed(balances) || balances.felt !== 0)
    throw new Refused(
      'wrong-moment',
      `${name} has played or been to the cashier, so has been here.`,
    );
}

export const markGuest: Decider<'mark-guest'> = (evening, { guest: guestId, presence }) => {
  const guest = evening.guests.get(guestId);
  if (presence === 'expected') requireUnplayed(guest);
  return {
    summary: { kind: 'mark-guest', guest: guest.id, here: presence === 'here' },
    facts: presenceFacts(evening, guest.id, presence),
  };
};

/** Everything of the duplicate's becomes the guest's, but for a second helping of starting chips. */
export const mergeGuests: Handler<{ guest: string; duplicate: string }> = (evening, command) => {
  requireMain(evening, 'Duplicates are merged');
  requireNoFinal(evening.table);
  const { guests } = evening;
  const [kept, duplicate] = [guests.get(command.guest), guests.get(command.duplicate)];
  if (kept === duplicate) throw new Refused('malformed', 'Choose two different guests.');
  if (kept.removed) throw new Refused('not-found', `${kept.name} has been taken off the list.`);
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
    summary: { kind: 'merge-guests', guest: kept.id, duplicate: duplicate.id },
    facts: [
      { kind: 'duplicate', guest: kept.id, duplicate: duplicate.id },
      { kind: 'presence', guest: kept.id, value: presence },
      ...changedDetailFacts(kept, {
        ...kept,
        team: kept.team ?? duplicate.team,
        projectorName: kept.projectorName ?? duplicate.projectorName,
        role: mergedRole(kept, duplicate),
        doorNote: kept.doorNote ?? duplicate.doorNote,
      }),
    ],
  };
};
