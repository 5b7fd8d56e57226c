// A database's list of the closed evenings that are in files of their own.
import { existsSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import type { PastEvening } from '../../contract/dealer-view.ts';
import { Refused } from '../../contract/refusal.ts';
import { pick } from '../../core/pick.ts';
import { readDatabase, readUpgraded, tableNames, type Connection } from '../database.ts';
import { eraseRows } from '../evening-deletion.ts';
import { settingsFrom } from '../evening-reader.ts';
import { copyEvening } from '../evening-rows.ts';
import { PAST_FOLDER } from './past-files.ts';

export interface MovedEvening extends PastEvening {
  /** The file has this name in the `evenings` folder beside the database. */
  readonly file: string;
  readonly closedAt: number;
  readonly logoIds: readonly string[];
}

export interface StoredEvening extends Pick<PastEvening, 'id' | 'title' | 'startedAt'> {
  readonly closedAt: number | null;
  /** The database that holds its rows. A moved evening's is not there if a backup was carried off alone. */
  readonly path: string;
}

interface PastRow extends Omit<PastEvening, 'settings' | 'hasDonations'> {
  readonly settings: string;
  /** An older version's list lacks this column, or has yet to fill it in. */
  readonly has_donations?: number | null;
}
type MovedRow = PastRow & Pick<MovedEvening, 'file' | 'closedAt'> & { readonly logoIds: string };

const pastEveningFrom = (row: PastRow): PastEvening => ({
  ...pick(row, 'id', 'title', 'startedAt', 'guests', 'rounds'),
  settings: settingsFrom(row.settings),
  hasDonations: row.has_donations === 1,
});

const COUNT_OF_GUESTS = `(
  SELECT count(*) FROM guests
  WHERE session_id = sessions.id AND merged_into IS NULL AND presence <> 'removed')`;

/** A final's hands are not counted, since they are played for other chips. */
export const COUNT_OF_ROUNDS = `(
  SELECT count(*) FROM tables JOIN rounds ON table_id = tables.id
  WHERE session_id = sessions.id AND status = 'settled' AND final_id IS NULL)`;

const HAS_DONATIONS = `EXISTS (
  SELECT 1 FROM records WHERE session_id = sessions.id AND kind = 'donation')`;

const hasList = (database: Connection): boolean => tableNames(database).includes('moved_sessions');

/** A backup can come from anywhere, and must not name a file outside the folder. */
const withinFolder = (name: string): string => basename(name);

/** Lists the moved evenings of a database of any version, the last to be closed first. */
export function movedEvenings(database: Connection): MovedEvening[] {
  if (!hasList(database)) return [];
  const rows = database.prepare<[], MovedRow>(`
    SELECT *, settings ->> 'title' AS title, started_at AS startedAt, closed_at AS closedAt,
      logo_ids AS logoIds
    FROM moved_sessions ORDER BY closed_at DESC`);
  return rows.all().map((row) => ({
    ...pastEveningFrom(row),
    closedAt: row.closedAt,
    file: withinFolder(row.file),
    logoIds: JSON.parse(row.logoIds) as string[],
  }));
}

/** Every closed evening, whether or not it has been moved. Newest first. */
export function pastEvenings(database: Connection): PastEvening[] {
  const rows = database.prepare<[], PastRow>(`
    SELECT id, settings ->> 'title' AS title, settings, started_at AS startedAt,
      ${COUNT_OF_GUESTS} AS guests, ${COUNT_OF_ROUNDS} AS rounds, ${HAS_DONATIONS} AS has_donations
    FROM sessions WHERE closed_at IS NOT NULL`);
  const moved = movedEvenings(database).map((evening) =>
    pick(evening, 'id', 'title', 'settings', 'startedAt', 'guests', 'rounds', 'hasDonations'),
  );
  return [...rows.all().map(pastEveningFrom), ...moved].sort((a, b) => b.startedAt - a.startedAt);
}

/** The names of the past evenings' files that a database or a backup lists. */
export const filesListedIn = (file: string): string[] =>
  readDatabase(file, (database) => {
    if (!hasList(database)) return [];
    const names = database.prepare<[], string>(`SELECT file FROM moved_sessions`).pluck().all();
    return names.map(withinFolder);
  });

/** Every evening of a database of any version, which was read from `file`. Newest first. */
export function listEvenings(database: Connection, file: string): StoredEvening[] {
  const resident = database.prepare<[string], StoredEvening>(`
      SELECT id, settings ->> 'title' AS title, started_at AS startedAt, closed_at AS closedAt, ? AS path
      FROM sessions`);
  const moved = movedEvenings(database).map((evening) => ({
    ...pick(evening, 'id', 'title', 'startedAt', 'closedAt'),
    path: join(dirname(file), PAST_FOLDER, evening.file),
  }));
  return [...resident.all(file), ...moved].sort((a, b) => b.startedAt - a.startedAt);
}

/** Lists in `database` an evening of `source`'s, as being in the file of that name. */
export function listAsMoved(
  database: Connection,
  source: Connection,
  id: string,
  name: string,
): void {
  const row = source.prepare<[string, string], unknown[]>(`
    SELECT id, ?, started_at, closed_at, settings, ${COUNT_OF_GUESTS}, ${COUNT_OF_ROUNDS},
      (SELECT json_group_array(id) FROM logos WHERE session_id = sessions.id), ${HAS_DONATIONS}
    FROM sessions WHERE id = ?`);
  database
    .prepare(`INSERT INTO moved_sessions VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)`)
    .run(row.raw().get(name, id));
}

/** An older version listed less of each evening. One whose file is missing is left for another launch. */
export function completeList(database: Connection, folder: string): void {
  const unread = database.prepare<[], { id: string; file: string }>(`
    SELECT id, file FROM moved_sessions WHERE has_donations IS NULL`);
  for (const { id, file } of unread.all()) {
    const path = join(folder, withinFolder(file));
    if (!existsSync(path)) continue;
    const figures = readDatabase(path, (past) =>
      past
        .prepare(
          `SELECT id, ${COUNT_OF_ROUNDS} AS rounds, ${HAS_DONATIONS} AS donations FROM sessions WHERE id = ?`,
        )
        .get(id),
    );
    database
      .prepare(
        `UPDATE moved_sessions SET rounds = @rounds, has_donations = @donations WHERE id = @id`,
      )
      .run(figures);
  }
}

/** Makes a moved evening an ordinary closed one again, in one transaction. */
export function moveBack(database: Connection, id: string, path: string): void {
  readUpgraded(path, (past) =>
    database
      .transaction(() => {
        eraseRows(database, id);
        copyEvening(past, database, id, { renumber: true });
      })
      .immediate(),
  );
}

export function requireFile({ title }: MovedEvening, path: string | undefined): string {
  if (path) return path;
  throw new Refused(
    'not-found',
    `The file of ${title} is missing or damaged, and the backups here have no good copy. If a stick has one, plug it in.`,
  );
}
