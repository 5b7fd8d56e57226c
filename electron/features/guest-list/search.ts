import { teamNumberOf } from '../../contract/guests/team-words.ts';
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

interface Spellings {
  readonly names: readonly string[];
  readonly team: string;
  readonly bare: string;
}

/** A guest's spellings are worked out once, and not for ten thousand guests at every letter typed. */
const spellingsByGuest = new WeakMap<Guest, Spellings>();

/** "Table 4" and "4" are one team. */
const plainTeam = (team: string): string =>
  teamNumberOf(team.trim()) ?? plainName(team).replace(/^t ?(?=\d)/, '');

export function searchSpellingsOf(guest: Guest): Spellings {
  const known = spellingsByGuest.get(guest) ?? {
    names: [...new Set([...spellingsOf(guest.name), wordsOf(guest.name)])],
    team: plainTeam(guest.team ?? ''),
    bare: bareName(guest.name),
  };
  spellingsByGuest.set(guest, known);
  return known;
}

const sortWords = (words: string): string => words.split(' ').sort().join(' ');

function closenessOfName(name: string, wanted: string): number {
  if (name === wanted) return CLOSENESS.name;
  if (name.startsWith(wanted)) return CLOSENESS.startOfName;
  const words = name.split(' ');
  // The words are run together, so that "delacruz" and "cruz, ana" both find Ana de la Cruz.
  const starts = words.map((_, at) => words.slice(at).join(''));
  if (wanted.split(' ').every((word) => starts.some((start) => start.startsWith(word))))
    return CLOSENESS.startsOfWords;
  return name.includes(wanted) ? CLOSENESS.withinName : Infinity;
}

const nearlyNames = (name: string, wanted: string): boolean =>
  wanted.includes(' ')
    ? isNearMiss(name, wanted) || isNearMiss(sortWords(name), sortWords(wanted))
    : name.split(' ').some((word) => isNearMiss(word, wanted));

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
  // 李 is not the start of Linda.
  const isLatin = !/[^\p{Script=Latin}\P{L}]/u.test(text);
  const spellings = (isLatin ? spellingsOf(text) : [wordsOf(text)]).filter(Boolean);
  const team = plainTeam(text);

  function closenessOf({ entrant }: Found): number {
    if (entrant.number === number) return CLOSENESS.number;
    const known = searchSpellingsOf(entrant);
    const inTeam = team !== '' && known.team === team;
    if (number >= 0) return inTeam ? CLOSENESS.team : Infinity;
    const named = Math.min(
      ...known.names.flatMap((name) => spellings.map((typed) => closenessOfName(name, typed))),
    );
    if (named < CLOSENESS.unnamed)
      return named > CLOSENESS.name && isUnnamed(entrant.name) ? CLOSENESS.unnamed : named;
    if (inTeam) return CLOSENESS.team;
    const startsTeam = /\D$/.test(team) && plainName(entrant.team ?? '').startsWith(team);
    return Math.min(named, startsTeam ? CLOSENESS.startOfTeam : Infinity);
  }

  const matches = everyone
    .map((found) => ({ found, closeness: closenessOf(found) }))
    .filter(({ closeness }) => closeness < Infinity);
  if (matches.length > 0) return matches.sort((a, b) => a.closeness - b.closeness);
  return everyone
    .filter(({ entrant }) =>
      searchSpellingsOf(entrant).names.some((name) =>
        spellings.some((typed) => nearlyNames(name, typed)),
      ),
    )
    .map((found) => ({ found, closeness: CLOSENESS.nearMiss }));
}
