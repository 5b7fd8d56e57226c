import type { Statement } from 'better-sqlite3';
import type { Evening } from '../evening/evening.ts';
import { logosIn } from '../evening/show.ts';
import type { Commit } from '../evening/store.ts';
import { snapshotOf, type Table } from '../evening/table/table.ts';
import type { Connection } from './database.ts';
import { liveWriter } from './live.ts';
import { rowWriter } from './rows.ts';

const json = JSON.stringify;

/** Gives a function that stores one command in one transaction. It writes only what has changed. */
export function commitWriter(database: Connection): (commit: Commit) => void {
  const addEvening = database.prepare(
    `INSERT INTO sessions (id, started_at, settings) VALUES (?, ?, ?)`,
  );
  const addTable = database.prepare(`
    INSERT INTO tables (id, session_id, turn, state, shoe) VALUES (?, ?, 0, '{}', '{}')`);
  const setter = (table: string, column: string): Statement =>
    database.prepare(`UPDATE ${table} SET ${column} = ? WHERE id = ?`);
  const setClosedAt = setter('sessions', 'closed_at');
  const setPart = {
    settings: setter('sessions', 'settings'),
    show: setter('sessions', 'show'),
    prizes: setter('sessions', 'finale'),
    order: setter('sessions', 'running_order'),
    queue: setter('sessions', 'queue'),
  };
  const [setTurn, setSnapshot, setShoe] = [
    setter('tables', 'turn'),
    setter('tables', 'state'),
    setter('tables', 'shoe'),
  ];
  const dropUndoSteps = database.prepare(`
    DELETE FROM undo_steps WHERE table_id = ? AND position >= ?`);
  const addUndoStep = database.prepare(`
    INSERT INTO undo_steps (table_id, position, step) VALUES (?, ?, ?)`);
  const addLogo = database.prepare(
    `INSERT OR IGNORE INTO logos (id, session_id, png) VALUES (?, ?, ?)`,
  );
  const dropLogos = database.prepare(`
    DELETE FROM logos WHERE session_id = ? AND id NOT IN (SELECT value FROM json_each(?))`);
  const addRows = rowWriter(database);
  const writeLive = liveWriter(database);

  function writeEvening(now: Evening, was: Evening | undefined, at: number): void {
    if (now.open !== was?.open) setClosedAt.run(now.open ? null : at, now.id);
    for (const part of ['settings', 'show', 'prizes', 'order', 'queue'] as const)
      if (now[part] !== was?.[part]) setPart[part].run(json(now[part]), now.id);
    // A live laptop is sent a logo before the look that has it.
    if (!now.live && (now.show !== was?.show || was.live))
      dropLogos.run(now.id, json(logosIn(now.show).map(({ id }) => id)));
  }

  function writeTable(now: Table, was: Table | undefined): void {
    const { id, undoSteps } = now;
    const snapshot = json(snapshotOf(now));
    if (snapshot !== json(was && snapshotOf(was))) setSnapshot.run(snapshot, id);
    if (now.turn !== was?.turn) setTurn.run(now.turn, id);
    if (now.shoe !== was?.shoe) setShoe.run(json(now.shoe), id);
    const changed = undoSteps.findIndex((step, place) => step !== was?.undoSteps[place]);
    const kept = changed < 0 ? undoSteps.length : changed;
    if (kept < (was?.undoSteps.length ?? 0)) dropUndoSteps.run(id, kept);
    for (let place = kept; place < undoSteps.length; place++)
      addUndoStep.run(id, place, json(undoSteps[place]));
  }

  const write = database.transaction((commit: Commit) => {
    const {
      before,
      after: { evening, table },
      at,
      rows,
      logos,
    } = commit;
    if (!before) {
      addEvening.run(evening.id, at, json(evening.settings));
      addTable.run(table.id, evening.id);
    }
    for (const logo of logos) addLogo.run(logo.id, evening.id, logo.png);
    writeEvening(evening, before?.evening, at);
    if (table !== before?.table) writeTable(table, before?.table);
    addRows(evening.id, rows);
    writeLive(commit);
  });

  return (commit) => write.immediate(commit);
}
