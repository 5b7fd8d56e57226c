const FIRST_NAMES = [
  'Priya',
  'Tom',
  'Amara',
  'Callum',
  'Mei',
  'Oliver',
  'Sofia',
  'Kwame',
  'Isobel',
  'Ravi',
  'Niamh',
  'Mateo',
];
const SURNAMES = ['Okafor', 'Marsh', 'Lindqvist', 'Patel', 'Chen', 'Whitlock', 'Dale'];
const TEAMS = ['Hearts', 'Spades', 'Diamonds', 'Clubs'];

/** No two of the first 84 have the same name. */
export const madeUpGuests = (count: number): { name: string; team: string | null }[] =>
  Array.from({ length: count }, (_, at) => ({
    name: `${FIRST_NAMES[at % FIRST_NAMES.length]} ${SURNAMES[at % SURNAMES.length]}`,
    team: TEAMS[at % TEAMS.length] ?? null,
  }));
