// What has gone wrong with a disk or a database, in a host's words.
const CAUSES: readonly (readonly [code: RegExp, words: string])[] = [
  [/FULL|ENOSPC|EDQUOT/, 'the disk is full'],
  [/READONLY|EROFS|EACCES|EPERM/, 'the data folder is read-only'],
  [/BUSY|LOCKED/, 'another program has locked the saved evenings'],
  [/CORRUPT|NOTADB/, 'the saved evenings are damaged'],
  [/CANTOPEN|ENOENT|ENOTDIR|EEXIST/, 'the data folder cannot be reached'],
  [/IOERR|EIO/, 'the disk is full or failing'],
];

export const codeOf = (error: unknown): string => (error as { code?: string } | null)?.code ?? '';

export const causeOf = (error: unknown): string =>
  CAUSES.find(([code]) =>
    code.test(error instanceof SyntaxError ? 'CORRUPT' : codeOf(error)),
  )?.[1] ?? 'of an unexpected fault';

/** The file itself is at fault, rather than the disk or whoever else is using it. */
export const isDamage = (error: unknown): boolean =>
  error instanceof SyntaxError || /^SQLITE_(CORRUPT|NOTADB|ERROR)/.test(codeOf(error));
