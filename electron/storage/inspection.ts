import { statSync } from 'node:fs';
import type { Backup } from '../contract/office-view.ts';
import { dealerView } from '../session/views/dealer-view.ts';
import { NO_NEWS } from '../session/views/news.ts';
import { reading, versionOf, type Connection } from './database.ts';
import { eveningReader } from './evening-reader.ts';
import { isDamage } from './failures.ts';
import { MIGRATIONS } from './migrations.ts';

export type Condition = 'current' | 'older' | 'newer' | 'empty' | 'damaged';

/** SQLite checks its own pages, but not the text inside them. */
const GARBLED = `
  SELECT 1 FROM sessions JOIN tables ON session_id = sessions.id
  WHERE NOT (json_valid(settings) AND json_valid(state) AND json_valid(shoe))
  UNION ALL SELECT 1 FROM undo_steps WHERE NOT json_valid(step)
  UNION ALL SELECT 1 FROM rounds WHERE NOT (json_valid(rules) AND json_valid(bets) AND json_valid(inputs))`;

/** Past this, comparing every index with its table would be felt at launch. The backups still do it. */
const QUICK_FROM_BYTES = 10_000_000;

function openEveningMakesSense(database: Connection): boolean {
  const open = database.prepare<[], string>(`SELECT id FROM sessions WHERE closed_at IS NULL`);
  const evening = eveningReader(database)(open.pluck().get() ?? '');
  try {
    if (evening) dealerView(evening, NO_NEWS);
    return true;
  } catch {
    return false;
  }
}

function conditionOf(database: Connection, quick: boolean): Condition {
  const version = versionOf(database);
  if (version > MIGRATIONS.length) return 'newer';
  const check = quick ? 'quick_check(1)' : 'integrity_check(1)';
  if (database.pragma(check, { simple: true }) !== 'ok') return 'damaged';
  if (version < 1)
    return database.prepare(`SELECT 1 FROM sqlite_schema`).get() ? 'damaged' : 'empty';
  if (database.prepare(GARBLED).get()) return 'damaged';
  if (version < MIGRATIONS.length) return 'older';
  return openEveningMakesSense(database) ? 'current' : 'damaged';
}

/** Reads every page of a file, and changes none. Throws if it cannot be read at all. */
export function inspect(file: string, hurried = false): Condition {
  try {
    return reading(file, (database) =>
      conditionOf(database, hurried && statSync(file).size > QUICK_FROM_BYTES),
    );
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
      FROM sessions JOIN tables ON session_id = sessions.id WHERE state <> '{}'
      ORDER BY closed_at IS NULL DESC, closed_at DESC LIMIT 1`;
    return reading(file, (database) => database.prepare<[], Backup['holds']>(latest).get() ?? null);
  } catch {
    return null;
  }
}
