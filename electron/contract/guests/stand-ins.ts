// Where a view has a number in place of a name, it is marked, so that each page can say it in its own language.
// The marks are invisible, and no typed text can hold them.

type Kind = 'Guest' | 'Player' | 'Table';

export const standIn = (kind: Kind, number: number | string): string =>
  `\u2066${kind} ${number}\u2069`;

export const withStandIns = (
  name: string,
  wordsFor: (kind: Kind, number: string) => string,
): string =>
  name.replace(/\u2066(Guest|Player|Table) (\d+)\u2069/g, (_, kind: Kind, number: string) =>
    wordsFor(kind, number),
  );
