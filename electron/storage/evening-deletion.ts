import type { Connection } from './database.ts';
import { EVENING_ROWS } from './evening-rows.ts';

/** A slice is small, so that no command waits for it. Each row is on a different page of several indexes. */
const ROWS_AT_A_TIME = 100;

/** The steps end with the evening's tables, which is how an erasure that was cut short is found again. */
const STEPS = EVENING_ROWS.slice(1)
  .toReversed()
  .map(([table, where]) => `DELETE FROM ${table} WHERE ${where}`);

const UNFINISHED = `SELECT session_id FROM tables WHERE session_id NOT IN (SELECT id FROM sessions)`;

/** An evening is unlisted first, since its ledger refuses to be deleted while the evening exists. */
function unlist(database: Connection, id: string): void {
  database.prepare(`DELETE FROM sessions WHERE id = ?`).run(id);
  database.prepare(`DELETE FROM moved_sessions WHERE id = ?`).run(id);
}

/** The caller must have begun a transaction. */
export function eraseRows(database: Connection, id: string): void {
  database.pragma('defer_foreign_keys = ON');
  unlist(database, id);
  for (const step of STEPS) database.prepare(step).run({ id });
}

const findUnfinished = (database: Connection): string | undefined =>
  database.prepare<[], string>(UNFINISHED).pluck().get();

function eraseSlice(database: Connection, id: string): void {
  let rows = ROWS_AT_A_TIME;
  for (const step of STEPS)
    if (rows > 0) rows -= database.prepare(`${step} LIMIT @rows`).run({ id, rows }).changes;
}

/** SQLite's write-ahead log still holds the old pages. */
function truncateLog(database: Connection): void {
  try {
    database.pragma('wal_checkpoint(TRUNCATE)');
  } catch {
    // The erasure stands, and the log goes when the database is closed.
  }
}

/** The evening is gone for good when this returns. A long one leaves rows for `eraseMore`. */
export function eraseEvening(database: Connection, id: string): void {
  const unlistAndErase = database.transaction(() => {
    unlist(database, id);
    eraseSlice(database, id);
  });
  // The transaction may leave rows whose evening has gone.
  database.pragma('foreign_keys = OFF');
  try {
    unlistAndErase.immediate();
  } finally {
    database.pragma('foreign_keys = ON');
  }
  if (!findUnfinished(database)) truncateLog(database);
}

/** Erases a few of the rows that erased evenings have left. Gives `false` if there were none. */
export function eraseMore(database: Connection): boolean {
  const id = findUnfinished(database);
  if (id) eraseEvening(database, id);
  return id !== undefined;
}

/** A page that SQLite has rearranged can keep scraps of erased rows. Rewriting every page is slow. */
export function rewritePages(database: Connection): void {
  database.exec('VACUUM');
  truncateLog(database);
}
