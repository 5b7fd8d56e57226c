import type { BookEntry, Books, GarbledRound } from '../core/books.ts';
import type { Evening } from '../core/evening.ts';
import { GuestBook } from '../core/guests/guest-book.ts';
import type { StoredRound } from '../core/history.ts';
import { isWinnings } from '../core/ledger.ts';
import type { Connection } from './database.ts';
import { balancesIn } from './evening-reader.ts';
import { storedHistory } from './history.ts';
import { entriesInBatch, FINAL_BOOK, type BatchRow } from './ledger.ts';
import { storedRecords } from './records.ts';
import { roundFrom, SELECT_ROUNDS, type RoundRow } from './rounds.ts';

function readRound(row: RoundRow): StoredRound | GarbledRound {
  try {
    return roundFrom(row);
  } catch {
    return { garbled: row.number };
  }
}

/** Gives a function that lays an evening's record open, a row at a time. */
export function booksReader(database: Connection): (evening: Evening) => Books {
  // A command that came with a record is stored as its type alone. That shows a merge which was cut off.
  const heading = database.prepare<[string], { startedAt: number; merged: number }>(`
    SELECT started_at AS startedAt,
      (SELECT count(*) > 1 FROM tables WHERE session_id = sessions.id) OR EXISTS (
        SELECT 1 FROM presses
        WHERE session_id = sessions.id AND (
          noted = 1 AND type IN ('merge-table', 'recount') OR command = json_object('type', type)
        )
      ) AS merged
    FROM sessions WHERE id = ?`);
  const entries = database.prepare<
    { book: string },
    BookEntry & { position: number; isBatch: number }
  >(`
    SELECT entries.*, tables.number AS "table", rounds.number AS roundNumber, round_id AS round
    FROM (
      SELECT position, 0 AS isBatch, press_id, at, kind, guest_id AS guest,
        from_account AS "from", to_account AS "to", amount
      FROM ledger WHERE book_id = @book
      UNION ALL
      SELECT position, 1, press_id, at, NULL, NULL, NULL, NULL, NULL FROM ledger_batches WHERE session_id = @book
    ) AS entries
      LEFT JOIN presses ON presses.id = press_id
      LEFT JOIN tables ON tables.id = presses.table_id
      LEFT JOIN rounds ON rounds.id = round_id
    ORDER BY entries.at, isBatch, entries.position`);
  const batch = database.prepare<[number], BatchRow>(
    `SELECT routes, amounts FROM ledger_batches WHERE position = ?`,
  );

  function* entriesOf(book: string): Generator<BookEntry> {
    for (const row of entries.iterate({ book })) {
      const { at, table, roundNumber, round } = row;
      for (const { kind, guest, from, to, amount } of row.isBatch
        ? batch.all(row.position).flatMap(entriesInBatch)
        : [row])
        yield {
          kind,
          guest,
          from,
          to,
          amount,
          at,
          table,
          roundNumber,
          round: isWinnings(from) || isWinnings(to) ? round : null,
        };
    }
  }

  const rounds = database.prepare<[string, string | null], RoundRow>(`
    ${SELECT_ROUNDS} WHERE session_id = ? AND final_id IS ?
    ORDER BY dealt_at, tables.number, rounds.number`);
  const finalBooks = database.prepare<[string], string>(`
    SELECT DISTINCT book_id FROM balances JOIN guests ON guests.id = guest_id
    WHERE session_id = ? AND book_id <> session_id`);
  const finalBooksOf = ({ id }: Evening): string[] => finalBooks.pluck().all(id);
  const { handsPlayed } = storedHistory(database);
  const records = storedRecords(database);

  /** The table's stakes are in this book only if it is the one being played with. */
  function booksOf(evening: Evening, final: string | null): Books {
    const { table } = evening;
    const { startedAt = 0, merged = 0 } = heading.get(evening.id) ?? {};
    const inPlay = (table?.final?.id ?? null) === final;
    return {
      evening: inPlay ? evening : { ...evening, table: null },
      final,
      startedAt,
      merged: merged === 1,
      entries: () => entriesOf(final ? FINAL_BOOK + final : evening.id),
      *rounds({ withCrowds } = { withCrowds: true }) {
        for (const row of rounds.iterate(evening.id, final))
          yield readRound(withCrowds ? row : { ...row, crowd: null });
      },
      recordsOfKinds: (kinds) => (final ? [] : records.ofKinds(evening.id, kinds)),
      recordsAbout: (subject, kinds) => records.ofKindsAbout(evening.id, kinds, subject),
      handsPlayed,
      finals: () => (final ? [] : finalBooksOf(evening).map((book) => finalOf(evening, book))),
    };
  }

  function finalOf(evening: Evening, book: string): Books {
    // Each keeps the id that they played under, whoever they have since been merged into.
    const finalists = [...balancesIn(database, book)].map(([id, balances]) => ({
      ...evening.guests.get(id),
      id,
      balances,
    }));
    return booksOf({ ...evening, guests: new GuestBook(finalists) }, book.slice(FINAL_BOOK.length));
  }

  return (evening) => booksOf(evening, null);
}
