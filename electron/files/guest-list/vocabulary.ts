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
    buyer purchaser booker customer billing order payer donor contact purchased booked ordered kaufer
    besteller kunde acheteur client comprador cliente koper klant acquirente`),
} as const;

export const NAME_PARTS = {
  first: words(`
    first given christian fore vor ruf prenom prenoms pila voor voornamen roep`),
  last: words(`
    last sur family second nach familien zu famille apellido apellidos achter familie cognome`),
  name: words('name names namen naam nom noms nombre nombres nome nominativo 姓名 名前 氏名'),
} as const;

/** These are parts of a name only with a word for "name": "Family" alone is a household. */
export const HALF_WORDS = words('christian family famille second vor nach zu voor');

/** May stand beside a name's words without changing whose it is. */
export const NAME_ADJECTIVES = words(`
  full whole complete legal preferred display badge ticket by attending primer voller vollstandiger complet completo
  volledige`);

/** A team is taken from the first of these that a list has. */
export const TEAMS = [
  words('team teams squad mannschaft equipe equipo ploeg squadra'),
  words('table tables tisch mesa tafel tavolo'),
  words(`
    department departments dept division abteilung departement service departamento afdeling reparto
    dipartimento`),
  words('group gruppe groupe grupo groep gruppo'),
] as const;

export const TEAM_ADJECTIVES = words(`
  name naam nom nombre nome number nummer numero no nr n num assigned assignment allocation allocated
  seating seated sitting work belong to with part join joining playing will be home`);

/** Things that have names, or columns, and are not guests. */
export const OTHER_THINGS = words(`
  company organisation organization org business employer event ticket product item venue account
  user nick file card bank street city town country school manager supervisor lead leader captain
  emergency kin partner spouse plus host organiser organizer sponsor charity campaign middle maiden
  email mail phone mobile telephone tel address postcode date time timestamp id notes note comments
  remarks dietary diet allergies meal price amount total title job role position location office
  seat rank checked check description category type firma firmen unternehmen veranstaltung datum telefon
  bemerkung societe entreprise evenement billet courriel empresa evento correo fecha telefono
  bedrijf bedrijfs azienda`);
