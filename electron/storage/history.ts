import type { TableLine } from '../contract/laptops/files.ts';
import { sumOf } from '../contract/lists.ts';
import type { History, LatestCommand, Posting, StoredNote } from '../core/history.ts';
import { ownedChange } from '../core/ledger.ts';
import type { StoredSummary } from '../core/summary.ts';
import type { Connection } from './database.ts';
import { errorCodeOf } from './failures.ts';
import { entriesInBatch, FINAL_BOOK, type BatchRow } from './ledger.ts';
import { headingFrom, roundFrom, SELECT_ROUNDS, type RoundRow } from './rounds.ts';
import { SUMMARY } from './rows.ts';

/** A guest, and any duplicates that have been merged into them. */
const ALIASES = `SELECT @guest UNION ALL SELECT id FROM guests WHERE merged_into = @guest`;

interface PostingRow extends Omit<Posting, 'round' | 'summary'> {
  summary: string;
  position: number;
  roundId: string | null;
  table: number;
  number: number;
  isSpin: number;
}

type NoteRow = { at: number; summary: string };

const withSummary = <Row extends NoteRow>(row: Row): Omit<Row, 'summary'> & StoredNote => ({
  ...row,
  summary: JSON.parse(row.summary) as StoredSummary,
});

/** The totals must still come out: exporting them is the host's way of saving the evening. */
function unlessDamaged<Value>(read: () => Value): Value | null {
  try {
    return read();
  } catch (error) {
    if (errorCodeOf(error).startsWith('SQLITE_')) return null;
    throw error;
  }
}

