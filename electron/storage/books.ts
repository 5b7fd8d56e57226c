import type { Evening } from '../session/evening.ts';
import type { BookEntry, Books, GarbledRound } from '../session/history/books.ts';
import type { StoredRound } from '../session/store.ts';
import type { Connection } from './database.ts';
import { records, roundFrom, SELECT_ROUNDS, type RoundRow } from './records.ts';

function legible(row: RoundRow): StoredRound | GarbledRound {
  try {
    return roundFrom(row);
  } catch {
    return { garbled: row.number };
  }
}

/** Gives a function that lays a session's record open, a row at a time. */
export function booksReader(database: Connection): (evening: Evening) => Books {
  const session = database.prepare<[string], { startedAt: number; tables: number }>(`
    SELECT started_at AS startedAt, count(*) AS tables
    FROM sessions JOIN tables ON session_id = sessions.id WHERE sessions.id = ?`);
  const entries = database.prepare<[string], BookEntry>(`
    SELECT ledger.id, ledger.at, kind, guest_id AS guest, from_account AS "from", to_account AS "to",
      amount, tables.number AS "table", rounds.number AS roundNumber,
      iif('house' IN (from_account, to_account), round_id, NULL) AS round
    FROM ledger
    LEFT JOIN presses ON presses.id = press_id
    LEFT JOIN tables ON tables.id = presses.table_id
    LEFT JOIN rounds ON rounds.id = round_id
    WHERE book_id = ? ORDER BY ledger.at, ledger.position`);
  const rounds = database.prepare<[string], RoundRow>(`
    ${SELECT_ROUNDS} WHERE session_id = ? ORDER BY dealt_at, tables.number, rounds.number`);
  const { slips, handsPlayed } = records(database);

  return (evening) => {
    const { startedAt = 0, tables = 1 } = session.get(evening.id) ?? {};
    return {
      evening,
      startedAt,
      merged: tables > 1,
      entries: () => entries.iterate(evening.id),
      *rounds() {
        for (const row of rounds.iterate(evening.id)) yield legible(row);
      },
      slips: () => slips(evening.id),
      handsPlayed,
    };
  };
}
