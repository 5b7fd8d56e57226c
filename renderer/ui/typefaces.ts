const FACES = [
  '700 1em Cinzel',
  ...[500, 600, 700].map((weight) => `${weight} 1em 'Barlow Semi Condensed'`),
];

/** A page drawn before its typefaces would search for stand-ins, and be laid out again for each. */
export const loadTypefaces = (): Promise<unknown> =>
  Promise.allSettled(FACES.map((face) => document.fonts.load(face)));
