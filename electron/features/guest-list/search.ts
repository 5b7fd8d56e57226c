import { teamNumberOf } from '../../contract/guests/team-words.ts';
import type { GuestBook } from '../../core/guests/guest-book.ts';
import type { Guest } from '../../core/guests/guest.ts';
import {
  bareName,
  isNearMiss,
  isUnnamed,
  plainName,
  spellingsOf,
  wordsOf,
} from '../../core/guests/names.ts';

/** How a guest answers to what was typed, closest first. */
export const CLOSENESS = {
  number: 0,
  name: 1,
  startOfName: 2,
  startsOfWords: 3,
  /** "Ada Okafor +1", when Ada herself is more likely meant. */
  unnamed: 4,
  team: 5,
  withinName: 6,
  startOfTeam: 7,
  nearMiss: 8,
} as const;

/** One way to type a name. */
class Spelling {
  readonly whole: string;
  readonly words: readonly string[];
  /** The name from each word on, run together, so that "delacruz" and "cruz, ana" both find Ana de la Cruz. */
  readonly starts: readonly string[];
  #sorted?: string;

  constructor(whole: string) {
    this.whole = whole;
    this.words = whole.split(' ');
    this.starts = this.words.map((_, at) => this.words.slice(at).join(''));
  }

  get sorted(): string {
    return (this.#sorted ??= this.words.toSorted().join(' '));
  }
}

interface Spellings {
  readonly names: readonly Spelling[];
  readonly team: string;
  readonly teamName: string;
  readonly bare: string;
  readonly isUnnamed: boolean;
}

/** A guest's spellings are worked out once, and not for ten thousand guests at every letter typed. */
const spellingsByGuest = new WeakMap<Guest, Spellings>();

/** "Table 4" and "4" are one team. */
const plainTeam = (team: string): string =>
  teamNumberOf(team.trim()) ?? plainName(team).replace(/^t ?(?=\d)/, '');

export function searchSpellingsOf(guest: Guest): Spellings {
  const known = spellingsByGuest.get(guest);
  if (known) return known;
  const { name, team } = guest;
  const made = {
    names: [...new Set([...spellingsOf(name), wordsOf(name)])].map((each) => new Spelling(each)),
    team: plainTeam(team ?? ''),
    teamName: plainName(team ?? ''),
    bare: bareName(name),
    isUnnamed: isUnnamed(name),
  };
  spellingsByGuest.set(guest, made);
  return made;
}

function closenessOfName({ whole, starts }: Spelling, wanted: Spelling): number {
  // Nearly every guest is ruled out here.
  if (!starts[0]?.includes(wanted.words[0] ?? '')) return Infinity;
  if (whole === wanted.whole) return CLOSENESS.name;
  if (whole.startsWith(wanted.whole)) return CLOSENESS.startOfName;
  if (wanted.words.every((word) => starts.some((start) => start.startsWith(word))))
    return CLOSENESS.startsOfWords;
  return whole.includes(wanted.whole) ? CLOSENESS.withinName : Infinity;
}

const nearlyNames = (name: Spelling, wanted: Spelling): boolean =>
  wanted.words.length > 1
    ? isNearMiss(name.whole, wanted.whole) || isNearMiss(name.sorted, wanted.sorted)
    : name.words.some((word) => isNearMiss(word, wanted.whole));

function typedSpellings(text: string): Spelling[] {
  // 李 is not the start of Linda.
  const isLatin = !/[^\p{Script=Latin}\P{L}]/u.test(text);
  return (isLatin ? spellingsOf(text) : [wordsOf(text)])
    .filter(Boolean)
    .map((each) => new Spelling(each));
}

const INDEXED_LETTERS = 3;
const indexes = new WeakMap<GuestBook, { revision: number; byStart: Map<string, string[]> }>();

/** The guests' ids, by the first one, two and three letters of each word of their names. */
function indexOf(guests: GuestBook): Map<string, string[]> {
  const known = indexes.get(guests);
  if (known?.revision === guests.namesRevision) return known.byStart;
  const byStart = new Map<string, string[]>();
  for (const guest of guests.withRemoved())
    for (const { starts } of searchSpellingsOf(guest).names)
      for (const start of starts)
        for (let letters = 1; letters <= INDEXED_LETTERS; letters++) {
          const key = start.slice(0, letters);
          const ids = byStart.get(key) ?? [];
          if (ids.at(-1) !== guest.id) ids.push(guest.id);
          byStart.set(key, ids);
        }
  indexes.set(guests, { revision: guests.namesRevision, byStart });
  return byStart;
}

/** As `search`, but it may leave out any match that is not among the `most` closest, and one more. */
export function searchClosest(
  guests: GuestBook,
  text: string,
  most: number,
): Match<{ entrant: Guest }>[] {
  const ids = /\p{L}/u.test(text)
    ? typedSpellings(text).flatMap(
        ({ words: [first = ''] }) => indexOf(guests).get(first.slice(0, INDEXED_LETTERS)) ?? [],
      )
    : [];
  const starting = [...new Set(ids.map((id) => guests.get(id)))].filter(({ removed }) => !removed);
  const searchAmong = (some: Guest[]): Match<{ entrant: Guest }>[] =>
    search(
      some.map((entrant) => ({ entrant })),
      text,
    );
  const close = searchAmong(starting).filter(({ closeness }) => closeness <= CLOSENESS.unnamed);
  return close.length > most ? close : searchAmong(guests.all());
}

export interface Match<Found> {
  readonly found: Found;
  readonly closeness: number;
}

/** The guests who answer to a number, a team or part of a name, closest first. Failing any, the near misses. */
export function search<Found extends { readonly entrant: Guest }>(
  everyone: readonly Found[],
  text: string,
): Match<Found>[] {
  const number = Number(/^\s*#?(\d+)\s*$/.exec(text)?.[1]);
  const spellings = typedSpellings(text);
  const team = plainTeam(text);
  const mayStartTeam = /\D$/.test(team);

  function closenessOf({ entrant }: Found): number {
    if (entrant.number === number) return CLOSENESS.number;
    const known = searchSpellingsOf(entrant);
    const inTeam = team !== '' && known.team === team;
    if (number >= 0) return inTeam ? CLOSENESS.team : Infinity;
    let named = Infinity;
    for (const name of known.names)
      for (const typed of spellings) named = Math.min(named, closenessOfName(name, typed));
    if (named < CLOSENESS.unnamed)
      return named > CLOSENESS.name && known.isUnnamed ? CLOSENESS.unnamed : named;
    if (inTeam) return CLOSENESS.team;
    const startsTeam = mayStartTeam && known.teamName.startsWith(team);
    return Math.min(named, startsTeam ? CLOSENESS.startOfTeam : Infinity);
  }

  const matches: Match<Found>[] = [];
  for (const found of everyone) {
    const closeness = closenessOf(found);
    if (closeness < Infinity) matches.push({ found, closeness });
  }
  if (matches.length > 0) return matches.sort((a, b) => a.closeness - b.closeness);
  return everyone
    .filter(({ entrant }) =>
      searchSpellingsOf(entrant).names.some((name) =>
        spellings.some((typed) => nearlyNames(name, typed)),
      ),
    )
    .map((found) => ({ found, closeness: CLOSENESS.nearMiss }));
}
