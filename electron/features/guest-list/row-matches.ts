// Which guest of the evening each row of a list is.
import type { ListedGuest } from '../../contract/guest-list/reading.ts';
import { teamKey } from '../../contract/guests/team-words.ts';
import type { GuestBook } from '../../core/guests/guest-book.ts';
import type { GuestRow } from '../../core/guests/guest.ts';
import { bareName, isNearMiss, isUnnamed, nameKey } from '../../core/guests/names.ts';

/** Only names with a word that starts alike are compared, and not if more than this many have one. */
const MOST_COMPARED = 100;

/** For each row, the guest of that very name. A guest answers for one row only. */
export function sameGuests(
  book: GuestBook,
  rows: readonly ListedGuest[],
): (GuestRow | undefined)[] {
  const removed = book.withRemoved().filter((guest) => guest.removed);
  const matched: (GuestRow | undefined)[] = rows.map(() => undefined);
  const listed = new Set(rows.map(({ name }) => nameKey(name)));
  const isNamed = ({ name, listedAs }: GuestRow): boolean =>
    listed.has(nameKey(listedAs)) || listed.has(nameKey(name));
  for (const pool of [[...book.all(), ...book.duplicates()], removed]) {
    const unmatched = new Set<GuestRow>(pool.filter(isNamed).sort((a, b) => b.number - a.number));
    for (const byTeam of [true, false]) {
      for (const called of ['listedAs', 'name'] as const) {
        if (unmatched.size === 0) continue;
        const key = (name: string, team: string | null): string =>
          `${nameKey(name)}\n${byTeam ? teamKey(team) : ''}`;
        const waiting = Map.groupBy(unmatched, (guest) => key(guest[called], guest.team));
        for (const [at, { name, team }] of rows.entries()) {
          matched[at] ??= waiting.get(key(name, team))?.pop();
          unmatched.delete(matched[at] as GuestRow);
        }
      }
    }
  }
  return matched;
}

/** A name is taken apart once, since it is compared with hundreds of others. */
interface Spelling {
  readonly bare: string;
  readonly starts: readonly string[];
  readonly first: string;
  readonly rest: string;
  readonly digits: string;
}

function spellingOf(name: string): Spelling {
  const bare = bareName(name);
  const words = bare.split(' ');
  const [first = '', ...rest] = words;
  const starts = words.map((word) => word.slice(0, 2));
  return { bare, starts, first, rest: rest.join(), digits: bare.replace(/\D/g, '') };
}

/** "Jon Smith" may be "John Smith", "Dr Jon Smith" or "Jonathan Smith". */
function isRespelling(one: Spelling, other: Spelling): boolean {
  const isShortened = one.first.startsWith(other.first) || other.first.startsWith(one.first);
  if (one.digits !== other.digits) return false;
  return (one.rest === other.rest && isShortened) || isNearMiss(one.bare, other.bare);
}

/**
 * For the rows that `same` leaves over, the guest who seems to have been renamed: one spelt nearly
 * alike, or a "+1" of the same party.
 */
export function renamedGuests(
  left: readonly GuestRow[],
  rows: readonly ListedGuest[],
  same: readonly (GuestRow | undefined)[],
): Map<number, GuestRow> {
  const free = new Set(left);
  const named = left.filter(({ name }) => !isUnnamed(name));
  const wordStarts = named.flatMap((guest) => {
    const spelling = spellingOf(guest.name);
    return spelling.starts.map((start) => ({ start, spelling, guest }));
  });
  const byWord = Map.groupBy(wordStarts, ({ start }) => start);
  const companions = left.filter(({ name }) => isUnnamed(name));
  const unnamed = Map.groupBy(companions, ({ party }) => party);

  const renamed = new Map<number, GuestRow>();
  for (const [at, { name, party }] of rows.entries()) {
    if (same[at]) continue;
    const spelling = spellingOf(name);
    const alike = (isUnnamed(name) ? [] : spelling.starts)
      .map((start) => byWord.get(start) ?? [])
      .flatMap((some) => (some.length > MOST_COMPARED ? [] : some))
      .find((candidate) => free.has(candidate.guest) && isRespelling(candidate.spelling, spelling));
    const leader = party === undefined ? undefined : (same[party] ?? renamed.get(party));
    const guest =
      alike?.guest ?? (leader && unnamed.get(leader.id))?.find((companion) => free.has(companion));
    if (guest && free.delete(guest)) renamed.set(at, guest);
  }
  return renamed;
}
