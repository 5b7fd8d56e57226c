// A guest is marked as here by whatever shows that they are, and unmarked if that was a slip.
import type { Change, Context } from '../change.ts';
import { isCount, movementsOf } from '../chips/cashier-entry.ts';
import { showsPresence } from '../chips/ledger.ts';
import { netTopUps, tallyOf } from '../chips/tally.ts';
import type { Evening } from '../evening.ts';
import { stakesAt } from '../table/table.ts';
import { recordsOfGuest } from '../transfer/records/details.ts';
import { latest, ordered } from '../transfer/records/order.ts';
import type { Fact, StoredRecords } from '../transfer/records/record.ts';

/** These mark a guest as here though nobody has said that they are. */
const IMPLYING: readonly string[] = [
  'donate',
  'correct-donor',
  'top-up',
  'chips-out',
  'chips-in',
  'final-count',
];

export function isOnlyImpliedHere(evening: Evening, guest: string, stored: StoredRecords): boolean {
  const marks = latest(ordered(recordsOfGuest(evening, guest, stored), 'presence'));
  return (
    marks.length > 0 &&
    marks.every(({ value, origin }) => value === 'here' && IMPLYING.includes(origin.type))
  );
}

function guestShownBy({ donations }: Evening, fact: Fact): string | null {
  if (fact.kind === 'cashier') return movementsOf(fact).some(showsPresence) ? fact.guest : null;
  if (fact.kind === 'donation') return fact.chips > 0 ? fact.donor : null;
  return fact.kind === 'donation-donor' && donations.byId.get(fact.donation)?.chips
    ? fact.donor
    : null;
}

/** The guest from whom a fact takes an entry back. */
function guestClearedBy(fact: Fact): string | null {
  if (fact.kind === 'donation-reversal') return fact.donor;
  if (fact.kind === 'donation-donor') return fact.former;
  const takesBack =
    fact.kind === 'reversal' || (fact.kind === 'cashier' && fact.type === 'take-back-top-up');
  return takesBack ? fact.guest : null;
}

/** Whether anything would still show that a guest has been in the room, once these facts are stored. */
function isStillShown(
  evening: Evening,
  guest: string,
  change: Change,
  { records, history }: Context,
): boolean {
  const { guests, donations, queue, table } = evening;
  const { facts = [], prizes = evening.prizes } = change;
  const undone = facts.flatMap((it) =>
    'entry' in it ? it.entry : 'donation' in it ? it.donation : [],
  );
  const entries = [
    ...tallyOf(recordsOfGuest(evening, guest, records)).entries.filter(
      ({ id }) => !undone.includes(id),
    ),
    ...facts.filter((it) => it.kind === 'cashier'),
  ];
  const bought = donations.standing.filter(({ id, chips }) => chips > 0 && !undone.includes(id));
  const named = [...table.seats.flatMap(stakesAt), ...queue, ...prizes.draws].map((it) => it.guest);
  return (
    netTopUps(entries) > 0 ||
    entries.some(
      (entry) => isCount(entry) || entry.type === 'chips-out' || entry.type === 'chips-in',
    ) ||
    [...named, ...bought.map(({ donor }) => donor)].some((id) => id && guests.idOf(id) === guest) ||
    history.players(evening.id).has(guest)
  );
}

export function withPresence(evening: Evening, change: Change, context: Context): Change {
  const { guests } = evening;
  const { facts = [], round } = change;
  const marked = facts.flatMap((fact) => (fact.kind === 'presence' ? fact.guest : []));
  const unmarked = (ids: readonly (string | null)[]): string[] =>
    [...new Set(ids.flatMap((id) => (id ? guests.idOf(id) : [])))].filter(
      (id) => !marked.includes(id),
    );
  // At the result, and not at the bet, which an undo could take back while the mark stood.
  const played = (round?.results ?? []).map(({ guest }) => guest);
  const arrived = unmarked([...facts.map((fact) => guestShownBy(evening, fact)), ...played]).filter(
    (id) => ['expected', 'removed'].includes(guests.row(id)?.presence ?? ''),
  );
  const mistaken = unmarked(facts.map(guestClearedBy)).filter(
    (id) =>
      isOnlyImpliedHere(evening, id, context.records) &&
      !isStillShown(evening, id, change, context),
  );
  const marks = [
    ...arrived.map((guest): Fact => ({ kind: 'presence', guest, value: 'here' })),
    ...mistaken.map((guest): Fact => ({ kind: 'presence', guest, value: 'expected' })),
  ];
  return marks.length > 0 ? { ...change, facts: [...facts, ...marks] } : change;
}
