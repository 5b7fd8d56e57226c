// Erasing evenings, or only their names, from databases that are not in use.
import { existsSync, readFileSync } from 'node:fs';
import { readdir } from 'node:fs/promises';
import { join } from 'node:path';
import { z } from 'zod';
import type { EveningFile } from '../../evening/evening-file.ts';
import { withoutNames } from '../../sync/without-names.ts';
import { backupsIn } from '../backups/retention.ts';
import {
  DATABASE_FILE,
  makeStandalone,
  openDatabase,
  readDatabase,
  readUpgraded,
  useAndClose,
  type Connection,
} from '../database.ts';
import { discard, DRAFT_ENDING, SIDE_FILES } from '../durable-files.ts';
import { eraseRows } from '../evening-deletion.ts';
import { isDamage } from '../failures.ts';
import { readAsFile } from '../file-reader.ts';
import { storeFile } from '../file-writer.ts';
import { checkCondition } from '../inspection.ts';
import { moveBack, movedEvenings } from '../past/moved-evenings.ts';
import { findPastFile, pastFilesIn } from '../past/past-files.ts';
import { storedRecords } from '../records.ts';

export const erasureSchema = z.object({ evening: z.uuid(), what: z.enum(['names', 'evening']) });
export type Erasure = Readonly<z.output<typeof erasureSchema>>;

export interface ErasureCounts {
  readonly erased: number;
  /** These copies were damaged, so they could not be edited. */
  readonly deleted: number;
  readonly failed: readonly string[];
}

/** Gives nothing if the evening is not there, or has no names left. */
function copyWithoutNames(database: Connection, evening: string): EveningFile | undefined {
  const file = readAsFile(database, evening);
  const erased = file && withoutNames(file);
  const hasSetAside = storedRecords(database).setAsideBatches(evening).length > 0;
  return JSON.stringify(erased) === JSON.stringify(file) && !hasSetAside ? undefined : erased;
}

/** A file that cannot be read is assumed to have names. */
function fileHasNames(path: string, evening: string): boolean {
  try {
    return readUpgraded(path, (database) => copyWithoutNames(database, evening) !== undefined);
  } catch {
    return true;
  }
}

/** The evening is stored afresh, as if from another laptop, which drops its undo steps and their names. */
function eraseNames(
  database: Connection,
  evening: string,
  pastFolders: readonly string[],
): boolean {
  const moved = movedEvenings(database).find(({ id }) => id === evening);
  const past = moved && findPastFile(moved.file, pastFolders);
  if (past && fileHasNames(past.path, evening)) moveBack(database, evening, past.path);
  const file = copyWithoutNames(database, evening);
  if (!file) return false;
  // The key stays, so that the other laptops can be told to erase theirs.
  const kept = database
    .prepare(`SELECT id, closed_at, live FROM sessions WHERE id = ?`)
    .get(evening);
  storeFile(database, file);
  database
    .prepare(`UPDATE sessions SET closed_at = @closed_at, live = @live WHERE id = @id`)
    .run(kept);
  return true;
}

/** Every guest's row has the evening's id in it, and so has any scrap of such a row. */
function erasuresDueIn(file: string, erasures: readonly Erasure[]): Erasure[] {
  const parts = ['', ...SIDE_FILES]
    .filter((ending) => existsSync(file + ending))
    .map((ending) => readFileSync(file + ending));
  return erasures.filter(({ evening }) => parts.some((bytes) => bytes.includes(evening)));
}

/** Says whether there was anything to erase. `pastFolders` are where a moved evening's file may be. */
export function eraseFrom(
  file: string,
  erasures: readonly Erasure[],
  pastFolders: readonly string[],
): boolean {
  const due = erasuresDueIn(file, erasures);
  if (due.length === 0) return false;
  return useAndClose(openDatabase(file), (database) => {
    makeStandalone(database);
    const found = database
      .transaction(() =>
        due.map(({ evening, what }) => {
          if (what === 'names') return eraseNames(database, evening, pastFolders);
          eraseRows(database, evening);
          return true;
        }),
      )
      .immediate();
    // Pages that SQLite has rearranged keep scraps of what they held.
    database.exec('VACUUM');
    return found.includes(true);
  });
}

/** Trying again would not help where the fault is neither the disk's nor a newer version's. */
function isBeyondEditing(file: string, error: unknown): boolean {
  try {
    if (isDamage(error) || !existsSync(file)) return true;
    return typeof readDatabase(file, checkCondition) === 'object';
  } catch (again) {
    return isDamage(again);
  }
}

async function databasesIn(folder: string): Promise<string[]> {
  const names = await readdir(folder);
  const isDraft = (name: string): boolean =>
    /^seven-boxes-.*\.sqlite/.test(name) && name.endsWith(DRAFT_ENDING);
  for (const name of names.filter(isDraft)) await discard(join(folder, name));
  const setAside = names.some((name) => name.startsWith(DATABASE_FILE))
    ? [join(folder, DATABASE_FILE)]
    : [];
  return [...setAside, ...(await backupsIn(folder)).map(({ path }) => path)];
}

/**
 * Erases from the databases in `folders`, which hold backups or what was set aside, and then removes
 * the past evenings' files that stand in `pastFolders`.
 */
export async function eraseFromFolders(
  folders: readonly string[],
  pastFolders: readonly string[],
  erasures: readonly Erasure[],
): Promise<ErasureCounts> {
  const counts = { erased: 0, deleted: 0, failed: [] as string[] };
  for (const file of (await Promise.all(folders.map(databasesIn))).flat()) {
    try {
      counts.erased += Number(eraseFrom(file, erasures, pastFolders));
    } catch (error) {
      if (isBeyondEditing(file, error) && (await discard(file))) counts.deleted++;
      else counts.failed.push(file);
    }
  }
  for (const folder of pastFolders) {
    for (const name of await pastFilesIn(folder)) {
      const path = join(folder, name);
      const { evening, what } =
        erasures.find((erasure) => name.startsWith(`${erasure.evening}-`)) ?? {};
      if (!evening || (what === 'names' && !fileHasNames(path, evening))) continue;
      if (!(await discard(path))) counts.failed.push(path);
    }
  }
  return counts;
}
