import { Refused } from '../../contract/refusal.ts';
import type { Answerer, Context, Decider } from '../change.ts';
import { isUntouched } from '../chips/ledger.ts';
import type { Evening } from '../evening.ts';
import { seatsElsewhere } from '../live/holds.ts';
import { stakesAt, type Table } from '../table/table.ts';
import { marking } from './commands.ts';
import { briefly, byName, type Holder } from './guest.ts';
import { search } from './search.ts';

/** Those whom this laptop's table, waiting list or prizes name, and donors. */
export function neededGuests(
  { guests, queue, prizes, donations }: Evening,
  table: Table,
): Set<string> {
  const { final, draws, awards, podiums } = prizes;
  const named = [...table.seats.flatMap(stakesAt), ...queue, ...draws, ...(final?.places ?? [])];
  const ids = [
    ...named.map(({ guest }) => guest),
    ...donations.all.flatMap(({ donor }) => donor ?? []),
    ...awards.flatMap((award) => award.guests),
    ...(podiums.guests?.places.flatMap(({ winners }) => winners) ?? []),
  ];
  return new Set(ids.map((id) => guests.idOf(id)));
}

/** Gives a function that says why a guest cannot be removed, if they cannot. */
export function objectionToRemoving(
  evening: Evening,
  { history }: Context,
): (guest: Holder) => string | null {
  const needed = neededGuests(evening, evening.table);
  const elsewhere = seatsElsewhere(evening, true);
  const donors = new Set(
    evening.donations.all.map(({ donor }) => evening.guests.idOf(donor ?? '')),
  );
  return ({ id, name, balances, presence }) => {
    if (!isUntouched(balances) || (presence !== 'expected' && history.roundsPlayed(id) > 0))
      return `${name} has played or been to the cashier, so stays on the list.`;
    if (donors.has(id)) return `${name} has made a donation, so stays on the list.`;
    if (elsewhere.has(id)) return `${name} is playing at ${elsewhere.get(id)}.`;
    return needed.has(id) ? `${name} has a box, a place in the queue or a prize.` : null;
  };
}

export const removable: Answerer<'removable'> = (evening, { text, limit }, context) => {
  const objection = objectionToRemoving(evening, context);
  const all = evening.guests
    .all()
    .sort(byName)
    .map((entrant) => ({ entrant }));
  return (text.trim() ? search(all, text).map(({ found }) => found) : all)
    .filter(({ entrant }) => !objection(entrant))
    .slice(0, limit)
    .map(({ entrant }) => briefly(entrant));
};

export const removeGuests: Decider<'remove-guests'> = (evening, command, context) => {
  const leaving = [...new Set(command.guests.map((id) => evening.guests.get(id)))];
  const objection = leaving.map(objectionToRemoving(evening, context)).find(Boolean);
  if (objection) throw new Refused('wrong-moment', objection);
  const [first] = leaving as [Holder];
  return {
    note: { kind: 'remove-guests', guest: first.id, others: leaving.length - 1 },
    facts: leaving.flatMap(({ id }) => marking(evening, id, 'removed')),
  };
};
