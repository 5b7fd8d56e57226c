import { existsSync, readFileSync } from 'node:fs';
import Database from 'better-sqlite3';
import { MIGRATIONS } from './migrations.ts';

export type Connection = Database.Database;
type Work<Value> = (database: Connection) => Value;

export const DATABASE_FILE = 'seven-boxes.sqlite';
/** A locked database refuses a command after this long, rather than freeze the table. */
const LOCK_WAIT_MS = 250;

export const versionOf = (database: Connection): number =>
  database.pragma('user_version', { simple: true }) as number;

/** Applies all of the steps that are due, or none of them. */
export function migrate(database: Connection, steps: readonly string[]): void {
  const version = versionOf(database);
  if (version === steps.length) return;
  database.transaction(() => {
    for (const step of steps.slice(version)) database.exec(step);
    database.pragma(`user_version = ${steps.length}`);
  })();
}

/** Opens a database at the present schema, creating or upgrading it as needed. */
export function openDatabase(file: string): Connection {
  const database = new Database(file, { timeout: LOCK_WAIT_MS });
  try {
    if (versionOf(database) > MIGRATIONS.length) throw new Error('A newer Seven Boxes saved this.');
    database.pragma('journal_mode = WAL');
    // Under WAL the default can lose the last commands when the power goes.
    database.pragma('synchronous = FULL');
    database.pragma('fullfsync = ON');
    // 6 MB holds what an import of 1,200 guests changes. A larger cache would only fill as the night goes on.
    database.pragma('cache_size = -6000');
    database.pragma('foreign_keys = ON');
    // A deleted evening's names must not linger in free pages.
    database.pragma('secure_delete = ON');
    // Each ledger entry's trigger keeps a journal, which a long import would otherwise write to disk.
    database.pragma('temp_store = MEMORY');
    migrate(database, MIGRATIONS);
    return database;
  } catch (error) {
    database.close();
    throw error;
  }
}

/** The work must be synchronous. The connection is closed even if the work throws. */
export function useAndClose<Value>(database: Connection, work: Work<Value>): Value {
  try {
    return work(database);
  } finally {
    database.close();
  }
}

export const openReadOnly = (file: string): Connection =>
  new Database(file, { readonly: true, fileMustExist: true });

/** Reads a database without changing it, as of one instant however long `read` takes. */
export const readDatabase = <Value>(file: string, read: Work<Value>): Value =>
  useAndClose(openReadOnly(file), (database) => database.transaction(read)(database));

/** Two bytes of the header ask for a log, which a database in memory cannot have. */
const openBytes = (bytes: Buffer): Connection => new Database(bytes.fill(1, 18, 20));

/** Gives a copy at the present schema, if `check` passes the database as stored. The file may be in use. */
export function copyInMemory(file: string, check: (database: Connection) => void): Connection {
  // With no log to read, SQLite would only leave an empty one beside the file.
  const inUse = existsSync(`${file}-wal`);
  const bytes = inUse ? readDatabase(file, (stored) => stored.serialize()) : readFileSync(file);
  const database = openBytes(bytes);
  check(database);
  migrate(database, MIGRATIONS);
  return database;
}

/** Reads a database at the present schema. An older file is upgraded in memory, never in place. */
export function readUpgraded<Value>(file: string, read: Work<Value>): Value {
  return readDatabase(file, (stored) => {
    if (versionOf(stored) > MIGRATIONS.length) throw new Error('A newer Seven Boxes saved this.');
    if (versionOf(stored) === MIGRATIONS.length) return read(stored);
    return useAndClose(openBytes(stored.serialize()), (copy) => {
      migrate(copy, MIGRATIONS);
      return read(copy);
    });
  });
}

/** Folds the log in, so that the file needs no other. Throws if another connection is using it. */
export function makeStandalone(database: Connection): void {
  database.pragma('journal_mode = DELETE');
}

export const tableNames = (database: Connection): string[] =>
  database
    .prepare<[], string>(
      `SELECT name FROM sqlite_schema WHERE type = 'table' AND name NOT LIKE 'sqlite_%'`,
    )
    .pluck()
    .all();
