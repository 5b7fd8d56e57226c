// What a heading says of its column. One may say two things ("Guests", "Nombre"), and then the
// cells under it decide.
import { hasAddress, isFigure, plain } from './cells.ts';
import {
  FILLERS,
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

const PEOPLE =
  '(tickets?|guests?|people|persons?|attendees?|attending|seats?|places?|spaces?|party|' +
  'karten|personen|gaste|billets|personnes|entradas|personas|kaarten|gasten|biglietti|persone)';

const MEANINGS = {
  quantity: new RegExp(
    `^((ticket|order|item|total) )?(quantity|qty)( (of )?${PEOPLE}| ordered| purchased)?$|` +
      `^(total |(total )?(number|no|num) (of |in )?(your )?)${PEOPLE}( attending| booked| in (your )?party)?$|` +
      `^how many (${PEOPLE}|of you|in your|are|will)\\b|^${PEOPLE} (count|size)$|^group size$|` +
      `^(tickets|guests|people|attendees|seats|places|spaces)( booked| bought| purchased)?$|` +
      `^(pax|head ?count|menge|quantite|qte|cantidad|quantita|personen|billets|entradas|biglietti)$|` +
      `^(anzahl|aantal|nombre)$|^(anzahl|aantal|nombre|numero|nb|cantidad) (der? |di )?${PEOPLE}$`,
  ),
  /** Counts the people who come with a guest. */
  extras:
    /^(?!.*\b(name|allowed|invited|meal)\b).*\b(plus ?(ones?|1s?)|(additional|extra) guests?|guests .*bringing|begleit(ung|personen)|accompagnants?|acompanantes?|introducees?|accompagnatori)\b/,
  /** Asks whether a guest is coming, so that "No" means not. */
  attendance:
    /^(?!.*\b(date|time|sent|received|by|how|number|name|partner|spouse|plus|before|previous|last)\b).*\b(rsvp|attending|attend|attendance|coming|going|joining us|make it|be there|join us|zusage|teilnahme|nimmst|nehmen sie|kommt|kommst|presence|participation|participerez|asistencia|asistira|asistiras|asiste|aanwezig|aanwezigheid|kom je|komt|partecipazione|partecipa|presenza)\b|^(response|reply|antwort|ruckmeldung|reponse|respuesta|antwoord|risposta)$/,
  status:
    /^(?!.*\b(marital|check ?in|e ?mail|delivery|gift|tax)\b).*\b(status|statut|etat|estado|stato)\b/,
  /** A column of ticks. */
  cancelled:
    /^(is )?(cancell?ed|refunded|void|voided|declined|storniert|annule|cancelado|geannuleerd|annullato)$/,
  order:
    /^(order|booking|transaction|purchase|bestell|bestellung|commande|pedido|bestel|bestelling|ordine) ?(id|number|nummer|no|nr|ref|reference|code)?$|^(n|no|numero) (de |d |di )?(commande|pedido|ordine)$/,
  email: /\b(e ?mail|courriel|correo)\b/,
  /** The "van der" that Dutch lists keep in a column of its own. */
  infix: /^tussenvoegsels?$/,
  /** Only the app's own totals have this, and their "Tickets" are for the raffle. */
  chips: /^final chips$/,
} as const;

export type Meaning = keyof typeof MEANINGS;

const LONGEST_HEADING = 200;
const RUN_TOGETHER = /(name[ns]?|naam|status|number|nummer|first|last|full(?=name))/g;

const phraseOf = (heading: string): string =>
  plain(
    heading
      .slice(0, LONGEST_HEADING)
      .replace(/^# ?(?=\p{L})/u, 'number ')
      .replace(/\+ ?1/, ' plus one'),
  )
    .replace(RUN_TOGETHER, ' $1 ')
    .replace(/ +/g, ' ')
    .trim();

const wordsOf = (heading: string): string[] =>
  phraseOf(heading)
    .split(' ')
    .filter((word) => word !== '');

export const means = (heading: string, meaning: Meaning): boolean =>
  MEANINGS[meaning].test(phraseOf(heading));

const OWNER_WORDS = Object.values(OWNERS);
const NAME_WORDS = [...Object.values(NAME_PARTS), ...OWNER_WORDS, NAME_ADJECTIVES, FILLERS];

const isAmong = (lists: readonly ReadonlySet<string>[], word: string): boolean =>
  lists.some((list) => list.has(word));

export function nameHeading(heading: string): NameHeading | null {
  if (hasAddress(heading)) return null;
  const words = wordsOf(heading.replace(/^fname$/i, 'first').replace(/^lname$/i, 'last'));
  const has = (list: ReadonlySet<string>): boolean => words.some((word) => list.has(word));
  const [first, last, name] = [has(NAME_PARTS.first), has(NAME_PARTS.last), has(NAME_PARTS.name)];
  const part = first === last ? 'name' : first ? 'first' : 'last';
  const explicit = first || last || name;
  const owner = (['attendee', 'buyer', 'guest'] as const).find((who) => has(OWNERS[who]));

  // A form numbers a heading that it has used already: "Name2".
  const isUnderstood = (word: string): boolean => isAmong(NAME_WORDS, word) || /^\d$/.test(word);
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
  const isPerson = words.some((word) => /^members?$/.test(word));
  return rank >= 0 && !isPerson && words.every((word) => isAmong(understood, word)) ? rank : null;
}

/** Reads as a heading, whether or not its column is of any use. */
export function isKnown(heading: string): boolean {
  if (heading === '' || hasAddress(heading) || isFigure(heading)) return false;
  const phrase = phraseOf(heading);
  const words = phrase.split(' ').filter((word) => !FILLERS.has(word));
  return (
    nameHeading(heading) !== null ||
    teamRank(heading) !== null ||
    Object.values(MEANINGS).some((pattern) => pattern.test(phrase)) ||
    (words.length > 0 &&
      words.some((word) => OTHER_THINGS.has(word)) &&
      words.every((word) => isAmong([OTHER_THINGS, ...NAME_WORDS, TEAM_ADJECTIVES], word)))
  );
}
