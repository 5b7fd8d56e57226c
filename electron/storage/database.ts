import Database from 'better-sqlite3';
import { MIGRATIONS } from './migrations.ts';

export type Connection = Database.Database;

export const DATABASE_FILE = 'seven-boxes.sqlite';

function migrate(database: Connection, version: number): void {
  database.transaction(() => {
    for (const step of MIGRATIONS.slice(version)) database.exec(step);
    database.pragma(`user_version = ${MIGRATIONS.length}`);
  })();
}

/** Opens a database at the present schema, creating or upgrading it as needed. */
export function openDatabase(file: string): Connection {
  const database = new Database(file);
  try {
    const version = database.pragma('user_version', { simple: true }) as number;
    if (version > MIGRATIONS.length) {
      throw new Error('They were saved by a newer Seven Boxes. Install that version to open them.');
    }
    database.pragma('journal_mode = WAL');
    // Under WAL the default can lose the last presses when the power goes.
    database.pragma('synchronous = FULL');
    database.pragma('fullfsync = ON');
    database.pragma('foreign_keys = ON');
    if (version < MIGRATIONS.length) migrate(database, version);
    return database;
  } catch (error) {
    database.close();
    throw error;
  }
}
