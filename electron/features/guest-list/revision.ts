// What a list would change, and making the changes that the host accepts.
import type { ListedGuest } from '../../contract/guest-list/reading.ts';
import type { ListChange } from '../../contract/guest-list/revision.ts';
import { teamKey } from '../../contract/guests/team-words.ts';
import { Refused } from '../../contract/refusal.ts';
import type { Evening } from '../../core/evening.ts';
import type { Answerer, Context, Decider } from '../../core/feature.ts';
import type { GuestRow } from '../../core/guests/guest.ts';
import { guestLister, requireRoomForGuests } from '../../core/guests/listing.ts';
import type { Fact } from '../../core/records/record.ts';
import { objectionToRemoving } from './removal.ts';
import { renamedGuests, sameGuests } from './row-matches.ts';

/** `matched` has, for each row, the guest whom it is taken to be. */
function compareWithList(
  evening: Evening,
  rows: readonly ListedGuest[],
  isTicked: (key: string, usually: boolean) => boolean,
  context: Context,
): { matched: (GuestRow | undefined)[]; changes: ListChange[] } {
  const { guests: book } = evening;
  const same = sameGuests(book, rows);
  const found = new Set(same.flatMap((guest) => (guest ? book.idOf(guest.id) : [])));
  const left = book.all().filter(({ id }) => !found.has(id));
  const wasImported = ({ id }: GuestRow): boolean =>
    context.records.about(evening.id, id).some(({ origin }) => origin.type === 'import-guests');
  // A few more names are no reason to remove everybody else, nor to take Jon for John.
  const kept = book.size - left.length;
  const isWholeList = kept > 0 && kept >= left.filter(wasImported).length;

  const changes: ListChange[] = [];
  function offer(
    kind: ListChange['kind'],
    guest: GuestRow,
    to: string | null,
    usually: boolean,
  ): boolean {
    const { id, number, name, team } = guest;
    const key = `${kind} ${id}`;
    const ticked = isTicked(key, usually);
    changes.push({ key, kind, guest: id, number, name, team, to, ticked });
    return ticked;
  }

  const matched = [...same];
  const renamed = renamedGuests(left, rows, same);
  for (const [at, guest] of renamed)
    if (offer('rename', guest, rows[at]?.name ?? null, isWholeList)) matched[at] = guest;
  const hasTeams = rows.some(({ team }) => team);
  for (const [at, guest] of matched.entries()) {
    const team = rows[at]?.team ?? null;
    if (guest && hasTeams && !guest.mergedInto && teamKey(team) !== teamKey(guest.team))
      offer('move', guest, team, true);
    const note = rows[at]?.doorNote;
    if (guest && !guest.mergedInto && note !== undefined && note !== guest.doorNote)
      offer('note', guest, note, true);
  }
  const staying = new Set(matched);
  const objection = objectionToRemoving(evening, context);
  for (const guest of kept > 0 ? left : [])
    if (!staying.has(guest) && guest.presence === 'expected' && !objection(guest))
      offer('remove', guest, null, isWholeList && wasImported(guest));
  return { matched, changes };
}

const isNew = ({ guests }: Evening, guest: GuestRow | undefined): boolean =>
  !guest || (!guest.mergedInto && guests.get(guest.id).removed);

export const revisionOf: Answerer<'revision'> = (evening, { guests: rows, ticks }, context) => {
  const isTicked = (key: string, usually: boolean): boolean => ticks[key] ?? usually;
  const { matched, changes } = compareWithList(evening, rows, isTicked, context);
  return { added: matched.flatMap((guest, at) => (isNew(evening, guest) ? at : [])), changes };
};

function factOf({ kind, guest, to }: ListChange): Fact {
  if (kind === 'remove') return { kind: 'presence', guest, value: 'removed' };
  if (kind === 'rename') return { kind: 'name', guest, value: to ?? '' };
  return { kind: kind === 'move' ? 'team' : 'doorNote', guest, value: to };
}

/** Adds whoever is new, and makes no other change unless the host has been shown it and has ticked it. */
export const importGuests: Decider<'import-guests'> = (evening, command, context) => {
  const { guests: rows, accepted = [] } = command;
  const chosen = new Set(accepted);
  // Looking for changes is slow, and a press may be waiting.
  const { matched, changes } =
    chosen.size > 0
      ? compareWithList(evening, rows, (key) => chosen.has(key), context)
      : { matched: sameGuests(evening.guests, rows), changes: [] };
  const made = changes.filter(({ ticked }) => ticked);
  const removed = made.filter(({ kind }) => kind === 'remove').length;
  const added = matched.filter((guest) => isNew(evening, guest)).length;
  if (added + made.length === 0)
    throw new Refused('not-found', 'There is nobody new on that list.');
  const { size, rows: stored } = evening.guests;
  requireRoomForGuests(size + added - removed, stored + matched.filter((guest) => !guest).length);

  const list = guestLister(evening);
  const ids = matched.map((guest) => guest?.id ?? context.world.newId());
  const additions = rows.flatMap(({ name, team, party, doorNote }, at): Fact[] => {
    const guest = ids[at] as string;
    const leader = party === undefined ? undefined : (matched[party]?.party ?? ids[party]);
    const noted: Fact[] = doorNote ? [{ kind: 'doorNote', guest, value: doorNote, after: [] }] : [];
    if (!matched[at]) return [list({ guest, name, team, party: leader }), ...noted];
    return isNew(evening, matched[at]) ? [{ kind: 'presence', guest, value: 'expected' }] : [];
  });
  return {
    summary: { kind: 'import', guests: added, changed: made.length - removed, removed },
    facts: [...additions, ...made.map(factOf)],
  };
};
