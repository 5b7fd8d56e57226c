import { createReadStream } from 'node:fs';
import { resolve } from 'node:path';
import { buffer } from 'node:stream/consumers';
import { Refused } from '../contract/refusal.ts';

const UNREADABLE: Record<string, string> = {
  ENOENT: 'there is no such file',
  EISDIR: 'it is a folder',
  EACCES: 'permission was refused',
};

/** npm runs a script from the project's root; the path was typed from somewhere else, perhaps. */
export const resolveNamedFile = (file: string): string => resolve(process.env.INIT_CWD ?? '', file);

/** Reading stops one byte past `mostBytes`, which is enough for the file to be refused. */
export async function readNamedFile(file: string, mostBytes?: number): Promise<Buffer> {
  try {
    return await buffer(createReadStream(resolveNamedFile(file), { end: mostBytes }));
  } catch (error) {
    const { code = '', message } = error as NodeJS.ErrnoException;
    throw new Refused('not-found', `Cannot read ${file}: ${UNREADABLE[code] ?? message}.`);
  }
}
