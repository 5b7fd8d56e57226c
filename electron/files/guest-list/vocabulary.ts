// The words of headings, in English, German, French, Spanish, Dutch and Italian: lower case, with
// no accents or punctuation. "Name" always stands apart, so "Vorname" is "vor name".

const words = (list: string): ReadonlySet<string> => new Set(list.trim().split(/\s+/));

/** Say nothing about what a column holds. */
export const FILLERS = words(`
  what whats which is are your you the of and or please enter give tell us in on at for do a
  s required optional des der ihr dein und wie ist lautet du de la le l d et votre quel est del el y
  su tu cual es van en je uw wat di e il tuo della`);

/** Whose name a column holds. */
export const OWNERS = {
  attendee: words(`
    attendee attendees participant participants delegate delegates registrant holder ticketholder
    teilnehmer teilnehmerin teilnehmende asistente asistentes participante participantes deelnemer
    deelnemers partecipante partecipanti`),
  guest: words(`
    guest guests invitee invitees player players person people employee employees staff member
    members colleague worker student who gast gaste mitarbeiter mitarbeiterin invite invites salarie
    collaborateur invitado invitados empleado gasten medewerker ospite ospiti invitato dipendente`),
  buyer: words(`
    buyer purchaser booker booking customer billing order payer donor contact purchased booked
    ordered kaufer besteller kunde acheteur client comprador cliente koper klant acquirente`),
} as const;

export const NAME_PARTS = {
  first: words('first given christian fore vor ruf prenom prenoms pila voor voornamen roep'),
  last: words(`
    last sur family second nach familien zu famille apellido apellidos achter familie cognome`),
  name: words('name names namen naam nom noms nombre nombres nome nominativo 姓名 名前 氏名'),
} as const;

/** These are parts of a name only with a word for "name": "Family" alone is a household. */
export const HALF_WORDS = words('christian family famille second vor nach zu voor');

/** May stand beside a name's words without changing whose it is. */
export const NAME_ADJECTIVES = words(`
  full whole complete legal preferred display badge ticket by attending primer voller vollstandiger
  complet completo volledige`);

/** A team is taken from the first of these that a list has. */
export const TEAMS = [
  words('team teams squad mannschaft equipe equipo ploeg squadra'),
  words('table tables seating tisch mesa tafel tavolo'),
  words(`
    department departments dept division abteilung departement service departamento afdeling reparto
    dipartimento`),
  words('group gruppe groupe grupo groep gruppo'),
] as const;

export const TEAM_ADJECTIVES = words(`
  name naam nom nombre nome number nummer numero no nr n num assigned assignment allocation allocated
  seated sitting work belong to with part join joining playing will be home`);

/** Guests are sometimes seated by these. */
export const FIRMS = words(`
  company organisation organization org business employer sponsor host firma firmen unternehmen
  societe entreprise empresa bedrijf bedrijfs azienda`);

/** Things that have names, or columns, and are not guests. */
export const OTHER_THINGS = words(`
  ${[...FIRMS].join(' ')} event ticket product item venue account user nick file card bank street city
  town country school manager supervisor assistant lead leader captain emergency kin organiser
  organizer charity campaign middle maiden email mail phone mobile telephone tel address postcode
  date time timestamp id notes note comments remarks dietary diet allergies meal entree centre price
  amount total title job role position location office seat rank checked check description category
  type veranstaltung datum telefon bemerkung evenement billet courriel evento correo fecha telefono
  raffle`);

const PEOPLE =
  '(tickets?|guests?|people|persons?|attendees?|attending|seats?|places?|spaces?|party|participant\\w*|' +
  'karten|personen|gaste|teilnehmer|billets|personnes|invites|entradas|personas|asistentes|invitados|' +
  'kaarten|gasten|deelnemers|biglietti|persone|partecipanti|ospiti)';

const anyOf = (...phrases: string[]): RegExp =>
  new RegExp(phrases.join('|').replaceAll('PEOPLE', PEOPLE));

