// What a further table's file adds to the main laptop's evening. Presses and entries keep their ids
// and are only ever added, which is why merging twice, or in another order, changes nothing.
import { Refused } from '../../contract/refusal.ts';
import { showsPresence, type Account } from '../ledger.ts';
import {
  tableNumberOf,
  type Additions,
  type EveningFile,
  type FiledPress,
} from './evening-file.ts';

type FiledGuest = EveningFile['guests'][number];

const offTheFelt = (account: Account): Account => (account === 'felt' ? 'purse' : account);

/** With the felt left out, what remains of a round is its result: an unfinished one adds nothing. */
const settledOnly = (press: FiledPress): FiledPress => ({
  ...press,
  entries: press.entries
    .map((entry) => ({ ...entry, from: offTheFelt(entry.from), to: offTheFelt(entry.to) }))
    .filter(({ from, to }) => from !== to),
});

const matters = (press: FiledPress): boolean => settledOnly(press).entries.length > 0;

const missingFrom = <Each extends { id: string }>(
  others: readonly Each[],
  all: readonly Each[],
): Each[] => {
  const known = new Set(others.map(({ id }) => id));
  return all.filter(({ id }) => !known.has(id));
};

/** The presses that have moved chips in one copy of an evening, and are not in another. */
export const unsharedPresses = (ours: EveningFile, theirs: EveningFile): FiledPress[] =>
  missingFrom(theirs.presses, ours.presses).filter(matters);

function seenIn(presses: readonly FiledPress[]): unknown[] {
  return presses.flatMap(({ entries, command }) => [
    ...entries.filter(showsPresence).map(({ guest }) => guest),
    (['final-count', 'cash-out'].includes(command.type) || command.presence === 'here') &&
      command.guest,
  ]);
}

function guestChanges(ours: EveningFile, theirs: EveningFile, fresh: FiledPress[]): FiledGuest[] {
  const known = new Map(ours.guests.map((guest) => [guest.id, guest]));
  const seen = new Set(seenIn(fresh).map((id) => known.get(String(id))?.mergedInto ?? id));
  const taken = new Set(ours.guests.map(({ number }) => number));
  const wanted = new Set(theirs.guests.map(({ number }) => number));

  /** Only two laptops that were given the same table number can clash. */
  function freeNumber(number: number): number {
    const clashes = taken.has(number);
    while (clashes && (taken.has(number) || wanted.has(number))) number++;
    taken.add(number);
    return number;
  }

  const newcomers = missingFrom(ours.guests, theirs.guests).map((guest): FiledGuest => ({
    ...guest,
    number: freeNumber(guest.number),
    presence: 'expected',
    mergedInto: null,
  }));
  const there = new Map(theirs.guests.map((guest) => [guest.id, guest]));
  return [...ours.guests, ...newcomers].flatMap((guest) => {
    // Once the main laptop has set a guest's details, they are the main laptop's.
    const { name, team, wallName } =
      (guest.editedAt === theirs.own.table && there.get(guest.id)) || guest;
    const presence = guest.presence === 'expected' && seen.has(guest.id) ? 'here' : guest.presence;
    const now = { ...guest, name, team, wallName, presence };
    return JSON.stringify(now) === JSON.stringify(known.get(guest.id)) ? [] : [now];
  });
}

/** If this laptop has gone back to an older copy, it may have lost guests whom that table knows. */
function lostArrivals(ours: EveningFile, theirs: EveningFile): FiledPress[] {
  const lost = new Set(missingFrom(ours.guests, theirs.guests).map(({ id }) => id));
  return missingFrom(ours.presses, theirs.presses).flatMap((press) => {
    const entries = press.entries.filter(
      ({ kind, guest }) => kind === 'starting-chips' && lost.has(guest),
    );
    return press.table !== theirs.own.table && entries.length > 0 ? [{ ...press, entries }] : [];
  });
}

/** `null` if the file holds nothing that has not been merged already. */
export function additionsFrom(ours: EveningFile, theirs: EveningFile): Additions | null {
  const played = ({ table }: { table: string }): boolean => table === theirs.own.table;
  const fresh = missingFrom(ours.presses, theirs.presses.filter(played));
  const overtaken = unsharedPresses(ours, theirs).some(played);
  if (overtaken && fresh.some(matters)) {
    throw new Refused(
      'wrong-moment',
      `This file and one merged before are two different histories of table ${tableNumberOf(theirs)}: was it restored from a backup, or run on two laptops? Nothing was added.`,
    );
  }
  if (overtaken || fresh.length === 0) return null;
  const presses = [...lostArrivals(ours, theirs), ...fresh.map(settledOnly)];
  const named = new Set(presses.map(({ table }) => table));
  return {
    tables: missingFrom(ours.tables, theirs.tables).filter(({ id }) => named.has(id)),
    guests: guestChanges(ours, theirs, fresh),
    rounds: theirs.rounds.filter(played),
    presses,
  };
}
