import { figure } from '../../contract/figures.ts';
import { Refused } from '../../contract/refusal.ts';
import type { Answerer, Decider, SendersWork, Warning } from '../../core/feature.ts';
import type { GuestBook } from '../../core/guests/guest-book.ts';
import { briefGuestOf, byName, type Guest } from '../../core/guests/guest.ts';
import { listOneGuest, presenceFacts } from '../../core/guests/listing.ts';
import { isUnnamed } from '../../core/guests/names.ts';
import type { Fact } from '../../core/records/record.ts';
import { check } from '../../core/warnings.ts';
import { isOnlyImpliedHere, isStillShown } from '../cashier/index.ts';
import { distinctGuests, objectionToRemoving, requireUnplayed } from '../guest-list/index.ts';

/**
 * A guest who has cashed out stays so. A guest whom only a cashier's entry had marked no longer
 * depends on that entry.
 */
export const checkIn: Decider<'check-in'> = (evening, { guests }, context) => ({
  facts: distinctGuests(evening, guests)
    .filter(
      ({ id, presence }) => presence === 'expected' || isOnlyImpliedHere(evening, id, context),
    )
    .map(({ id }) => ({ kind: 'presence', guest: id, value: 'here' })),
});

export const checkInWalkIn: Decider<'check-in-walk-in'> = (evening, { guest, name, beside }) => {
  if (evening.guests.row(guest)) throw new Refused('stale', `${name} has been added already.`);
  const host = beside === undefined ? undefined : evening.guests.get(beside);
  const party = host && (host.party ?? host.id);
  return {
    facts: [
      listOneGuest(evening, { guest, name, team: host?.team ?? null, party }),
      { kind: 'presence', guest, value: 'here' },
    ],
  };
};

/** The door may name a "+1", who is then here. Renaming anybody else is the host's work. */
export const nameGuest: Decider<'name-guest'> = ({ guests }, command) => {
  const { id: guest, name, presence } = guests.get(command.guest);
  if (!isUnnamed(name)) throw new Refused('wrong-moment', `${name} has a name already.`);
  const arrival: Fact[] =
    presence === 'expected' ? [{ kind: 'presence', guest, value: 'here' }] : [];
  return {
    summary: { kind: 'rename', guest, from: name, to: command.name },
    facts: [{ kind: 'name', guest, value: command.name }, ...arrival],
  };
};

/** A walk-in was never on the list, so leaves it again. */
export const takeBackCheckIn: Decider<'take-back-check-in'> = (evening, { guests }, context) => {
  const objection = objectionToRemoving(evening, context);
  const isWalkIn = ({ id }: Guest): boolean =>
    context.records.about(evening.id, id).some(({ origin }) => origin.type === 'check-in-walk-in');
  return {
    facts: distinctGuests(evening, guests).flatMap((guest): Fact[] => {
      requireUnplayed(guest);
      // A guest who has bought chips or been topped up is here all the same, for as long as that entry stands.
      const isCheckedIn =
        guest.presence === 'here' && !isOnlyImpliedHere(evening, guest.id, context);
      if (isCheckedIn && isStillShown(evening, guest.id, {}, context))
        return [{ kind: 'presence', guest: guest.id, value: 'here' }];
      const presence = isWalkIn(guest) && !objection(guest) ? 'removed' : 'expected';
      return presenceFacts(evening, guest.id, presence);
    }),
  };
};

/** A guest whom somebody else had checked in already is not the sender's to take back. */
export function isLastCheckIn(
  { guests }: { guests: readonly string[] },
  { lastEntry }: SendersWork,
): boolean {
  if (!lastEntry?.type.startsWith('check-in')) return false;
  const arrived = lastEntry.facts.flatMap((fact) => (fact.kind === 'presence' ? fact.guest : []));
  return guests.every((guest) => arrived.includes(guest));
}

export const listArrivals: Answerer<'arrivals'> = ({ guests }, { limit }) => {
  const everyone = guests.all();
  const toCome = everyone.filter(({ presence }) => presence === 'expected');
  return {
    here: everyone.length - toCome.length,
    total: everyone.length,
    toCome: toCome.sort(byName).slice(0, limit).map(briefGuestOf),
  };
};

/** The guest, and whoever comes with them. */
export function membersOfParty(guests: GuestBook, guest: string): Guest[] {
  const everyone = guests.all();
  let numbered: Map<number, string> | undefined;
  function leaderOf({ id, party, number, listedAs }: Guest): string {
    if (party || !listedAs.includes(' +')) return guests.idOf(party ?? id);
    // An older version kept no parties, but numbered "Ada +2" two after Ada.
    const [, name, after] = /^(.+) \+(\d+)$/.exec(listedAs) ?? [];
    numbered ??= new Map(everyone.map((each) => [each.number, each.id]));
    const host = numbered.get(number - Number(after));
    return host && guests.get(host).listedAs === name ? host : id;
  }
  const leader = leaderOf(guests.get(guest));
  return everyone
    .filter((member) => leaderOf(member) === leader)
    .sort((a, b) => a.number - b.number);
}

export const partyOf: Answerer<'party'> = ({ guests }, { guest }) =>
  membersOfParty(guests, guest).map(briefGuestOf);

export const everybodyHere: Warning = ({ guests }) => {
  const here = guests.all().filter(({ presence }) => presence !== 'expected').length;
  const missing = `${figure(here)} of ${figure(guests.size)} here`;
  return [check('Everybody is here', (here === 0 || here < guests.size) && missing, 'door')];
};
