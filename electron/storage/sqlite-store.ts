import Database from 'better-sqlite3';
import type { PastSession } from '../contract/dealer-view.ts';
import { Refused } from '../contract/refusal.ts';
import type { Evening, UndoStep } from '../session/evening.ts';
import { GuestBook, type Guest } from '../session/guest-book.ts';
import { NO_CHIPS, type Balances } from '../session/ledger.ts';
import type { Store } from '../session/store.ts';
import { commitWriter } from './commit-writer.ts';
import type { Connection } from './database.ts';

interface EveningRow {
  tableId: string;
  closedAt: number | null;
  turn: number;
  settings: string;
  state: string;
  shoe: string;
}

function loadGuests(database: Connection, sessionId: string): GuestBook {
  const rows = database
    .prepare<[string], Guest & { balances: string }>(
      `SELECT id, number, name,
         (SELECT json_group_object(account, amount) FROM balances
          WHERE book_id = session_id AND guest_id = guests.id) AS balances
       FROM guests WHERE session_id = ? ORDER BY number`,
    )
    .all(sessionId);
  return new GuestBook(
    rows.map((row) => ({
      ...row,
      balances: { ...NO_CHIPS, ...(JSON.parse(row.balances) as Partial<Balances>) },
    })),
  );
}

function loadEvening(database: Connection, id: string): Evening | undefined {
  const row = database
    .prepare<[string], EveningRow>(
      `SELECT tables.id AS tableId, closed_at AS closedAt, turn, settings, state, shoe
       FROM sessions JOIN tables ON session_id = sessions.id WHERE sessions.id = ?`,
    )
    .get(id);
  if (!row) return undefined;
  const undoSteps = database
    .prepare<[string], string>(`SELECT step FROM undo_steps WHERE table_id = ? ORDER BY position`)
    .pluck()
    .all(row.tableId);
  return {
    id,
    tableId: row.tableId,
    open: row.closedAt === null,
    settings: JSON.parse(row.settings) as Evening['settings'],
    guests: loadGuests(database, id),
    table: JSON.parse(row.state) as Evening['table'],
    shoe: JSON.parse(row.shoe) as Evening['shoe'],
    turn: row.turn,
    undoSteps: undoSteps.map((step) => JSON.parse(step) as UndoStep),
  };
}

export function sqliteStore(database: Connection): Store {
  const write = commitWriter(database);
  const press = database.prepare<[string]>(`SELECT 1 FROM presses WHERE id = ?`);
  const openSession = database.prepare<[], string>(`
    SELECT id FROM sessions WHERE closed_at IS NULL`);
  const pastSessions = database.prepare<[], PastSession>(`
    SELECT id, settings ->> 'title' AS title, started_at AS startedAt,
      (SELECT count(*) FROM guests WHERE session_id = sessions.id) AS guests,
      (SELECT count(*) FROM tables JOIN rounds ON table_id = tables.id
       WHERE session_id = sessions.id AND status = 'settled') AS rounds
    FROM sessions WHERE closed_at IS NOT NULL ORDER BY started_at DESC`);
  const handsPlayed = database.prepare<[string], [string, number]>(`
    SELECT id, (SELECT count(hand) FROM results WHERE guest_id = guests.id)
    FROM guests WHERE session_id = ?`);

  return {
    commit(commit) {
      try {
        write(commit);
      } catch (error) {
        if (!(error instanceof Database.SqliteError)) throw error;
        const message = `That press could not be saved, so it has not happened (${error.message}).`;
        throw new Refused('not-saved', message);
      }
    },
    hasApplied: (commandId) => press.get(commandId) !== undefined,
    openSessionId: () => openSession.pluck().get(),
    load: (sessionId) => loadEvening(database, sessionId),
    pastSessions: () => pastSessions.all(),
    handsPlayed: (sessionId) => new Map(handsPlayed.raw().all(sessionId)),
  };
}
