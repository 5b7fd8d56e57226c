// Stores what has come from another laptop. The caller holds the transaction.
import type { Table } from '../session/table.ts';
import type { Additions, EveningFile } from '../session/tables/evening-file.ts';
import type { Connection } from './database.ts';
import { eraseRows } from './erasure.ts';
import { rowWriter } from './rows.ts';

const json = JSON.stringify;

export function addRows(database: Connection, sessionId: string, additions: Additions): void {
  const rows = rowWriter(database);
  const addTable = database.prepare(`
    INSERT INTO tables (id, session_id, number, own, turn, state, shoe) VALUES (?, ?, ?, 0, 0, '{}', '{}')`);
  for (const { id, number } of additions.tables) addTable.run(id, sessionId, number);
  for (const guest of additions.guests) rows.guest(sessionId, guest);
  for (const round of additions.rounds) rows.round(round);
  for (const press of additions.presses) rows.press(sessionId, press);
}

function tableIn({
  own: { seats, queue, final, onTheFelt, roundsDealt },
  rounds,
}: EveningFile): Table {
  const lying = rounds.find(({ id }) => id === onTheFelt?.round);
  const round = lying && {
    id: lying.id,
    number: lying.number,
    rules: lying.rules,
    real: onTheFelt?.real ?? false,
    final: lying.final,
    bets: lying.bets,
    inputs: lying.inputs,
    holeCard: onTheFelt?.holeCard ?? null,
    results: lying.status === 'settled' ? lying.results : null,
  };
  return {
    seats: seats.toSorted((a, b) => a.box - b.box),
    round: round ?? null,
    roundsDealt,
    redeal: false,
    queue,
    final,
  };
}

export function adoptFile(database: Connection, file: EveningFile): void {
  const { id, startedAt, settings, show, finale, logos, own } = file;
  eraseRows(database, id);
  database
    .prepare(
      `INSERT INTO sessions (id, started_at, closed_at, settings, show, finale) VALUES (?, ?, ?, ?, ?, ?)`,
    )
    .run(id, startedAt, startedAt, json(settings), json(show), json(finale));
  const addLogo = database.prepare(`INSERT INTO logos (id, session_id, png) VALUES (?, ?, ?)`);
  for (const logo of logos) addLogo.run(logo.id, id, Buffer.from(logo.png, 'base64'));
  addRows(database, id, file);
  database
    .prepare(
      `UPDATE tables SET own = 1, first_guest = ?, turn = ?, state = ?, shoe = ? WHERE id = ?`,
    )
    .run(own.firstGuest, own.turn, json(tableIn(file)), json(own.shoe), own.table);
}
