// Who the guests are. None of this is a table press, so Undo leaves it alone.
import type { CommandOf } from '../../contract/commands.ts';
import { counted, figure } from '../../contract/figures.ts';
import type { ListedGuest } from '../../contract/guest-list.ts';
import { MOST_GUESTS } from '../../contract/limits.ts';
import { Refused } from '../../contract/refusal.ts';
import type { Change, Evening, World } from '../evening.ts';
import { alreadyKnown } from '../guest-matching.ts';
import type { Guest } from '../guest.ts';
import { drawnFrom, movement, reversalOf, showsPresence } from '../ledger.ts';
import { requireMainTable } from '../objections.ts';
import { requireNoFinal } from '../table.ts';

export function arrivals(
  { guests: book, settings, tableId }: Evening,
  listed: readonly ListedGuest[],
  world: World,
): Required<Pick<Change, 'guests' | 'movements'>> {
  if (book.size + listed.length > MOST_GUESTS) {
    throw new Refused(
      'over-the-limit',
      `An evening can have at most ${figure(MOST_GUESTS)} guests.`,
    );
  }
  const numbers = book.freeNumbers();
  const guests = listed.map(({ name, team }): Guest => ({
    id: world.newId(),
    number: numbers.next().value,
    name,
    team,
    wallName: null,
    presence: 'expected',
    listedAs: name,
    editedAt: tableId,
    mergedInto: null,
  }));
  const movements = guests.flatMap(({ id }) =>
    movement('starting-chips', id, settings.startingChips),
  );
  return { guests, movements };
}

export function addGuest(evening: Evening, name: string, world: World): Change {
  const arrival = arrivals(evening, [{ name, team: null }], world);
  return { summary: `${name} joined as guest ${arrival.guests[0]?.number}`, ...arrival };
}

export function importGuests(
  evening: Evening,
  listed: readonly ListedGuest[],
  world: World,
): Change {
  const known = alreadyKnown(evening.guests, listed);
  const fresh = listed.filter((_, at) => !known[at]);
  if (fresh.length === 0) throw new Refused('not-found', 'There is nobody new on that list.');
  return {
    summary: `A list was imported, adding ${counted(fresh.length, 'guest')}`,
    noted: true,
    ...arrivals(evening, fresh, world),
  };
}

export function editGuest(
  { guests, tableId }: Evening,
  command: CommandOf<'edit-guest' | 'rename-guest'>,
): Change {
  const before = guests.get(command.guest);
  const { name, team, wallName } = { ...before, ...command };
  return {
    summary:
      name === before.name
        ? `${name}’s details were changed`
        : `${before.name} was renamed ${name}`,
    noted: true,
    guests: [{ ...before, name, team, wallName, editedAt: tableId }],
  };
}

export function markGuest(
  { guests }: Evening,
  { guest, presence }: CommandOf<'mark-guest'>,
): Change {
  const holder = guests.get(guest);
  const { name, balances } = holder;
  const traces = [balances.house, balances.felt, balances['chips-in'], balances['chips-out']];
  if (presence === 'expected' && traces.some((amount) => amount !== 0)) {
    throw new Refused(
      'wrong-moment',
      `${name} has played or been to the cashier, so has been here.`,
    );
  }
  return {
    summary: `${name} was marked as ${presence === 'here' ? 'here' : 'not here'}`,
    noted: true,
    guests: [{ ...holder, presence }],
  };
}

/** Everything of the duplicate's becomes the guest's, but for a second helping of starting chips. */
export function mergeGuests(evening: Evening, command: CommandOf<'merge-guests'>): Change {
  requireMainTable(evening, 'Duplicates are merged');
  requireNoFinal(evening.table);
  const { guests } = evening;
  const [kept, duplicate] = [guests.get(command.guest), guests.get(command.duplicate)];
  if (kept === duplicate) throw new Refused('malformed', 'Choose two different guests.');
  const spare = drawnFrom(duplicate.balances, 'starting-chips');
  const left = kept.balances.purse + duplicate.balances.purse;
  if (spare > left) {
    throw new Refused(
      'not-enough-chips',
      `The second ${counted(spare, 'starting chip')} must be given back, and between them they hold only ${figure(left)}. Adjust their chips first.`,
    );
  }
  const earlier = guests.duplicates().filter(({ mergedInto }) => mergedInto === duplicate.id);
  return {
    summary: `${duplicate.name} (guest ${duplicate.number}) was merged into ${kept.name} (guest ${kept.number}), and the second starting chips given back`,
    noted: true,
    guests: [
      {
        ...kept,
        team: kept.team ?? duplicate.team,
        wallName: kept.wallName ?? duplicate.wallName,
        presence: kept.presence === 'expected' ? duplicate.presence : kept.presence,
        editedAt: evening.tableId,
      },
      ...[duplicate, ...earlier].map((each) => ({ ...each, mergedInto: kept.id })),
    ],
    movements: reversalOf(movement('starting-chips', kept.id, spare)),
  };
}

/** Marks as here whoever a change shows to be. */
export function withPresence({ guests: book }: Evening, change: Change): Change {
  const { guests = [], movements = [] } = change;
  const seen = new Set(movements.filter(showsPresence).map(({ guest }) => book.get(guest)));
  const arrived = [...seen]
    .filter(({ id, presence }) => presence === 'expected' && guests.every((it) => it.id !== id))
    .map((holder): Guest => ({ ...holder, presence: 'here' }));
  return { ...change, guests: [...guests, ...arrived] };
}
