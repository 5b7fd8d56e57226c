// Moves closed evenings to files of their own. The database is rebuilt without them and replaced by
// one rename, the last step: a crash before that leaves it as it was.
import { existsSync } from 'node:fs';
import { dirname, join } from 'node:path';
import {
  makeStandalone,
  openDatabase,
  tableNames,
  useAndClose,
  type Connection,
} from '../database.ts';
import { discard, writeForGood } from '../durable-files.ts';
import { copyEvening, copyRows } from '../evening-rows.ts';
import { checkCondition } from '../inspection.ts';
import { listAsMoved } from './moved-evenings.ts';
import { PAST_FOLDER, pastFileName, writePastFile } from './past-files.ts';

/** With fewer commands, moving the past evenings would save nothing that could be felt. */
const FEWEST_COMMANDS = 2000;

/** The first evening stays, so that the latest is whole in every backup's own file. */
const LATEST_FIRST = `SELECT id FROM sessions ORDER BY closed_at IS NULL DESC, closed_at DESC`;

export const isMoveDue = (database: Connection): boolean =>
  database
    .prepare(
      `SELECT 1 FROM presses WHERE session_id IN (${LATEST_FIRST} LIMIT -1 OFFSET 1)
       LIMIT 1 OFFSET ${FEWEST_COMMANDS - 1}`,
    )
    .get() !== undefined;

type RowCounts = Map<string, number>;

function addRowCounts(counts: RowCounts, database: Connection, sign: 1 | -1): void {
  for (const table of tableNames(database)) {
    const rows = database.prepare<[], number>(`SELECT count(*) FROM "${table}" NOT INDEXED`);
    counts.set(table, (counts.get(table) ?? 0) + sign * (rows.pluck().get() ?? 0));
  }
}

/** Gives the bytes of a new, checked database, and takes its rows off `unplaced`. */
function buildDatabase(unplaced: RowCounts, fill: (database: Connection) => void): Buffer {
  return useAndClose(openDatabase(':memory:'), (database) => {
    database.transaction(fill)(database);
    const found = checkCondition(database);
    if (typeof found === 'object') throw new Error(`A new file failed its check: ${found.damage}`);
    addRowCounts(unplaced, database, -1);
    return database.serialize();
  });
}

/** Gives how many evenings were moved. Nothing else may have the database open. */
export async function moveOut(file: string): Promise<number> {
  const folder = join(dirname(file), PAST_FOLDER);
  const added: string[] = [];
  const source = openDatabase(file);
  try {
    // A log left beside the old file would be replayed into the new one.
    makeStandalone(source);
    const [staying, ...leaving] = source.prepare<[], string>(LATEST_FIRST).pluck().all();
    if (!staying) return 0;
    const unplaced: RowCounts = new Map([['moved_sessions', leaving.length]]);
    addRowCounts(unplaced, source, 1);

    const names = new Map<string, string>();
    for (const id of leaving) {
      const bytes = buildDatabase(unplaced, (past) => copyEvening(source, past, id));
      const name = pastFileName(id, bytes);
      if (!existsSync(join(folder, name))) added.push(name);
      await writePastFile(folder, name, bytes);
      names.set(id, name);
    }
    const rebuilt = buildDatabase(unplaced, (main) => {
      copyEvening(source, main, staying);
      copyRows(source, main, ['moved_sessions', 'true']);
      for (const [id, name] of names) listAsMoved(main, source, id, name);
    });
    for (const [table, rows] of unplaced)
      if (rows !== 0) throw new Error(`${rows} rows of ${table} would be left behind`);

    source.close();
    await writeForGood(file, rebuilt);
    return leaving.length;
  } catch (error) {
    // A disk that has filled needs the room for tonight.
    for (const name of added) await discard(join(folder, name));
    throw error;
  } finally {
    source.close();
  }
}
