import { existsSync } from 'node:fs';
import { mkdir } from 'node:fs/promises';
import { basename, dirname, join } from 'node:path';
import { Readable } from 'node:stream';
import { writeFile } from 'atomically';
import { Refused } from '../contract/refusal.ts';

/** A virus scanner lets go of a new file well within this time. Excel never does, and the host is waiting. */
const RETRY_MS = 3000;

const IN_USE = 'it is open in another program, such as Excel. Close it there, or use another name';
const NO_FOLDER = 'that folder is not there';
const BLOCKED =
  'this computer’s security, such as Controlled folder access in Windows, guards that folder. ' +
  'Choose another, such as Downloads';
const FAILURE_WORDS: Record<string, string> = {
  EBUSY: IN_USE,
  // Windows gives EPERM both for a file that is held open and for one that is protected.
  EPERM: `it is protected, or ${IN_USE}`,
  EACCES: 'you may not write to that folder',
  EROFS: 'that disk is read-only',
  ENOSPC: 'that disk is full',
  EISDIR: 'a folder has that name',
  // Controlled folder access gives ENOENT or EBADF for a folder that is there.
  ENOENT: BLOCKED,
  EBADF: BLOCKED,
};

/** Writes all of a file or leaves what was there: never half of one. */
export async function writeWholeFile(path: string, content: string | Uint8Array): Promise<void> {
  const [folder, name] = [dirname(path), basename(path)];
  const refusalFor = (reason: string): Refused =>
    new Refused('not-saved', `${name} was not saved: ${reason}.`);

  // `atomically` would make the folder, so a file meant for an absent stick would land on the laptop.
  if (!existsSync(folder)) throw refusalFor(NO_FOLDER);
  // Outside Windows a spreadsheet does not lock its file, but leaves a marker beside it.
  const markers = [`~$${name}`, `.~lock.${name}#`];
  if (existsSync(path) && markers.some((marker) => existsSync(join(folder, marker))))
    throw refusalFor(IN_USE);

  try {
    // Given bytes and not a stream, `atomically` takes a write that a full disk cut short for a whole one.
    // A stick or a shared drive may refuse a change of owner or mode, so none is asked for.
    await writeFile(path, Readable.from([content]), {
      timeout: RETRY_MS,
      chown: false,
      mode: false,
    });
  } catch (error) {
    const { code = '', message } = error as NodeJS.ErrnoException;
    throw refusalFor(existsSync(folder) ? (FAILURE_WORDS[code] ?? message) : NO_FOLDER);
  }
}

/** Makes a folder at `path`, with a number after its name if that is taken. Gives the path used. */
export async function makeNewFolder(path: string): Promise<string> {
  let free = path;
  for (let number = 2; existsSync(free); number++) free = `${path} ${number}`;
  await mkdir(free).catch(({ code = '', message }: NodeJS.ErrnoException) => {
    throw new Refused('not-saved', `Nothing was saved: ${FAILURE_WORDS[code] ?? message}.`);
  });
  return free;
}
