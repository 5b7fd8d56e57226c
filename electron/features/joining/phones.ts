// What a phone may do about who it is. A typed name is a guest at once, but unconfirmed.
import type { PhoneRefusal } from '../../contract/crowd/phone-requests.ts';
import { MOST_GUESTS, MOST_PLAYERS } from '../../contract/limits.ts';
import { Refused } from '../../contract/refusal.ts';
import type { Change } from '../../core/change.ts';
import type { Evening } from '../../core/evening.ts';
import type { Decider } from '../../core/feature.ts';
import type { GuestBook } from '../../core/guests/guest-book.ts';
import type { Guest } from '../../core/guests/guest.ts';
import { guestLister, presenceFacts } from '../../core/guests/listing.ts';
import { nameKey } from '../../core/guests/names.ts';
import { hasPlayed, isUntouched } from '../../core/ledger.ts';
import { ofKind, type Fact } from '../../core/records/record.ts';
import { isOnlyImpliedHere } from '../cashier/index.ts';
import { newCode, requirePhones } from '../crowd/index.ts';
import { mergeGuests } from '../guest-list/index.ts';

/** Gives a function that says why a name cannot be typed. It goes by typed names alone, so tells nothing of the guest list. */
export function nameChecker({
  crowd,
  guests,
}: Evening): (name: string, guest?: string) => PhoneRefusal | null {
  const rows = [...crowd.typed]
    .flatMap((id) => guests.row(id) ?? [])
    .filter(({ presence }) => presence !== 'removed');
  const taken = new Map(rows.map(({ id, name }) => [nameKey(name), id]));
  let added = 0;
  return (name, guest) => {
    if (!guest && crowd.needsCodes) return 'codes-only';
    const owner = taken.get(nameKey(name));
    if (owner !== undefined && owner !== guest) return 'name-taken';
    if (
      !guest &&
      (crowd.typed.size + added >= MOST_PLAYERS || guests.rows + added++ >= MOST_GUESTS)
    )
      return 'full';
    taken.set(nameKey(name), guest ?? '');
    return null;
  };
}

function refuseName(refusal: PhoneRefusal | null): void {
  if (refusal) throw new Refused('wrong-moment', `A phone’s name was not taken: ${refusal}.`);
}

export const addNames: Decider<'add-names'> = (evening, { names }, { world }) => {
  requirePhones(evening);
  const [list, check] = [guestLister(evening), nameChecker(evening)];
  return {
    facts: names.flatMap(({ code, name, mustWait }): Fact[] => {
      refuseName(evening.crowd.codes.has(code) ? 'not-allowed' : check(name));
      const guest = world.newId();
      return [
        list({ guest, name, team: null }),
        { kind: 'role', guest, value: 'unconfirmed' },
        { kind: 'code', guest, code, isTyped: true, after: [] },
        ...(mustWait ? [] : [{ kind: 'presence', guest, value: 'here' } as const]),
      ];
    }),
  };
};

export function requireUnconfirmed({ guests }: Evening, guestId: string): Guest {
  const guest = guests.get(guestId);
  if (guest.role !== 'unconfirmed')
    throw new Refused('stale', `${guest.name} has been confirmed already.`);
  return guest;
}

export const correctName: Decider<'correct-name'> = (evening, { guest, name }) => {
  const { id } = requireUnconfirmed(evening, guest);
  refuseName(nameChecker(evening)(name, id));
  return { facts: [{ kind: 'name', guest: id, value: name }] };
};

/** A name that is waiting for staff is not let in by its own phone. */
export const isYetToArrive = (guests: GuestBook, guest: Guest): boolean =>
  guests.row(guest.id)?.presence === 'expected' && guest.role !== 'unconfirmed';

export const arrive: Decider<'arrive'> = ({ guests }, command) => ({
  facts: [...new Set(command.guests.map((id) => guests.get(id)))]
    .filter((guest) => isYetToArrive(guests, guest))
    .map(({ id }) => ({ kind: 'presence', guest: id, value: 'here' })),
});

export const hasStaked = ({ balances }: Guest): boolean => hasPlayed(balances) || balances.felt > 0;

/** A guest who has played under their card cannot add the winnings of a second helping of chips. */
export const claimCard: Decider<'claim-card'> = (evening, command, context) => {
  const [typed, guest] = [
    requireUnconfirmed(evening, command.typed),
    evening.guests.get(command.guest),
  ];
  if (guest.role === 'unconfirmed' || guest.removed || (hasStaked(typed) && hasStaked(guest)))
    throw new Refused('wrong-moment', `${guest.name} has played already.`);
  return mergeGuests(evening, { guest: guest.id, duplicate: typed.id }, context);
};

/** A card's code stays its guest's. A typed name's code is ended, and a name that never played goes with it. */
export const disown: Decider<'disown', Change | null> = (evening, { code }, context) => {
  const { crowd, guests } = evening;
  const record =
    crowd.codes.has(code) && ofKind(crowd.records, 'code').find((each) => each.code === code);
  if (!record) return null;
  const guest = guests.get(record.guest);
  const isUnplayed =
    isUntouched(guest.balances) && !context.history.players(evening.id).has(guest.id);
  if (!record.isTyped)
    return isUnplayed && isOnlyImpliedHere(evening, guest.id, context)
      ? { facts: presenceFacts(evening, guest.id, 'expected') }
      : null;
  const isUnconfirmed = guest.role === 'unconfirmed';
  return {
    summary: isUnconfirmed ? undefined : { kind: 'disown', guest: guest.id },
    facts: [
      newCode(record.guest, [record.id], context.world),
      ...(isUnconfirmed && isUnplayed ? presenceFacts(evening, guest.id, 'removed') : []),
    ],
  };
};
