import type { Statement } from 'better-sqlite3';
import type { Evening } from '../session/evening.ts';
import type { Books, GarbledRound } from '../session/history/audit.ts';
import type { Movement } from '../session/ledger.ts';
import type { StoredRound } from '../session/store.ts';
import type { Connection } from './database.ts';
import { roundFrom, SELECT_ROUNDS, type RoundRow } from './records.ts';

const ORDERS = {
  'top-ups': `CASE type WHEN 'top-up' THEN 1 WHEN 'take-back-top-up' THEN -1 END`,
  adjustments: `CASE command ->> 'way' WHEN 'give' THEN 1 WHEN 'take' THEN -1 END`,
};

function legible(row: RoundRow): StoredRound | GarbledRound {
  try {
    return roundFrom(row);
  } catch {
    return { garbled: row.number };
  }
}

/** Gives a function that lays a session's record open to the audit, a row at a time. */
export function booksReader(database: Connection): (evening: Evening) => Books {
  const entries = database.prepare<[string], Movement & { round: string | null }>(`
    SELECT kind, guest_id AS guest, from_account AS "from", to_account AS "to", amount,
      iif('house' IN (from_account, to_account),
        (SELECT round_id FROM presses WHERE id = press_id), NULL) AS round
    FROM ledger WHERE book_id = ?`);
  const rounds = database.prepare<[string], RoundRow>(`
    ${SELECT_ROUNDS} WHERE table_id = ? ORDER BY number`);
  const ordersBy = (sign: string): Statement<[string], [string, number]> =>
    database.prepare(`
      SELECT command ->> 'guest' AS guest, sum(${sign} * (command ->> 'amount')) FROM presses
      WHERE session_id = ? AND noted = 1 AND ${sign} IS NOT NULL GROUP BY guest`);
  const orders = {
    'top-ups': ordersBy(ORDERS['top-ups']),
    adjustments: ordersBy(ORDERS.adjustments),
  };

  return (evening) => ({
    evening,
    entries: () => entries.iterate(evening.id),
    *rounds() {
      for (const row of rounds.iterate(evening.tableId)) yield legible(row);
    },
    ordered: (account) => new Map(orders[account].raw().all(evening.id)),
  });
}
