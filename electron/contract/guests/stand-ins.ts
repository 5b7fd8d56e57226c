// Where a view has a number in place of a name, it is marked, so that each page can say it in its own language.
// The marks are invisible, and no typed text can hold them.

export const standIn = (kind: 'Guest' | 'Table', number: number | string): string =>
  `\u2066${kind} ${number}\u2069`;

export const withStandIns = (
  name: string,
  wordsFor: (kind: string, number: string) => string,
): string =>
  name.replace(/\u2066(Guest|Table) (\d+)\u2069/g, (_, kind: string, number: string) =>
    wordsFor(kind, number),
  );
