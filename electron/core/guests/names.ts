import anyAscii from 'any-ascii';
import { distance } from 'fastest-levenshtein';

export const alphabetical = new Intl.Collator('en-GB', { numeric: true }).compare;

export const nameKey = (name: string): string => name.toLowerCase().replaceAll('’', "'");

/** Gives the text in lower case, with no apostrophes, and a space for any other punctuation. */
export const wordsOf = (text: string): string =>
  text
    .toLowerCase()
    .replace(/['’`]/g, '')
    .replace(/[^\p{L}\p{N}\p{M}+]+/gu, ' ')
    .trim();

/** Most names are so, and need only lower case. */
const IS_PLAIN = /^[A-Za-z\d]+( [A-Za-z\d]+)*$/;

/** Gives the name as it would be typed on an English keyboard: "gudrun" for Guðrún. */
export const plainName = (name: string): string =>
  IS_PLAIN.test(name) ? name.toLowerCase() : wordsOf(anyAscii(name));

/** Müller is typed as "muller" or as "mueller". */
export const spellingsOf = (name: string): string[] =>
  IS_PLAIN.test(name)
    ? [name.toLowerCase()]
    : [...new Set([name, name.replace(/[äöüø]/gi, '$&e')].map(plainName))];

/** What namesakes share: Mr Sam Lee, Dr Sam Lee and Sam Lee (Sales) are all "sam lee". */
export const bareName = (name: string): string =>
  plainName(name.replace(/ \(.*\)$/, '')).replace(/^(mr|mrs|ms|mx|miss|dr|prof) /, '');

/** "Ada Okafor +1" or "Guest of Raj Patel". */
export const isUnnamed = (name: string): boolean =>
  /^(guest|partner) of |(['’]s (guest|partner)| \+ ?\d+)$/i.test(name);

/** Whether two plain names are a slip of the pen apart. Short ones never are: Ben is not Bea. */
export function isNearMiss(one: string, other: string): boolean {
  const shortest = Math.min(one.length, other.length);
  const slips = shortest < 5 ? 0 : shortest < 12 ? 1 : 2;
  return Math.abs(one.length - other.length) <= slips && distance(one, other) <= slips;
}

/** Has a person's name in it, whatever else it says: "Guest of Ada Okafor", "Alan & Jean". */
export const namesSomebody = (text: string): boolean =>
  /\p{Lu}\S* ([&+\p{Ll}]{1,3} ){0,2}\S*\p{Lu}|\p{Lo}/u.test(text) &&
  !/^\(|[?!*:]|^\d+\p{Lo}/u.test(text);
