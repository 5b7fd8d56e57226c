// Where a check writes. The names never change, so that the next launch can find what a kill left.
import { existsSync } from 'node:fs';
import { mkdir, rm } from 'node:fs/promises';
import { join } from 'node:path';
import type { Backups } from '../../storage/backups/backups.ts';
import { isThere } from '../../storage/backups/mount-points.ts';
import { writeForGood } from '../../storage/durable-files.ts';

const NAME = 'laptop-check';
/** On Windows a virus scanner holds a new file for a moment. */
const WHOLLY = { recursive: true, force: true, maxRetries: 5 };

export const scratchFolderIn = (folder: string): string => join(folder, NAME);

/** This empty file says that the stick has been written to. It stays for as long as the stick is out. */
const stickNoteIn = (folder: string): string => join(folder, `${NAME}-on-stick`);

export const hasScraps = (folder: string): boolean =>
  [scratchFolderIn(folder), stickNoteIn(folder)].some((path) => existsSync(path));

export async function makeFolderOnStick(folder: string, secondFolder: string): Promise<string> {
  const path = scratchFolderIn(secondFolder);
  await writeForGood(stickNoteIn(folder), Buffer.alloc(0));
  await rm(path, WHOLLY);
  await mkdir(path);
  return path;
}

export const clearScratchFolder = (folder: string): Promise<void> =>
  rm(scratchFolderIn(folder), WHOLLY);

export async function clearStick(folder: string, backups: Backups): Promise<void> {
  if (!existsSync(stickNoteIn(folder))) return;
  await backups.findSecondFolder();
  for (const second of backups.secondFolders) await rm(scratchFolderIn(second), WHOLLY);
  const { secondFolder } = backups.view;
  if (!secondFolder || (await isThere(secondFolder))) await rm(stickNoteIn(folder), WHOLLY);
}
