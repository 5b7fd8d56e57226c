// What staff do about typed names.
import { Refused } from '../../contract/refusal.ts';
import type { Evening } from '../../core/evening.ts';
import { guestTiesOf, type Decider } from '../../core/feature.ts';
import type { Guest } from '../../core/guests/guest.ts';
import { presenceFacts } from '../../core/guests/listing.ts';
import type { Fact } from '../../core/records/record.ts';
import { mergeGuests, searchSpellingsOf } from '../guest-list/index.ts';
import { HAS_A_BET } from '../phone-bets/index.ts';
import { hasStaked, requireUnconfirmed } from './phones.ts';

export const confirmNames: Decider<'confirm-names'> = (evening, command) => {
  const guests = [...new Set(command.guests.map((id) => evening.guests.get(id)))];
  return {
    facts: guests.flatMap(({ id, role, presence }): Fact[] => [
      ...(role === 'unconfirmed' ? [{ kind: 'role', guest: id, value: null } as const] : []),
      ...(presence === 'cashed-out' ? [] : presenceFacts(evening, id, 'here')),
    ]),
  };
};

export const matchName: Decider<'match-name'> = (evening, command, context) => {
  const [typed, guest] = [
    requireUnconfirmed(evening, command.typed),
    evening.guests.get(command.guest),
  ];
  if (guest.role === 'unconfirmed' || guest.removed)
    throw new Refused('not-found', 'Choose a guest who is on the list.');
  if (hasStaked(guest))
    throw new Refused(
      'wrong-moment',
      `${guest.name} has played already. Ask whether this is really them.`,
    );
  const merged = mergeGuests(evening, { guest: guest.id, duplicate: typed.id }, context);
  return {
    ...merged,
    facts: merged.facts?.map((fact) =>
      fact.kind === 'presence' && fact.value === 'expected' ? { ...fact, value: 'here' } : fact,
    ),
  };
};

/** Their chips and their rounds are kept, unseen, so that letting them in again loses nothing. */
export const removeName: Decider<'remove-name'> = (evening, command, { features }) => {
  const { id, name } = requireUnconfirmed(evening, command.guest);
  const isPlaced = guestTiesOf(features, evening).some(
    ({ guest, reason }) => guest === id && reason !== HAS_A_BET,
  );
  if (isPlaced)
    throw new Refused(
      'wrong-moment',
      `${name} is in the room’s records, so confirm the name and correct it under Guests.`,
    );
  return { facts: presenceFacts(evening, id, 'removed') };
};

const LIKELY = 3;

const wordsIn = (guest: Guest): string[] => [...new Set(searchSpellingsOf(guest).bare.split(' '))];

/** Gives a function that finds the listed guests who have not played, and whom one of these typed names could mean. */
export function likelyGuests(
  { guests, crowd }: Evening,
  typed: readonly Guest[],
): (typed: Guest) => Guest[] {
  const byWord = new Map(typed.flatMap(wordsIn).map((word) => [word, new Set<Guest>()]));
  for (const guest of byWord.size > 0 ? guests.all() : [])
    if (guest.role !== 'unconfirmed' && !crowd.typed.has(guest.id) && !hasStaked(guest))
      for (const word of searchSpellingsOf(guest).bare.split(' ')) byWord.get(word)?.add(guest);
  return (one) => {
    const shared = Map.groupBy(
      wordsIn(one).flatMap((word) => [...(byWord.get(word) ?? [])]),
      (guest) => guest,
    );
    const most = Math.max(0, ...[...shared.values()].map(({ length }) => length));
    return [...shared]
      .flatMap(([guest, { length }]) => (length === most ? guest : []))
      .slice(0, LIKELY);
  };
}
