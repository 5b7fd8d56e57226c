// What a heading says of its column. One may say two things ("Guests", "Nombre"), and then the
// cells under it decide.
import { hasAddress, isFigure, plain } from './cells.ts';
import { MEANINGS, type Meaning, type Wording } from './meanings.ts';
import {
  FILLERS,
  HALF_WORDS,
  NAME_ADJECTIVES,
  NAME_PARTS,
  OTHER_THINGS,
  OWNERS,
  TEAM_ADJECTIVES,
  TEAMS,
} from './vocabulary.ts';

export interface NameHeading {
  readonly part: keyof typeof NAME_PARTS;
  /** `unsure` is a name among words that are not understood: "Name as it should be printed". */
  readonly owner: keyof typeof OWNERS | 'anyone' | 'unsure';
  /** Has a word for "name", which "Guest" has not. */
  readonly explicit: boolean;
}

const LONGEST_HEADING = 200;
const RUN_TOGETHER = /(name[ns]?|naam|status|number|nummer|first|last|full(?=name))/g;

/** Words that would mislead: "Name as it is on your ID", "Team member", "Please type your name". */
const ASIDES = / (as|e g) .*|\bteam (?=members?\b)|\btype (?=(in )?your\b)/g;

const phraseOf = (heading: string): string =>
  plain(
    heading
      .slice(0, LONGEST_HEADING)
      .replace(/^# ?(?=\p{L})/u, 'number ')
      .replace(/\+ ?1/, ' plus one'),
  )
    .replace(RUN_TOGETHER, ' $1 ')
    .replace(/ +/g, ' ')
    .replace(ASIDES, '')
    .trim();

const wordsOf = (heading: string): string[] =>
  phraseOf(heading)
    .split(' ')
    .filter((word) => word !== '');

const fits = (phrase: string, { any, unless }: Wording): boolean =>
  any.some((pattern) => pattern.test(phrase)) && !unless?.test(phrase);

export const means = (heading: string, meaning: Meaning): boolean =>
  fits(phraseOf(heading), MEANINGS[meaning]);

const OWNER_WORDS = Object.values(OWNERS);
const NAME_WORDS = [...Object.values(NAME_PARTS), ...OWNER_WORDS, NAME_ADJECTIVES, FILLERS];

const isAmong = (lists: readonly ReadonlySet<string>[], word: string): boolean =>
  lists.some((list) => list.has(word));

export function nameHeading(heading: string): NameHeading | null {
  if (hasAddress(heading)) return null;
  const words = wordsOf(heading.replace(/^fname$/i, 'first').replace(/^lname$/i, 'last'));
  const has = (list: ReadonlySet<string>): boolean => words.some((word) => list.has(word));
  const [first, last, name] = [has(NAME_PARTS.first), has(NAME_PARTS.last), has(NAME_PARTS.name)];
  if (!name && has(HALF_WORDS)) return null;
  const part = first === last ? 'name' : first ? 'first' : 'last';
  const explicit = first || last || name;
  const owner = (['attendee', 'buyer', 'guest'] as const).find((who) => has(OWNERS[who]));

  // A form numbers a heading that it has used already: "Name2".
  const isUnderstood = (word: string): boolean =>
    isAmong(NAME_WORDS, word) || (name && /^\d$/.test(word));
  const strangers = words.filter((word) => !isUnderstood(word));
  if (strangers.length > 0) {
    const isOfSomethingElse = strangers.some((word) => isAmong([OTHER_THINGS, ...TEAMS], word));
    return name && !isOfSomethingElse ? { part, owner: 'unsure', explicit } : null;
  }
  // "Attendee #" and "Order" are numbers.
  if (owner)
    return explicit || !(/#/.test(heading) || means(heading, 'order'))
      ? { part, owner, explicit }
      : null;
  // "Name on ticket" is a guest's; "Ticket name" is not.
  return explicit && (!words.includes('ticket') || words.includes('on'))
    ? { part, owner: 'anyone', explicit }
    : null;
}

/** Its place in `TEAMS`, or null if the heading is not a team's. */
export function teamRank(heading: string): number | null {
  const words = wordsOf(heading.replace(/(?<=.)\(.*/, ''));
  const rank = TEAMS.findIndex((list) => words.some((word) => list.has(word)));
  const understood = [...TEAMS, TEAM_ADJECTIVES, FILLERS, OWNERS.attendee, OWNERS.guest];

  return rank >= 0 && words.every((word) => isAmong(understood, word)) ? rank : null;
}

export const mentionsOtherThings = (heading: string): boolean =>
  wordsOf(heading).some((word) => isAmong([OTHER_THINGS, ...TEAMS], word));

/** Reads as a heading, whether or not its column is of any use. */
export function isKnown(heading: string): boolean {
  if (heading === '' || hasAddress(heading) || isFigure(heading)) return false;
  const phrase = phraseOf(heading);
  const words = phrase.split(' ').filter((word) => !FILLERS.has(word));
  return (
    nameHeading(heading) !== null ||
    teamRank(heading) !== null ||
    Object.values(MEANINGS).some((wording) => fits(phrase, wording)) ||
    (words.length > 0 &&
      words.some((word) => OTHER_THINGS.has(word)) &&
      words.every((word) => isAmong([OTHER_THINGS, ...NAME_WORDS, TEAM_ADJECTIVES], word)))
  );
}
