// Chips that are at the other games. The books count them as spent; the room does not.
import type { ChipsAway } from '../../contract/cashier/views.ts';
import type { Rows } from '../../core/change.ts';
import type { Evening } from '../../core/evening.ts';
import { recordsOfGuest } from '../../core/guests/details.ts';
import type { GuestBook } from '../../core/guests/guest-book.ts';
import type { Guest } from '../../core/guests/guest.ts';
import { applyMovement, movement } from '../../core/ledger.ts';
import { pick } from '../../core/pick.ts';
import { guestOf, type EveningRecord } from '../../core/records/record.ts';
import type { StoredRecords } from '../../core/records/stored-records.ts';
import { tallyOf } from './tally.ts';

declare module '../../core/evening.ts' {
  interface DerivedParts {
    /** Each guest's chips that are out: neither brought back nor followed by a final count. */
    readonly away: ReadonlyMap<string, number>;
  }
}

export const awayOf = ({ away }: Evening, guestId: string): number => away.get(guestId) ?? 0;

const OF_OTHER_GAMES: readonly string[] = ['chips-out', 'chips-in', 'final-count', 'cash-out'];

const mayChangeAway = (record: EveningRecord): boolean =>
  record.kind === 'cashier'
    ? OF_OTHER_GAMES.includes(record.type)
    : ['reversal', 'order', 'duplicate'].includes(record.kind);

/** Works out the chips that are away, for an evening that has just been loaded. */
export const loadChipsAway = (
  evening: { id: string; guests: GuestBook },
  stored: StoredRecords,
): Map<string, number> =>
  new Map(
    evening.guests
      .withRemoved()
      .filter(({ balances }) => balances['chips-out'] > 0)
      .map(({ id }) => [id, tallyOf(recordsOfGuest(evening, id, stored)).away] as const)
      .filter(([, away]) => away > 0),
  );

/** The chips that are away once these rows are stored. The map stays the same object unless the rows may change it. */
export function awayAfter(
  evening: Evening,
  { guests: changed, records }: Rows,
  stored: StoredRecords,
): Evening['away'] {
  if (!records.some(mayChangeAway)) return evening.away;
  const mergers = new Map(changed.map(({ id, mergedInto }) => [id, mergedInto ?? id]));
  const keptIdOf = (id: string): string => mergers.get(id) ?? evening.guests.idOf(id);
  const added = Map.groupBy(records, (record) => keptIdOf(guestOf(record) ?? ''));
  const away = new Map(evening.away);
  for (const [id, newRecords] of added) {
    if (!newRecords.some(mayChangeAway)) continue;
    const duplicates = changed.filter(({ mergedInto }) => mergedInto === id);
    const ids = new Set([id, ...evening.guests.idsOf(id), ...duplicates.map((row) => row.id)]);
    const before = [...ids].flatMap((guestId) => stored.about(evening.id, guestId));
    for (const guestId of ids) away.delete(guestId);
    const tally = tallyOf([...before, ...newRecords]);
    if (tally.away > 0) away.set(id, tally.away);
  }
  return away;
}

/** The guests who still have chips out, with the most first. */
export const chipsAway = (evening: Evening): ChipsAway[] =>
  [...evening.away]
    // A typed name that is removed keeps its chips, unseen, in case it is let in again.
    .filter(([id]) => !evening.guests.get(id).removed)
    .map(([id, away]) => ({ ...pick(evening.guests.get(id), 'id', 'number', 'name'), away }))
    .sort((a, b) => b.away - a.away || a.number - b.number);

/** The guest as if the chips that they have out had come back, no more and no fewer. */
export function withChipsAway(evening: Evening, guest: Guest): Guest {
  const [back] = movement('chips-in', guest.id, awayOf(evening, guest.id));
  return back ? { ...guest, balances: applyMovement(guest.balances, back) } : guest;
}
