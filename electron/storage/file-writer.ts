// Stores what has come from another laptop. The caller holds the transaction.
import { roundOnTheFelt, type EveningFile } from '../evening/evening-file.ts';
import type { Snapshot } from '../features/table/table.ts';
import { crowdWriter } from './crowd.ts';
import type { Connection } from './database.ts';
import { eraseRows } from './evening-deletion.ts';
import { rowWriter } from './rows.ts';

const json = JSON.stringify;

function snapshotIn(file: EveningFile): Snapshot {
  const { seats, final, roundsDealt, lastPockets } = file.own;
  const byBox = seats.toSorted((a, b) => a.box - b.box);
  return {
    seats: byBox,
    round: roundOnTheFelt(file),
    roundsDealt,
    redeal: false,
    lastPockets,
    final,
  };
}

export function storeFile(database: Connection, file: EveningFile): void {
  const { id, startedAt, settings, show, prizes, order, logos, own } = file;
  eraseRows(database, id);
  const addEvening = database.prepare(`
    INSERT INTO sessions (id, started_at, closed_at, settings, show, finale, running_order, queue, main)
    VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)`);
  const parts = [settings, show, prizes, order, own.queue].map((part) => json(part));
  addEvening.run(id, startedAt, startedAt, ...parts, own.main === null ? null : Number(own.main));
  const addLogo = database.prepare(`INSERT INTO logos (id, session_id, png) VALUES (?, ?, ?)`);
  for (const logo of logos) addLogo.run(logo.id, id, Buffer.from(logo.png, 'base64'));
  rowWriter(database)(id, file);
  const setOwnTable = database.prepare(`
    UPDATE tables SET own = 1, first_guest = ?, turn = ?, state = ?, shoe = ? WHERE id = ?`);
  const snapshot = own.shoe ? snapshotIn(file) : {};
  setOwnTable.run(own.firstGuest, own.turn, json(snapshot), json(own.shoe ?? {}), own.table);
  crowdWriter(database)(own.table, own.crowd);
}
