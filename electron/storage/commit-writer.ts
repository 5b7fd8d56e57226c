import type { Statement } from 'better-sqlite3';
import type { Evening } from '../core/evening.ts';
import { firstGuestAt } from '../evening/evening-file.ts';
import type { Commit } from '../evening/store.ts';
import { logosToKeep } from '../features/show/logos.ts';
import { snapshotOf, type Table } from '../features/table/table.ts';
import { crowdWriter } from './crowd.ts';
import type { Connection } from './database.ts';
import { rowWriter } from './rows.ts';

const json = JSON.stringify;

/** Gives a function that stores one command in one transaction. It writes only what has changed. */
export function commitWriter(database: Connection): (commit: Commit) => void {
  const addEvening = database.prepare(
    `INSERT INTO sessions (id, started_at, settings) VALUES (?, ?, ?)`,
  );
  const addTable = database.prepare(`
    INSERT INTO tables (id, session_id, number, first_guest, turn, state, shoe) VALUES (?, ?, ?, ?, 0, '{}', '{}')`);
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
  const setTurn = setter('tables', 'turn');
  const setSnapshot = setter('tables', 'state');
  const setShoe = setter('tables', 'shoe');
  const writeCrowd = crowdWriter(database);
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
  const setLive = database.prepare(`UPDATE sessions SET live = ?, main = ? WHERE id = ?`);
  const dropUpdates = database.prepare(`DELETE FROM updates WHERE session_id = ?`);
  const setLastSent = setter('sessions', 'last_sent');
  const dropTable = database.prepare(
    `UPDATE tables SET turn = 0, state = '{}', shoe = '{}' WHERE id = ?`,
  );
  const disown = database.prepare(
    `UPDATE tables SET own = 0, state = '{}', shoe = '{}' WHERE id = ?`,
  );

  function writeEvening(now: Evening, was: Evening | undefined, at: number): void {
    if (now.open !== was?.open) setClosedAt.run(now.open ? null : at, now.id);
    for (const part of ['settings', 'show', 'prizes', 'order', 'queue'] as const)
      if (now[part] !== was?.[part]) setPart[part].run(json(now[part]), now.id);
    if (now.show !== was?.show) dropLogos.run(now.id, json(logosToKeep(now)));
    if (now.live !== was?.live || now.main !== was.main)
      setLive.run(now.live && json(now.live), now.main === null ? null : Number(now.main), now.id);
    // The laptops of another gathering have none of these logs, and are sent every record afresh.
    if (was?.live && now.live?.key !== was.live.key) {
      dropUpdates.run(now.id);
      setLastSent.run(null, now.id);
    }
  }

  function writeTable(id: string, now: Table, was: Table | null): void {
    const { undoSteps } = now;
    const snapshot = json(snapshotOf(now));
    if (snapshot !== json(was && snapshotOf(was))) setSnapshot.run(snapshot, id);
    if (now.turn !== was?.turn) setTurn.run(now.turn, id);
    writeCrowd(id, now.crowd, was?.crowd);
    if (now.shoe !== was?.shoe) setShoe.run(json(now.shoe), id);
    const changed = undoSteps.findIndex((step, place) => step !== was?.undoSteps[place]);
    const kept = changed < 0 ? undoSteps.length : changed;
    if (kept < (was?.undoSteps.length ?? 0)) dropUndoSteps.run(id, kept);
    for (let place = kept; place < undoSteps.length; place++)
      addUndoStep.run(id, place, json(undoSteps[place]));
  }

  const write = database.transaction((commit: Commit) => {
    const { before, after: evening, at, rows, logos } = commit;
    const { table, ownLaptop } = evening;
    const isSameLaptop = before?.ownLaptop.id === ownLaptop.id;
    const was = isSameLaptop ? before.table : null;
    if (!before) addEvening.run(evening.id, at, json(evening.settings));
    else if (!isSameLaptop || (was && !table)) {
      dropUndoSteps.run(before.ownLaptop.id, 0);
      (isSameLaptop ? dropTable : disown).run(before.ownLaptop.id);
    }
    if (!isSameLaptop) {
      const firstGuest = firstGuestAt(ownLaptop.number, evening.guests.rows);
      addTable.run(ownLaptop.id, evening.id, ownLaptop.number, firstGuest);
    }
    for (const logo of logos) addLogo.run(logo.id, evening.id, logo.png);
    writeEvening(evening, before ?? undefined, at);
    if (table && table !== was) writeTable(ownLaptop.id, table, was);
    addRows(evening.id, rows);
  });

  return (commit) => write.immediate(commit);
}
