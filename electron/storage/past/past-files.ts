// A past evening's file never changes, and is named for its contents: the name is its check.
import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { mkdir, readdir } from 'node:fs/promises';
import { join } from 'node:path';
import { writeForGood } from '../durable-files.ts';
import { errorCodeOf } from '../failures.ts';

/** This folder stands beside each database that lists past evenings, backups included. */
export const PAST_FOLDER = 'evenings';

const NAME = /^[\w-]+-[0-9a-f]{16}\.sqlite(\.part)?$/;

const endingFor = (bytes: Buffer): string =>
  `-${createHash('sha256').update(bytes).digest('hex').slice(0, 16)}.sqlite`;

export const pastFileName = (eveningId: string, bytes: Buffer): string =>
  eveningId + endingFor(bytes);

/** The list includes abandoned drafts, but never a stranger's file. A folder that is not there has none. */
export const pastFilesIn = async (folder: string): Promise<string[]> =>
  (await readdir(folder).catch(() => [])).filter((name) => NAME.test(name));

export function findPastFile(
  name: string,
  folders: readonly string[],
): { path: string; bytes: Buffer } | undefined {
  for (const path of folders.map((folder) => join(folder, name))) {
    try {
      const bytes = readFileSync(path);
      if (name.endsWith(endingFor(bytes))) return { path, bytes };
    } catch {
      // This copy is missing or unreadable, but the next folder may have one.
    }
  }
  return undefined;
}

export async function writePastFile(folder: string, name: string, bytes: Buffer): Promise<void> {
  // Parent folders are not made: where a stick was mounted, that would make a folder on this disk.
  await mkdir(folder).catch((error: unknown) => {
    if (errorCodeOf(error) !== 'EEXIST') throw error;
  });
  await writeForGood(join(folder, name), bytes);
}

/** Sees that `target` has a whole copy of each file. Gives the names of those that have none anywhere. */
export async function copyPastFiles(
  names: readonly string[],
  sources: readonly string[],
  target: string,
): Promise<string[]> {
  const lost: string[] = [];
  for (const name of names) {
    if (findPastFile(name, [target])) continue;
    const found = findPastFile(name, sources);
    if (found) await writePastFile(target, name, found.bytes);
    else lost.push(name);
  }
  return lost;
}
