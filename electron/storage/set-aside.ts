// Databases that are no longer in use, but are kept.
import { existsSync, mkdtempSync, readdirSync } from 'node:fs';
import { rmdir } from 'node:fs/promises';
import { join } from 'node:path';
import type { StorageContext } from './context.ts';
import { DATABASE_FILE } from './database.ts';
import { renameForGood, SIDE_FILES } from './durable-files.ts';

type Why = 'damaged' | 'replaced';

/** The oldest folder comes first. */
export const foldersSetAside = (folder: string, ...reasons: Why[]): string[] =>
  readdirSync(folder)
    .filter((name) => reasons.some((why) => name.startsWith(`${why}-`)))
    .sort()
    .map((name) => join(folder, name));

/** Moves the database, with its log, to a folder that did not exist before: all of it, or none. */
export async function setAside({ folder, world, log }: StorageContext, why: Why): Promise<string> {
  const day = new Date(world.now()).toISOString().slice(0, 10);
  const aside = mkdtempSync(join(folder, `${why}-${day}-`));
  const moved: string[] = [];
  try {
    // The log is moved first, since one left behind would be replayed into whatever next takes the name.
    for (const name of [...SIDE_FILES, ''].map((ending) => DATABASE_FILE + ending)) {
      if (!existsSync(join(folder, name))) continue;
      await renameForGood(join(folder, name), join(aside, name));
      moved.push(name);
    }
  } catch (error) {
    // The database stays, and its latest commands are in its log.
    for (const name of moved) await renameForGood(join(aside, name), join(folder, name));
    await rmdir(aside).catch(() => undefined);
    throw error;
  }
  log.warn(`Set the ${why} database aside in ${aside}`);
  return aside;
}
