// Only SQLite and the stored data say that a file is damaged. A fault in this program never does.
import { statSync } from 'node:fs';
import Database from 'better-sqlite3';
import { replayRound, type DealtRound } from '../features/table/dealt-round.ts';
import {
  migrate,
  readDatabase,
  tableNames,
  useAndClose,
  versionOf,
  type Connection,
} from './database.ts';
import { isDamage } from './failures.ts';
import { MIGRATIONS } from './migrations.ts';

/** `damage` says what was found, for the log. */
export type Condition = 'current' | 'older' | 'newer' | 'empty' | { readonly damage: string };

/** SQLite checks its own pages, but not the text inside them. */
const GARBLED = `
  SELECT 'an evening’s settings are garbled' FROM sessions WHERE NOT json_valid(settings)
  UNION ALL SELECT 'a table or its shoe is garbled' FROM tables
  WHERE NOT (json_valid(state) AND json_valid(shoe))
  UNION ALL SELECT 'an undo step is garbled' FROM undo_steps WHERE NOT json_valid(step)
  UNION ALL SELECT 'round ' || number || ' is garbled' FROM rounds
  WHERE NOT (json_valid(rules) AND json_valid(bets) AND json_valid(inputs))`;

const OPEN_TABLES = `SELECT state FROM tables JOIN sessions ON sessions.id = session_id WHERE closed_at IS NULL`;

const UNKNOWN_GUEST = `
  SELECT 'a box is held by a guest who is not stored' FROM (${OPEN_TABLES}), json_each(state, '$.seats')
  WHERE value ->> 'guest' NOT IN (SELECT id FROM guests)`;

/** The round on the felt is stored twice: in its table, and in the history. */
const ROUNDS_AT_ODDS = `
  SELECT state -> 'round' FROM (${OPEN_TABLES}) WHERE json_type(state, '$.round') = 'object'
  AND NOT EXISTS (
    SELECT 1 FROM rounds WHERE id = state ->> '$.round.id' AND json(rules) = state -> '$.round.rules'
    AND json(bets) = state -> '$.round.bets' AND json(inputs) = state -> '$.round.inputs')`;

/** Past this size, comparing every index with its table would be felt at launch. Backups are still compared. */
const QUICK_FROM_BYTES = 10_000_000;

const firstValueOf = (database: Connection, sql: string): string | undefined =>
  database.prepare<[], string>(sql).pluck().get();

const columnsOf = (database: Connection, tables: readonly string[]): string[] =>
  database
    .prepare<[string], string>(
      `SELECT tables.value || '.' || name FROM json_each(?) AS tables, pragma_table_info(tables.value)`,
    )
    .pluck()
    .all(JSON.stringify(tables));

function findMissingColumn(database: Connection, version: number): string | undefined {
  return useAndClose(new Database(':memory:'), (model) => {
    migrate(model, MIGRATIONS.slice(0, version));
    const tables = tableNames(model);
    const present = columnsOf(database, tables);
    const missing = columnsOf(model, tables).find((column) => !present.includes(column));
    return missing && `it has no ${missing}`;
  });
}

/** The engine is asked only about a round whose two copies differ, so its own faults condemn nothing. */
function findImpossibleRound(database: Connection): string | undefined {
  const round = firstValueOf(database, ROUNDS_AT_ODDS);
  try {
    if (round) replayRound(JSON.parse(round) as DealtRound);
    return undefined;
  } catch (error) {
    return `the round on the felt is not the one in the history, and cannot be played (${String(error)})`;
  }
}

export function checkCondition(database: Connection, quick = false): Condition {
  const version = versionOf(database);
  if (version > MIGRATIONS.length) return 'newer';
  const check = database.pragma(quick ? 'quick_check(1)' : 'integrity_check(1)', { simple: true });
  if (check !== 'ok') return { damage: String(check) };
  if (version < 1)
    return firstValueOf(database, `SELECT name FROM sqlite_schema`)
      ? { damage: 'it has tables, but no version' }
      : 'empty';
  const damage =
    findMissingColumn(database, version) ??
    firstValueOf(database, GARBLED) ??
    firstValueOf(database, UNKNOWN_GUEST) ??
    findImpossibleRound(database);
  if (damage) return { damage };
  return version < MIGRATIONS.length ? 'older' : 'current';
}

/** Reads every page of a file, and changes none. Throws if it cannot be read at all. */
export function inspect(file: string, hurried = false): Condition {
  try {
    return readDatabase(file, (database) =>
      checkCondition(database, hurried && statSync(file).size > QUICK_FROM_BYTES),
    );
  } catch (error) {
    if (isDamage(error)) return { damage: String(error) };
    throw error;
  }
}
