// Which rows of the database are one evening's, and copying them to another database.
import type { Connection } from './database.ts';

const OWN = 'session_id = @id';
const OF_ITS_GUESTS = 'guest_id IN (SELECT id FROM guests WHERE session_id = @id)';
const OF_ITS_TABLES = 'table_id IN (SELECT id FROM tables WHERE session_id = @id)';

/** Every table but `moved_sessions` belongs here, after the tables that it refers to. */
export const EVENING_ROWS: readonly (readonly [table: string, where: string])[] = [
  ['sessions', 'id = @id'],
  ['tables', OWN],
  ['guests', OWN],
  ['undo_steps', OF_ITS_TABLES],
  ['crowd_parts', OF_ITS_TABLES],
  ['rounds', OF_ITS_TABLES],
  ['results', OF_ITS_GUESTS],
  ['crowd_totals', OF_ITS_GUESTS],
  ['scoring', OWN],
  ['round_scores', OWN],
  ['logos', OWN],
  ['records', OWN],
  ['updates', OWN],
  ['set_aside', OWN],
  ['presses', OWN],
  ['ledger', OF_ITS_GUESTS],
  ['ledger_batches', OWN],
  ['balances', OF_ITS_GUESTS],
];

/** Copies a table's rows in their stored order. `renumber` puts them after the target's own. */
export function copyRows(
  source: Connection,
  target: Connection,
  [table, where]: readonly [string, string],
  { id = '', renumber = false } = {},
): void {
  const all = source.pragma(`table_info(${table})`) as { name: string; type: string; pk: number }[];
  const [listed] = source.pragma(`table_list(${table})`) as { wr: number }[];
  const [key, ...otherKeys] = all.filter(({ pk }) => pk > 0);
  const rowNumber = key?.type === 'INTEGER' && otherKeys.length === 0 ? key : undefined;
  const columns = all
    .filter((column) => !renumber || column !== rowNumber)
    .map(({ name }) => `"${name}"`);

  const insert = target.prepare(
    `INSERT INTO ${table} (${columns.join()}) VALUES (${columns.map(() => '?').join()})`,
  );
  const rows = source.prepare<{ id: string }, unknown[]>(
    `SELECT ${columns.join()} FROM ${table} WHERE ${where} ${listed?.wr ? '' : 'ORDER BY rowid'}`,
  );
  for (const row of rows.raw().iterate({ id })) insert.run(row);
}

/** The target must be in a transaction, and both databases at the present schema. */
export function copyEvening(
  source: Connection,
  target: Connection,
  id: string,
  { renumber = false } = {},
): void {
  for (const rows of EVENING_ROWS) {
    const [table, where] = rows;
    // The ledger's trigger has made balances. The stored ones stand, so that a discrepancy still shows.
    if (table === 'balances') target.prepare(`DELETE FROM balances WHERE ${where}`).run({ id });
    copyRows(source, target, rows, { id, renumber });
  }
}
