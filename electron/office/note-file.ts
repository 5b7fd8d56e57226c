// A small JSON file beside the database, for what must outlast a restore.
import { readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import type { z } from 'zod';
import { Refused } from '../contract/refusal.ts';
import { causeOf, codeOf } from '../storage/failures.ts';

export function readNote<Note>(
  path: string,
  schema: z.ZodType<Note>,
): Note | 'absent' | 'unreadable' {
  try {
    return schema.parse(JSON.parse(readFileSync(path, 'utf8')));
  } catch (error) {
    return ['ENOENT', 'ENOTDIR'].includes(codeOf(error)) ? 'absent' : 'unreadable';
  }
}

/** Replaces the file whole, or with `null` removes it. */
export function writeNote(path: string, note: object | null): void {
  try {
    if (!note) return rmSync(path, { force: true });
    writeFileSync(`${path}.part`, JSON.stringify(note), { flush: true, mode: 0o600 });
    renameSync(`${path}.part`, path);
  } catch (error) {
    throw new Refused('not-saved', `That was not saved, because ${causeOf(error)}.`);
  }
}
