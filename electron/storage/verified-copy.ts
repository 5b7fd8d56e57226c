import { closeSync, fsyncSync, openSync, renameSync, rmSync } from 'node:fs';
import { dirname } from 'node:path';
import Database from 'better-sqlite3';
import { inspect } from './inspection.ts';

export const DRAFT_ENDING = '.part';
/** The files that SQLite keeps beside a database. */
export const SIDE_FILES = ['-wal', '-shm', '-journal'] as const;

function flush(path: string, flags: string): void {
  const file = openSync(path, flags);
  try {
    fsyncSync(file);
  } finally {
    closeSync(file);
  }
}

/** A rename that will still have happened after a power cut. */
export function renameForGood(from: string, to: string): void {
  renameSync(from, to);
  try {
    flush(dirname(to), 'r');
  } catch {
    // Windows, and some sticks, cannot flush a folder. The file itself is whole under either name.
  }
}

export function discard(database: string): void {
  for (const ending of ['', ...SIDE_FILES]) rmSync(database + ending, { force: true });
}

async function copyPages(source: string, draft: string): Promise<void> {
  const original = new Database(source, { readonly: true, fileMustExist: true });
  // In one step: a copy made in slices starts again at every press.
  await original.backup(draft, { progress: () => Infinity }).finally(() => original.close());
  const copy = new Database(draft);
  try {
    // One file that needs no other, so that it can be carried about.
    copy.pragma('journal_mode = DELETE');
  } finally {
    copy.close();
  }
}

/** Copies a database, even one in use. The copy gets its name only once it has passed its check. */
export async function verifiedCopy(source: string, target: string): Promise<void> {
  const draft = target + DRAFT_ENDING;
  discard(draft);
  try {
    await copyPages(source, draft);
    flush(draft, 'r+');
    if (inspect(draft) === 'damaged') {
      throw Object.assign(new Error('The copy failed its check'), { code: 'SQLITE_CORRUPT' });
    }
    renameForGood(draft, target);
  } finally {
    discard(draft);
  }
}
