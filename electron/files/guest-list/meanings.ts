// The headings of columns that are neither names nor teams, spelled as in `vocabulary.ts`.

export interface Wording {
  readonly any: readonly RegExp[];
  readonly unless?: RegExp;
}

const PEOPLE =
  '(tickets?|guests?|people|persons?|attendees?|attending|seats?|places?|spaces?|party|' +
  'karten|personen|gaste|billets|personnes|entradas|personas|kaarten|gasten|biglietti|persone)';

const counting = (phrase: string): RegExp => new RegExp(phrase.replace('PEOPLE', PEOPLE));

export const MEANINGS = {
  quantity: {
    any: [
      counting(
        '^((tickets?|order|item|total) )?(quantity|qty)( (of )?PEOPLE| ordered| purchased)?$',
      ),
      counting(
        '^(total |(total )?(number|no|num) (of |in )?(your )?)PEOPLE( attending| booked| in .+)?$',
      ),
      counting('^how many (PEOPLE|of you|in your|are|will)\\b'),
      counting('^(PEOPLE|group) (count|size)$'),
      counting('^(anzahl|aantal|nombre|numero|nb|cantidad) (der? |di )?PEOPLE$'),
      /^(tickets|guests|people|attendees|seats|places|spaces)( booked| bought| purchased)?$/,
      /^(pax|head ?count|anzahl|menge|personen|quantite|qte|nombre|billets)$/,
      /^(cantidad|entradas|aantal|quantita|biglietti)$/,
    ],
  },
  /** Counts the people who come with a guest. */
  extras: {
    any: [
      /\b(plus ?(ones?|1s?)|(additional|extra) guests?|guests .*bringing|bringing a guest)\b/,
      /\b(begleit(ung|personen)|accompagnants?|acompanantes?|introducees?|accompagnatori)\b/,
    ],
    unless: /\b(name|allowed|invited|meal)\b/,
  },
  /** Asks whether a guest is coming, so that "No" means not. */
  attendance: {
    any: [
      /\b(rsvp|attending|attend|attendance|coming|going|join(ing)? us|make it|be there)\b/,
      /\b(zusage|teilnahme|nimmst|nehmen sie|kommt|kommst|presence|participation|participerez)\b/,
      /\b(asistencia|asistiras?|asiste|aanwezig(heid)?|kom je|komt|partecipa(zione)?|presenza)\b/,
      /^(presente?s?|participe|dabei)$/,
      /^(response|reply|accepted|antwort|ruckmeldung|reponse|respuesta|antwoord|risposta)$/,
    ],
    unless:
      /\b(date|time|sent|received|by|how|number|name|partner|spouse|plus|before|previous|last|not)\b/,
  },
  status: {
    any: [/\b(status|statut|etat|estado|stato)\b/],
    unless: /\b(marital|civil|check(ed)? ?in|e ?mail|delivery|gift|tax)\b/,
  },
  /** A column of ticks. */
  cancelled: {
    any: [
      /^(is )?(cancell?ed|refunded|void|voided|declined|not attending)$/,
      /^(storniert|annule|cancelado|geannuleerd|annullato)$/,
    ],
  },
  order: {
    any: [
      /^(order|booking|transaction|purchase) ?(id|number|no|ref|reference|code)?$/,
      /^(bestell(ung)?|bestel(ling)?|commande|pedido|ordine) ?(id|nummer|nr)?$/,
      /^(n|no|numero) (de |d |di )?(commande|pedido|ordine)$/,
    ],
  },
  email: { any: [/\b(e ?mail|courriel|correo)\b/] },
  /** The "van der" that Dutch lists keep in a column of its own. */
  infix: { any: [/^tussenvoegsels?$/] },
  /** Only the app's own totals have this, and their "Tickets" are for the raffle. */
  chips: { any: [/^final chips$/] },
} as const satisfies Record<string, Wording>;

export type Meaning = keyof typeof MEANINGS;
