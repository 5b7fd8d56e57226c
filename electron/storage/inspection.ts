import type { Backup } from '../contract/office-view.ts';
import { reading, versionOf, type Connection } from './database.ts';
import { isDamage } from './failures.ts';
import { MIGRATIONS } from './migrations.ts';

export type Condition = 'current' | 'older' | 'newer' | 'empty' | 'damaged';

function conditionOf(database: Connection): Condition {
  const version = versionOf(database);
  if (version > MIGRATIONS.length) return 'newer';
  if (database.pragma('integrity_check(1)', { simple: true }) !== 'ok') return 'damaged';
  if (version < 1)
    return database.prepare(`SELECT 1 FROM sqlite_schema`).get() ? 'damaged' : 'empty';
  // SQLite checks its own pages, but not the text inside them.
  const garbled = database.prepare(`
    SELECT 1 FROM sessions JOIN tables ON session_id = sessions.id
    WHERE NOT (json_valid(settings) AND json_valid(state) AND json_valid(shoe))
    UNION ALL SELECT 1 FROM undo_steps WHERE NOT json_valid(step)`);
  if (garbled.get()) return 'damaged';
  return version < MIGRATIONS.length ? 'older' : 'current';
}

/** Reads every page of a file, and changes none. Throws if it cannot be read at all. */
export function inspect(file: string): Condition {
  try {
    return reading(file, conditionOf);
  } catch (error) {
    if (isDamage(error)) return 'damaged';
    throw error;
  }
}

/** A glance at a backup, for the list of them. */
export function holdings(file: string): Backup['holds'] {
  try {
    const latest = `
      SELECT settings ->> 'title' AS title, state ->> 'roundsDealt' AS round
      FROM sessions JOIN tables ON session_id = sessions.id
      ORDER BY closed_at IS NULL DESC, closed_at DESC LIMIT 1`;
    return reading(file, (database) => database.prepare<[], Backup['holds']>(latest).get() ?? null);
  } catch {
    return null;
  }
}
