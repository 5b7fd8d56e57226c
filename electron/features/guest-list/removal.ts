import { Refused } from '../../contract/refusal.ts';
import type { Evening } from '../../core/evening.ts';
import { guestTiesOf, type Answerer, type Context, type Decider } from '../../core/feature.ts';
import { briefGuestOf, byName, type Guest } from '../../core/guests/guest.ts';
import { presenceFacts } from '../../core/guests/listing.ts';
import { isUntouched } from '../../core/ledger.ts';
import { seatsElsewhere } from '../table/index.ts';
import { search } from './search.ts';

/** A duplicate and the guest who was kept count as one. */
export const distinctGuests = ({ guests }: Evening, ids: readonly string[]): Guest[] => [
  ...new Set(ids.map((id) => guests.get(id))),
];

/** Gives a function that says why a guest cannot be removed, if they cannot. */
export function objectionToRemoving(
  evening: Evening,
  { history, features }: Context,
): (guest: Guest) => string | null {
  const ties = new Map(guestTiesOf(features, evening).map(({ guest, reason }) => [guest, reason]));
  const elsewhere = seatsElsewhere(evening, true);
  return ({ id, name, balances, presence }) => {
    if (!isUntouched(balances) || (presence !== 'expected' && history.roundsPlayed(id) > 0))
      return `${name} has played or been to the cashier, so stays on the list.`;
    if (elsewhere.has(id)) return `${name} is playing at ${elsewhere.get(id)}.`;
    return ties.has(id) ? `${name} ${ties.get(id)}.` : null;
  };
}

export const listRemovable: Answerer<'removable'> = (evening, { text, limit }, context) => {
  const objection = objectionToRemoving(evening, context);
  const all = evening.guests
    .all()
    .sort(byName)
    .map((entrant) => ({ entrant }));
  return (text.trim() ? search(all, text).map(({ found }) => found) : all)
    .filter(({ entrant }) => !objection(entrant))
    .slice(0, limit)
    .map(({ entrant }) => briefGuestOf(entrant));
};

export const removeGuests: Decider<'remove-guests'> = (evening, command, context) => {
  const leaving = distinctGuests(evening, command.guests);
  const objection = leaving.map(objectionToRemoving(evening, context)).find(Boolean);
  if (objection) throw new Refused('wrong-moment', objection);
  const [first] = leaving as [Guest];
  return {
    summary: { kind: 'remove-guests', guest: first.id, others: leaving.length - 1 },
    facts: leaving.flatMap(({ id }) => presenceFacts(evening, id, 'removed')),
  };
};
