// Writing, renaming and removing files in spite of power cuts and virus scanners.
import { rm } from 'node:fs/promises';
import { dirname } from 'node:path';
import { Readable } from 'node:stream';
import { writeFile } from 'atomically';
import fs from 'stubborn-fs';

export const DRAFT_ENDING = '.part';
/** SQLite keeps files with these endings beside a database. */
export const SIDE_FILES = ['-wal', '-shm', '-journal'] as const;

/** On Windows a virus scanner holds a new file for a moment. */
const WHILE_LOCKED = { timeout: 5000 };

export async function flush(path: string, flags = 'r+'): Promise<void> {
  const file = await fs.retry.open(WHILE_LOCKED)(path, flags);
  try {
    await fs.retry.fsync({ timeout: 0 })(file);
  } finally {
    await fs.attempt.close(file);
  }
}

/** Windows, and some sticks, cannot flush a folder. The file itself is whole under either name. */
async function flushFolderOf(path: string): Promise<void> {
  if (process.platform !== 'win32') await flush(dirname(path), 'r').catch(() => undefined);
}

/** The rename will still have happened after a power cut. */
export async function renameForGood(from: string, to: string): Promise<void> {
  await fs.retry.rename(WHILE_LOCKED)(from, to);
  await flushFolderOf(to);
}

/** Removes a database and its side files, says whether they have gone, and never throws. */
export async function discard(database: string): Promise<boolean> {
  const removals = await Promise.allSettled(
    ['', ...SIDE_FILES].map((ending) => rm(database + ending, { force: true })),
  );
  return removals.every(({ status }) => status === 'fulfilled');
}

export async function writeForGood(path: string, bytes: Buffer): Promise<void> {
  // Given bytes and not a stream, `atomically` takes a write that a full disk cut short for a whole one.
  await writeFile(path, Readable.from([bytes]), {
    ...WHILE_LOCKED,
    chown: false,
    mode: false,
    tmpCreate: (target) => target + DRAFT_ENDING,
  });
  await flushFolderOf(path);
}