export function storedHistory(database: Connection): History {
  const tableIds = database.prepare<[string], string>(`
    SELECT id FROM tables WHERE session_id = ? ORDER BY number`);
  const tables = database.prepare<[string], Omit<TableLine, 'own'> & { own: number }>(`
    SELECT number, own,
      (SELECT count(*) FROM rounds WHERE table_id = tables.id AND status = 'settled' AND final_id IS NULL)
        AS rounds,
      (SELECT max(at) FROM presses
       WHERE NOT own AND session_id = tables.session_id AND table_id = tables.id) AS lastAt
    FROM tables WHERE session_id = ? ORDER BY number, lastAt`);
  const rounds = database.prepare<[string, number, number], RoundRow>(`
    ${SELECT_ROUNDS} WHERE table_id = ? AND rounds.number <= ? AND (status <> 'in-play' OR rounds.id = state ->> '$.round.id')
    ORDER BY rounds.number DESC, rounds.rowid DESC LIMIT ?`);
  const round = database.prepare<[string, string], RoundRow>(`
    ${SELECT_ROUNDS} WHERE session_id = ? AND rounds.id = ?`);
  const notes = database.prepare<[string, number], NoteRow>(`
    SELECT at, ${SUMMARY} AS summary FROM presses WHERE session_id = ? AND noted = 1
    ORDER BY position DESC LIMIT ?`);
  // A note can come from another laptop before its round does.
  const notesOnRound = database.prepare<{ evening: string; round: string }, NoteRow>(`
    SELECT at, ${SUMMARY} AS summary FROM presses WHERE noted AND position IN (
      SELECT position FROM presses WHERE round_id = @round
      UNION SELECT presses.position FROM records JOIN presses ON presses.id = body ->> '$.origin.command'
      WHERE records.session_id = @evening AND subject = @round AND +kind NOT IN ('backs', 'votes')
    ) ORDER BY position DESC`);
  // Chips that only pass between purse and felt stay the guest's, and make no line. A final count
  // that moves no chips does make one.
  const postings = database.prepare<{ guest: string; limit: number }, PostingRow>(`
    SELECT commandId, presses.position, presses.at, type, ${SUMMARY} AS summary, kind, change,
      round_id AS roundId, tables.number AS "table", rounds.number, spin IS NOT NULL AS isSpin
    FROM (
      SELECT press_id AS commandId, min(kind) AS kind, sum(iif(to_account IN ('purse', 'felt'), amount, -amount)) AS change
      FROM ledger
      WHERE guest_id IN (${ALIASES}) AND book_id NOT LIKE '${FINAL_BOOK}%'
        AND (from_account IN ('purse', 'felt')) <> (to_account IN ('purse', 'felt'))
      GROUP BY press_id
      UNION ALL
      SELECT id, NULL, 0 FROM records
      WHERE session_id = (SELECT session_id FROM guests WHERE id = @guest) AND subject IN (${ALIASES})
        AND +kind = 'cashier' AND NOT EXISTS (
          SELECT 1 FROM ledger WHERE press_id = records.id AND 'felt' NOT IN (from_account, to_account))
    )
    JOIN presses ON presses.id = commandId
    LEFT JOIN rounds ON rounds.id = round_id
    LEFT JOIN tables ON tables.id = rounds.table_id
    ORDER BY presses.position DESC LIMIT @limit`);
  const aliases = database.prepare<{ guest: string }, string>(ALIASES).pluck();
  // Only the guest's own amounts are taken out of a batch, which may hold a thousand guests'.
  const batchedPostings = database.prepare<
    { guest: string },
    Omit<PostingRow, 'kind' | 'change'> & BatchRow
  >(`
    SELECT press_id AS commandId, presses.position, presses.at, type, ${SUMMARY} AS summary,
      round_id AS roundId, tables.number AS "table", rounds.number, spin IS NOT NULL AS isSpin,
      routes, json_object(@guest, amounts -> ('$."' || @guest || '"')) AS amounts
    FROM ledger_batches INDEXED BY ledger_batches_by_session
      CROSS JOIN presses ON presses.id = press_id
      LEFT JOIN rounds ON rounds.id = round_id
      LEFT JOIN tables ON tables.id = rounds.table_id
    WHERE ledger_batches.session_id = (SELECT session_id FROM guests WHERE id = @guest)
      AND has_winnings = 1 AND instr(amounts, @guest)
    ORDER BY ledger_batches.position DESC`);

  function postingsInBatches(guest: string, limit: number): PostingRow[] {
    const found: PostingRow[] = [];
    for (const { routes, amounts, ...row } of batchedPostings.iterate({ guest })) {
      const entries = entriesInBatch({ routes, amounts }).filter(
        (entry) => ownedChange(entry) !== 0,
      );
      if (
        entries[0] &&
        found.push({ ...row, kind: entries[0].kind, change: sumOf(entries, ownedChange) }) >= limit
      )
        break;
    }
    return found;
  }

  const latestCommands = database.prepare<
    { table: string; types: string | null; limit: number },
    Pick<LatestCommand, 'id' | 'type' | 'at'> & Record<'command' | 'summary', string>
  >(`
    SELECT id, type, at, command, ${SUMMARY} AS summary FROM presses
    WHERE table_id = @table AND (@types IS NULL OR type IN (SELECT value FROM json_each(@types)))
    ORDER BY position DESC LIMIT @limit`);
  const commandsOf = (table: string, limit: number, types?: readonly string[]): LatestCommand[] =>
    latestCommands
      .all({ table, limit, types: types ? JSON.stringify(types) : null })
      .map((row) => ({
        ...row,
        command: JSON.parse(row.command) as LatestCommand['command'],
        summary: JSON.parse(row.summary) as LatestCommand['summary'],
      }));
  const merged = database.prepare<{ table: string }, number>(`
    SELECT details ->> 'table' FROM presses
    WHERE table_id = @table AND type = 'merge-table' AND position > coalesce((
      SELECT position FROM presses JOIN rounds ON rounds.id = round_id
      WHERE presses.table_id = @table AND type = 'deal' AND final_id IS NULL
      ORDER BY position DESC LIMIT 1), 0)`);
  const latestRoundNumber = database.prepare<[string], number | null>(
    `SELECT max(number) FROM rounds WHERE table_id = ?`,
  );
  const latestDealOrPrize = database.prepare<[string, string], string>(`
    SELECT type FROM presses WHERE +session_id = ? AND (type IN ('draw', 'award') OR type = 'deal' AND table_id = ?)
    ORDER BY position DESC LIMIT 1`);
  const roundsPlayed = database.prepare<{ guest: string }, number>(`
    SELECT count(DISTINCT round_id) FROM results WHERE guest_id IN (${ALIASES}) AND NOT behind`);
  const players = database.prepare<[string], string>(`
    SELECT coalesce(merged_into, id) FROM guests
    WHERE session_id = ? AND (EXISTS (SELECT 1 FROM results WHERE guest_id = guests.id)
      OR EXISTS (SELECT 1 FROM crowd_totals WHERE guest_id = guests.id AND stakes > 0))`);
  const handsPlayed = database.prepare<{ guest: string }, number>(`
    SELECT count(hand) + (SELECT coalesce(sum(hands), 0) FROM crowd_totals WHERE guest_id IN (${ALIASES}))
    FROM results JOIN rounds ON rounds.id = round_id
    WHERE guest_id IN (${ALIASES}) AND NOT behind AND final_id IS NULL`);
  const hasSpins = database.prepare<[string], number>(`
    SELECT EXISTS (SELECT 1 FROM rounds JOIN tables ON tables.id = table_id
      WHERE session_id = ? AND status = 'settled' AND spin IS NOT NULL)`);

  return {
    rounds: (eveningId, upTo, limit) =>
      tableIds
        .pluck()
        .all(eveningId)
        .flatMap((tableId) => rounds.all(tableId, upTo, limit))
        .sort((a, b) => b.number - a.number)
        .slice(0, limit)
        .map(headingFrom),
    round: (eveningId, roundId) => round.all(eveningId, roundId).map(roundFrom)[0],
    notes: (eveningId, limit) => notes.all(eveningId, limit).map(withSummary),
    notesOnRound: (evening, round) => notesOnRound.all({ evening, round }).map(withSummary),
    postings: (guest, limit) =>
      [
        ...postings.all({ guest, limit }),
        ...aliases.all({ guest }).flatMap((id) => postingsInBatches(id, limit)),
      ]
        .sort((a, b) => b.position - a.position)
        .slice(0, limit)
        .map(({ roundId, table, number, isSpin, position: _position, ...posting }) => ({
          ...withSummary(posting),
          round:
            roundId === null
              ? null
              : { id: roundId, table, number, ...(isSpin === 1 && { isSpin: true }) },
        })),
    tables: (eveningId) =>
      tables.all(eveningId).map((table) => ({ ...table, own: table.own === 1 })),
    latestCommand: (table, types) => commandsOf(table, 1, types)[0],
    commandsOf,
    mergedSinceLatestDeal: (table) => merged.pluck().all({ table }),
    latestRoundNumber: (table) => latestRoundNumber.pluck().get(table) ?? 0,
    hasPrizeSinceLatestDeal: (evening, table) =>
      latestDealOrPrize.pluck().get(evening, table) !== 'deal',
    roundsPlayed: (guest) => roundsPlayed.pluck().get({ guest }) ?? 0,
    players: (eveningId) => new Set(players.pluck().all(eveningId)),
    handsPlayed: (guest) => unlessDamaged(() => handsPlayed.pluck().get({ guest }) ?? 0),
    hasSpins: (eveningId) => unlessDamaged(() => hasSpins.pluck().get(eveningId)) === 1,
  };
}
