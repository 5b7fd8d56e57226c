// What has gone wrong with a disk or a database, in a host's words.
const FAILURE_WORDS: readonly (readonly [code: RegExp, words: string])[] = [
  [/FULL|ENOSPC|EDQUOT/, 'the disk is full'],
  [/READONLY|EROFS|EACCES|EPERM/, 'the data folder is read-only'],
  [/BUSY|LOCKED/, 'another program has locked the saved evenings'],
  [/CORRUPT|NOTADB/, 'the saved evenings are damaged'],
  [/CANTOPEN|ENOENT|ENOTDIR|EEXIST|EBADF/, 'the data folder cannot be reached'],
  [/IOERR|EIO/, 'the disk is full or failing'],
];

export const errorCodeOf = (error: unknown): string =>
  (error as { code?: string } | null)?.code ?? '';

/** These words end a list of reasons, since Windows reports a blocked write as a missing or read-only file. */
export const orBlockedByWindows = (error: unknown): string =>
  process.platform === 'win32' &&
  /ENOENT|EBADF|EPERM|EACCES|CANTOPEN|READONLY/.test(errorCodeOf(error))
    ? ', or Controlled folder access in Windows Security is blocking Seven Boxes'
    : '';

export const failureWords = (error: unknown): string =>
  (FAILURE_WORDS.find(([code]) => code.test(errorCodeOf(error)))?.[1] ?? 'of an unexpected fault') +
  orBlockedByWindows(error);

/** SQLite says that the file itself is at fault, rather than the disk, another program or this one. */
export const isDamage = (error: unknown): boolean =>
  /^SQLITE_(CORRUPT|NOTADB)/.test(errorCodeOf(error)) ||
  // One kind of bad header has no code of its own.
  (errorCodeOf(error) === 'SQLITE_ERROR' && (error as Error).message === 'unsupported file format');

/** The disk will not give the file up, so nothing is known of what is in it. */
export const isUnreadable = (error: unknown): boolean =>
  /IOERR|EIO|CANTOPEN/.test(errorCodeOf(error));
