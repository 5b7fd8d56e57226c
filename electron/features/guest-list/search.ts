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

interface Spelt {
  readonly names: readonly string[];
  readonly team: string;
  readonly bare: string;
}

/** Worked out once, and not for each of ten thousand guests at every letter typed. */
const spelt = new WeakMap<Guest, Spelt>();

/** "Table 4" and "4" are one team. */
const plainTeam = (team: string): string =>
  teamNumberOf(team.trim()) ?? plainName(team).replace(/^t ?(?=\d)/, '');

export function spellingOf(guest: Guest): Spelt {
  const known = spelt.get(guest) ?? {
    names: [...new Set([...spellingsOf(guest.name), wordsOf(guest.name)])],
    team: plainTeam(guest.team ?? ''),
    bare: bareName(guest.name),
  };
  spelt.set(guest, known);
  return known;
}

const sorted = (words: string): string => words.split(' ').sort().join(' ');

function byName(name: string, wanted: string): number {
  if (name === wanted) return CLOSENESS.name;
  if (name.startsWith(wanted)) return CLOSENESS.startOfName;
  const words = name.split(' ');
  // "delacruz", and "cruz, ana".
  const starts = words.map((_, at) => words.slice(at).join(''));
  if (wanted.split(' ').every((word) => starts.some((it) => it.startsWith(word))))
    return CLOSENESS.startsOfWords;
  return name.includes(wanted) ? CLOSENESS.withinName : Infinity;
}

const nearlyNames = (name: string, wanted: string): boolean =>
  wanted.includes(' ')
    ? isNearMiss(name, wanted) || isNearMiss(sorted(name), sorted(wanted))
    : name.split(' ').some((word) => isNearMiss(word, wanted));

export interface Match<Found> {
  readonly found: Found;
  readonly closeness: number;
}

/** Those who answer to a number, a team or part of a name, closest first. Failing any, near misses. */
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
    const known = spellingOf(entrant);
    const inTeam = team !== '' && known.team === team;
    if (number >= 0) return inTeam ? CLOSENESS.team : Infinity;
    const named = Math.min(...known.names.flatMap((it) => spellings.map((as) => byName(it, as))));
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
      spellingOf(entrant).names.some((it) => spellings.some((as) => nearlyNames(it, as))),
    )
    .map((found) => ({ found, closeness: CLOSENESS.nearMiss }));
}
