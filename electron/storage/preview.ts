// Inspecting a database takes longer the more has been played, so at launch the windows are first shown it unchecked.
import { existsSync, statSync } from 'node:fs';
import type { World } from '../core/world.ts';
import { EveningWriter } from '../evening/writer.ts';
import { openReadOnly, versionOf, type Connection } from './database.ts';
import { MIGRATIONS } from './migrations.ts';
import { sqliteStore } from './sqlite-store.ts';

export interface Preview {
  /** Its connection is read-only, so nothing can be written to a file that may be damaged. */
  readonly reader: EveningWriter;
  /** Whether the file had a log before it was read, since reading it leaves one. */
  readonly hadLog: boolean;
  close(): void;
}

/** Gives `null` for a file that is missing, of another version or unreadable. Opening it will say which. */
export function previewOf(file: string, world: World): Preview | null {
  let database: Connection | undefined;
  try {
    // SQLite would delete the log of a database that has been cut to nothing.
    if (statSync(file).size === 0) return null;
    const hadLog = existsSync(`${file}-wal`);
    const opened = (database = openReadOnly(file));
    if (versionOf(opened) !== MIGRATIONS.length) throw new Error('It is of another version.');
    const reader = new EveningWriter(
      sqliteStore(() => opened),
      world,
    );
    return { reader, hadLog, close: () => opened.close() };
  } catch {
    database?.close();
    return null;
  }
}
