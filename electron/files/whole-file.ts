import { randomUUID } from 'node:crypto';
import { existsSync } from 'node:fs';
import { rename, rm, writeFile } from 'node:fs/promises';
import { basename, dirname, join } from 'node:path';
import { Refused } from '../contract/refusal.ts';

const IN_USE = 'it is open in another program, such as Excel. Close it there, or use another name';
const CAUSES: Record<string, string> = {
  EBUSY: IN_USE,
  // Windows says this both of a file that is held open and of one that is protected.
  EPERM: `it is protected, or ${IN_USE}`,
  EACCES: 'you may not write to that folder',
  EROFS: 'that disk is read-only',
  ENOSPC: 'that disk is full',
  ENOENT: 'that folder is not there',
  EISDIR: 'a folder has that name',
};

/** Writes all of a file or leaves what was there: never half of one. */
export async function writeWholeFile(path: string, content: string | Uint8Array): Promise<void> {
  const draft = join(dirname(path), `.${randomUUID()}.part`);
  // Outside Windows a spreadsheet does not lock its file, but leaves a marker beside it.
  const markers = [`~$${basename(path)}`, `.~lock.${basename(path)}#`];
  try {
    if (existsSync(path) && markers.some((marker) => existsSync(join(dirname(path), marker)))) {
      throw Object.assign(new Error(), { code: 'EBUSY' });
    }
    await writeFile(draft, content, { flush: true });
    await rename(draft, path);
  } catch (error) {
    await rm(draft, { force: true }).catch(() => undefined);
    const { code = '', message } = error as NodeJS.ErrnoException;
    throw new Refused('not-saved', `${basename(path)} was not saved: ${CAUSES[code] ?? message}.`);
  }
}
