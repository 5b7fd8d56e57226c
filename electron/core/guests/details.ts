// Who a guest is, by their records. These include the records of any duplicates of theirs.
import { movement, type Movement } from '../ledger.ts';
import { unsuperseded, withPrecedence } from '../records/precedence.ts';
import { byId, guestOf, ofKind, type EveningRecord, type RecordOf } from '../records/record.ts';
import type { StoredRecords } from '../records/stored-records.ts';
import type { GuestBook } from './guest-book.ts';
import type { GuestRow, Mark } from './guest.ts';
import type { Detail } from './records.ts';

/** Where two laptops disagree on a guest's presence, the one that saw more of the guest is believed. */
const STRONGEST_FIRST: readonly Mark[] = ['cashed-out', 'here', 'expected', 'removed'];

export const recordsOfGuest = (
  { id, guests }: { id: string; guests: GuestBook },
  guest: string,
  stored: StoredRecords,
): EveningRecord[] => guests.idsOf(guest).flatMap((each) => stored.about(id, each));

export const groupByGuest = (
  records: readonly EveningRecord[],
  guests: GuestBook,
): Map<string, EveningRecord[]> => Map.groupBy(records, (each) => guests.idOf(guestOf(each) ?? ''));

/** The id that the guest goes by. */
export const keptIdIn = (records: readonly EveningRecord[]): string | undefined =>
  (unsuperseded(withPrecedence(records, 'duplicate'))[0] ?? ofKind(records, 'guest')[0])?.guest;

/** The edits that none has superseded. The first stands. */
export function latestEdits<Of extends Detail>(
  records: readonly EveningRecord[],
  guest: string,
  detail: Of,
): RecordOf<Of>[] {
  const own = records.filter((each) => guestOf(each) === guest);
  return unsuperseded(withPrecedence(own, detail) as RecordOf<Detail>[]) as RecordOf<Of>[];
}

/** The guest and each duplicate, but for their numbers, which depend on everyone else's. */
export function guestRowsFrom(records: readonly EveningRecord[]): Omit<GuestRow, 'number'>[] {
  const kept = keptIdIn(records);
  const marks = unsuperseded(withPrecedence(records, 'presence')).map(({ value }) => value);
  const presence = STRONGEST_FIRST.find((each) => marks.includes(each)) ?? 'expected';
  const listings = Map.groupBy(ofKind(records, 'guest').sort(byId), ({ guest }) => guest);
  return [...listings].map(([id, listed]) => {
    const listedAs = listed[0]?.name ?? '';
    const [team] = latestEdits(records, id, 'team');
    return {
      id,
      name: latestEdits(records, id, 'name')[0]?.value ?? listedAs,
      team: team ? team.value : (listed.find((each) => each.team)?.team ?? null),
      projectorName: latestEdits(records, id, 'projectorName')[0]?.value ?? null,
      role: latestEdits(records, id, 'role')[0]?.value ?? null,
      doorNote: latestEdits(records, id, 'doorNote')[0]?.value ?? null,
      presence,
      listedAs,
      party: listed[0]?.party ?? null,
      mergedInto: id === kept ? null : (kept ?? null),
    };
  });
}

/** A guest has one helping of starting chips, however often they were listed. */
export function startingChipsDue(records: readonly EveningRecord[]): Map<string, Movement> {
  const guest = keptIdIn(records) ?? '';
  const listed = ofKind(records, 'guest').filter((each) => each.guest === guest);
  const due = movement('starting-chips', guest, Math.max(0, ...listed.map(({ chips }) => chips)));
  return new Map(due.map((each) => [guest, each]));
}
