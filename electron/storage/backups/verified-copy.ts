import Database from 'better-sqlite3';
import { makeStandalone, openReadOnly, useAndClose, versionOf } from '../database.ts';
import { discard, DRAFT_ENDING, flush, renameForGood } from '../durable-files.ts';
import { inspect } from '../inspection.ts';

const errorWithCode = (code: string, message: string): Error =>
  Object.assign(new Error(message), { code });

async function copyPages(source: string, draft: string): Promise<void> {
  const original = openReadOnly(source);
  try {
    // `backup` takes a lock at its first step for "no pages left", and resolves having copied none.
    // The source's lock is therefore taken here, where being refused throws, and the pages are counted.
    versionOf(original.exec('BEGIN'));
    // The copy is made in one step, since one made in slices starts again at every command.
    const { totalPages } = await original.backup(draft, { progress: () => Infinity });
    if (totalPages === 0) throw errorWithCode('SQLITE_BUSY', 'No page could be copied');
  } finally {
    original.close();
  }
  useAndClose(new Database(draft, { fileMustExist: true }), makeStandalone);
}

/** Copies a database, even one in use. The copy gets its name only once it has passed its check. */
export async function copyAndVerify(source: string, target: string): Promise<void> {
  const draft = target + DRAFT_ENDING;
  await discard(draft);
  try {
    await copyPages(source, draft);
    await flush(draft);
    const found = inspect(draft);
    if (found === 'empty') throw errorWithCode('SQLITE_CORRUPT', 'The copy is empty');
    if (typeof found === 'object')
      throw errorWithCode('SQLITE_CORRUPT', `The copy failed its check: ${found.damage}`);
    await renameForGood(draft, target);
  } finally {
    await discard(draft);
  }
}
