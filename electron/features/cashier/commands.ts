// Chips that change hands away from the cards. A mistake here is reversed, not undone.
import { counted, figure } from '../../contract/figures.ts';
import { MOST_CHIPS } from '../../contract/limits.ts';
import { Refused } from '../../contract/refusal.ts';
import type { Change } from '../../core/change.ts';
import { isMain } from '../../core/evening.ts';
import type { Decider, Handler } from '../../core/feature.ts';
import type { Guest } from '../../core/guests/guest.ts';
import { presenceFacts } from '../../core/guests/listing.ts';
import { staffDeviceOf } from '../../core/laptops/members.ts';
import { chipsOwned, drawnFrom, reversalOf } from '../../core/ledger.ts';
import { refuseIf } from '../../core/objection.ts';
import { outOfTheGameObjection, shortOfChipsObjection } from '../../core/stakes.ts';
import type { SummaryOf } from '../../core/summary.ts';
import { leaveTable } from '../table/index.ts';
import { isCount, movementsOf, type CashierTerms } from './entry.ts';
import { countReplacedBy, netTopUps, tallyOfGuest, type CashierEntry } from './tally.ts';

function requireTopUps(
  name: string,
  amount: number,
  entries: readonly CashierEntry[],
  where = '',
): void {
  const given = netTopUps(entries);
  if (amount <= given) return;
  const had = given <= 0 ? 'no top-ups' : `only ${counted(given, 'chip')} in top-ups`;
  throw new Refused('over-the-limit', `${name} has had ${had}${where}.`);
}

export function requireRoomForChips({ name, balances }: Guest, amount: number): void {
  if (chipsOwned(balances) + amount <= MOST_CHIPS) return;
  const most = `${figure(MOST_CHIPS)} chips, the most that a guest can be given`;
  throw new Refused('over-the-limit', `That would take ${name} past ${most}.`);
}

export const enterAtCashier: Decider<CashierTerms['type']> = (evening, command, { records }) => {
  const { type, amount } = command;
  const guest = evening.guests.get(command.guest);
  const { id, name, balances } = guest;
  const terms = { type, guest: id, amount, ...('way' in command && { way: command.way }) };
  const tally = tallyOfGuest(evening, id, records);
  const { entries } = tally;
  const isHostsCorrection = ['adjust', 'put-right', 'take-back-top-up'].includes(type);
  // Only the host's own corrections reach a guest who is overdrawn or has cashed out.
  if (!isHostsCorrection) refuseIf(outOfTheGameObjection(guest));
  if (type === 'take-back-top-up') {
    // A take-back names an amount, not a top-up, so two laptops apart could not tell that they meant the same one.
    const here = entries.filter(
      ({ origin }) =>
        origin.tableNumber === evening.ownLaptop.number ||
        (isMain(evening) && staffDeviceOf(evening, origin.table)),
    );
    if (amount > netTopUps(entries) && drawnFrom(balances, 'top-ups') > netTopUps(entries))
      throw new Refused(
        'wrong-moment',
        'Chips that a donation bought go back by reversing it, under Donations.',
      );
    if (!evening.live) requireTopUps(name, amount, here, ' at this table');
    requireTopUps(name, amount, entries);
  }
  if (movementsOf(terms)[0]?.from === 'purse') refuseIf(shortOfChipsObjection(guest, amount));
  else if (amount > 0) requireRoomForChips(guest, amount);

  const leaves = type === 'cash-out';
  return {
    ...(leaves && leaveTable(evening, [id])),
    summary: {
      kind: 'cashier',
      ...terms,
      reason: 'reason' in command ? command.reason : undefined,
      replaced: countReplacedBy(terms, tally) ?? undefined,
    },
    facts: [
      { kind: 'cashier', ...terms, ...('round' in command && { of: command.round }) },
      ...(isCount(terms) ? presenceFacts(evening, id, leaves ? 'cashed-out' : 'here') : []),
    ],
  };
};

/** A count that the host chose has a summary of another kind. */
function reversedSummary(entry: CashierEntry): SummaryOf<'reverse'>['of'] {
  const { origin, type, guest, amount } = entry;
  const { summary } = origin;
  return typeof summary === 'string' || summary.kind === 'cashier'
    ? summary
    : { kind: 'cashier', type, guest, amount };
}

/** Any laptop may reverse an entry: a reversal takes its id from the entry, so two reversals count once. */
export const reverseEntry: Handler<{ entry: string }> = (evening, command, { records }) => {
  const entry = records.get(evening.id, command.entry);
  if (entry?.kind !== 'cashier')
    throw new Refused('not-found', 'That is not an entry that can be reversed.');
  const { id, name } = evening.guests.get(entry.guest);
  const { entries } = tallyOfGuest(evening, id, records);
  if (!entries.some((each) => each.id === entry.id))
    throw new Refused('wrong-moment', 'That entry has been reversed already.');
  if (entry.type === 'top-up') requireTopUps(name, entry.amount, entries);
  return {
    summary: { kind: 'reverse', of: reversedSummary(entry) },
    facts: [
      { kind: 'reversal', guest: entry.guest, entry: entry.id },
      ...(entry.type === 'cash-out' ? presenceFacts(evening, id, 'here') : []),
    ],
  };
};

/** Older versions added a second final count to the first. A recount puts that right, and says so in the history. */
export const recount: Handler<{ guest: string }, Change | null> = (evening, command, context) => {
  const { guest } = command;
  const { entries, movements: due } = tallyOfGuest(evening, guest, context.records);
  const replaced = entries.filter((entry) => isCount(entry) && !due.has(entry.id));
  const takenBackTwice = due.get(`${guest}/top-ups`) ?? [];
  const movements = reversalOf(replaced.flatMap(movementsOf)).concat(takenBackTwice);
  if (movements.length === 0) return null;
  const of = replaced.length > 0 ? 'final-count' : 'top-up';
  return { summary: { kind: 'recount', guest, of }, movements };
};
