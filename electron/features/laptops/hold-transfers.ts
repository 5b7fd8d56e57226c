// How a guest's hold passes from one laptop to another: on request, when reclaimed, and at a take-over.
import { Refused } from '../../contract/refusal.ts';
import type { Change } from '../../core/change.ts';
import type { Evening } from '../../core/evening.ts';
import type { Decider, Handler } from '../../core/feature.ts';
import { requireLive } from '../../core/laptops/live.ts';
import { hubOf, isMember, laptopNameOf } from '../../core/laptops/members.ts';
import { editFact, standingEdits, valueOf, type EditFact } from '../../core/records/edits.ts';
import { leaveTable, seatsAt, withoutGuests } from '../table/index.ts';
import { isHeldHere, laptopHolding } from './holds.ts';
import { newHubEdit, requireOtherLaptop } from './membership.ts';
import { laptopSummary } from './records.ts';

const holdEdits = (guests: readonly string[], to: string): EditFact[] =>
  guests.map((guest) => editFact('holder', to, guest));

/** Takes guests off the table and out of its undo steps, so that Undo does not bring them back. */
export function leaveForGood(evening: Evening, ids: readonly string[]): Change {
  const { table, movements } = evening.table?.final ? {} : leaveTable(evening, ids);
  if (!table) return {};
  const undoSteps = table.undoSteps.map((step) => {
    const before = withoutGuests(step.before, (guest) => ids.includes(evening.guests.idOf(guest)));
    return before === step.before ? step : { ...step, before };
  });
  return { table: { ...table, undoSteps }, movements };
}

/** Passes on only the guests whom this laptop still holds. */
export const passHolds: Decider<'pass-holds', Change | null> = (evening, command) => {
  const { guests, inPerson, to } = command;
  const { table } = evening;
  const ours = guests
    .map((id) => evening.guests.get(id))
    .filter(({ id }) => isHeldHere(evening, id));
  for (const { id, name, balances } of ours) {
    const seat = table?.final
      ? null
      : seatsAt(table).find(({ guest }) => evening.guests.idOf(guest) === id);
    const where = laptopNameOf(evening, evening.ownLaptop.id) + (seat ? `, box ${seat.box}` : '');
    if (balances.felt > 0)
      throw new Refused(
        'box-taken',
        `${name} has a bet down at ${where}, and can move after that round.`,
      );
    if (seat && !inPerson) throw new Refused('box-taken', `${name} is now at ${where}.`);
  }
  const ids = ours.map(({ id }) => id);
  return ids.length > 0 ? { ...leaveForGood(evening, ids), facts: holdEdits(ids, to) } : null;
};

/** The guests whom a laptop holds by name, as against those whom the hub holds for want of another. */
const guestsNamedTo = ({ edits }: Evening, laptop: string): string[] =>
  standingEdits(edits, 'holder').flatMap(({ item: guest, value }) =>
    value === laptop ? guest : [],
  );

export const reclaimGuests: Decider<'reclaim-guests'> = (evening, { laptop }) => {
  requireLive(evening);
  requireOtherLaptop(evening, laptop);
  return {
    summary: laptopSummary(evening, laptop, 'reclaimed'),
    facts: [
      ...holdEdits(guestsNamedTo(evening, laptop), evening.ownLaptop.id),
      editFact('seats', [], laptop),
    ],
  };
};

/** The old hub keeps the guests at its table, so that it can finish their round if it comes back. */
export const takeOver: Handler<unknown> = (evening) => {
  const { ownLaptop } = evening;
  requireLive(evening);
  const { laptop: from } = hubOf(evening);
  if (from === ownLaptop.id) throw new Refused('stale', 'This laptop is the hub already.');
  if (!isMember(evening, ownLaptop.id))
    throw new Refused('wrong-moment', 'This laptop has left the evening.');
  const seats = valueOf(evening.edits, 'seats', from) ?? [];
  const seated = new Set(seats.map(({ guest }) => evening.guests.idOf(guest)));
  const spared = [...seated].filter((id) => laptopHolding(evening, id) === from);
  const others = guestsNamedTo(evening, from).filter((id) => !spared.includes(id));
  return {
    summary: laptopSummary(evening, ownLaptop.id, 'hub'),
    main: true,
    facts: [
      newHubEdit(evening, ownLaptop.id),
      ...holdEdits(spared, from),
      ...holdEdits(others, ownLaptop.id),
    ],
  };
};