/** Headings that leave no doubt. */
export const MEANINGS = {
  party: anyOf(
    '^((tickets?|order|item|total) )?(quantity|qty)( (of )?PEOPLE| ordered| purchased)?$',
    '^(total |(total )?(number|no|num) (of |in )?(your )?)PEOPLE( attending| booked| in.+)?$',
    '^how many (PEOPLE|of you|in your|are|will)\\b(?!.*(exclud|not incl))|^(PEOPLE|group) (count|size)$|^(size of|(total|number|no) in) (your )?(party|group)$',
    '^(anzahl|aantal|nombre|numero|nb|cantidad) (der? |di? )?PEOPLE$',
    '^(tickets|guests|people|attendees|seats|places|spaces)( booked| bought| purchased)?$',
    '^(pax|head ?count|anzahl|menge|personen|quantite|qte|nombre|billets|cantidad|entradas|aantal|quantita|biglietti)$',
  ),
  extra: anyOf(
    '^(?!.*\\b(allowed|invited|size)\\b).*\\b(plus ?(ones?|1s?)|(additional|extra) (guests?|attendees?)|(guests|many) .*(bring(ing)?|with you|in addition)|bring(ing)? (a guest|anyone|someone)|partners?|spouses?|significant other|second (guest|person|attendee|ticket holder)|companions?|begleit\\w*|accompagn\\w*|acompanantes?|conjoint|introducees?)\\b',
  ),
  /** Asks whether a guest is coming, so that "No" means not. */
  coming: anyOf(
    '^(?!.*\\b(date|time|sent|received|by|how|where|from|with|mit|alone|number|name|partner|spouse|plus|child\\w*|kids|dinner|meal|not?|cant|cannot|wont|unable|nicht|niet|non|going to (?!come|be|attend|make|join|the)\\w+)\\b).*\\b(rsvp|attend(ing|ance)?|com(e|ing)|going|join(ing)? us|make it|be there|zusage|teilnahme|nimmst|nehmen sie|komm?s?t|kom je|presen[cz][ea]|participation|participerez|asist(encia|iras?|e)|aanwezig(heid)?|partecipa(zione)?)\\b',
    '^(presente?s?|participe|dabei|(your )?(response|reply)|your answer|accepted|antwort|ruckmeldung|reponse|respuesta|antwoord|risposta)$',
  ),
  status: anyOf(
    '^((order|ticket|attendee|guest|participant|booking|registration|approval|invit\\w+|payment|event|current|bestell|zahlungs|teilnehmer) )*(status|statut|etat|estado|stato)( (de|du|del|of) .*)?$',
  ),
  /** A column of ticks. */
  cancelled: anyOf(
    '^(is |ticket |order )?(cancell?(ed|ation)( at| on| date)?|refund(ed)?|void(ed)?|deleted|withdrawn|declined|not (attending|coming)|storniert|annule|cancelado|geannuleerd|annullato)( status)?$',
  ),
  order: anyOf(
    '^(order|booking|transaction|purchase|bestell?(ung|ing)?|commande|pedido|ordine) ?(id|number|no|ref|reference|code|nummer|nr)?$',
    '^(n|no|numero) (de |d |di )?(commande|pedido|ordine)$',
  ),
  email: /\b(e ?mail|courriel|correo)\b/,
  /** The "van der" that Dutch lists keep in a column of its own. */
  infix: /^tussenvoegsels?$/,
  /** Only the app's own totals have this, and their "Tickets" are for the raffle. */
  chips: /^final chips$/,
};

/** What a host asks of guests besides whether they are coming, and with whom. */
export const SIDE_MATTERS =
  /^(?!.*casino).*\b(menu|course|choice|diet\w*|allerg\w*|veg\w*|drinking|alcohol|coach|(mini)?bus|car|taxi|driving|parking|transport|room|accommodation|stay\w*|wheelchair|after ?party|workshop|age|over \d+|newsletter|marketing|consent|terms|halal|kosher|photo\w*|volunteer\w*|membership|reminder|before$|previous|last (year|time))\b/;

/** In an English heading, only these are a reason to ask whether its column says who is coming. */
export const ANSWER_HINTS =
  /^(will|shall) (you|we)\b|^are you (in|free|up)\b|\b((like|want) a (place|seat|ticket)|rsvp\w*|attend\w*|com(e|ing)|going|join\w*|make it|(be|you) there|(see|count|expect) (you|me)|playing|or out|available|interested|confirm\w*|accept\w*|repl\w*|respon\w*|answer|(un)?able|absent|apologies|regrets|regist\w*|signed up|cancel\w*|refund (issued|given)|declin\w*|(dropped|pulled) out|no show|taking part|participat\w*|casino|party)\b|^(in|valid|yes no|y n)?$/;

/** "Name" and "guests" in other languages. Only a reason to ask whether a row is a heading. */
export const MAY_BE_HEADING =
  /(namn|navn|nimi|nafn|[tks]nev)( |$)|[名姓氏者]|(^| )(nev|imie|nazw\S+|jmeno|meno|ime|ad|adı|isim|soyad|vardas|vards|nume|nama|ten|enw|jina|имя|фио|фамилия|імя|піб|име|список|гост\S+|ονομα\S*|שם|اسم|الاسم|نام|नम|ชอ|이름|성명|참석자)( |$)/;

/** In a column's cells, rather than its heading. */
export const TEAM_LIKE =
  /\b(team|table|group|dept|sales|accounts|accounting|finance|marketing|hr|human resources|it|legal|engineering|operations|ops|support|services?|admin|design|product|office|ltd|inc|llc|plc|gmbh)\b/;
