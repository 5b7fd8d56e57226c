import type { Note } from '../contract/history.ts';
import type { Posting, Records, StoredRound } from '../session/store.ts';
import type { Connection } from './database.ts';
import { codeOf } from './failures.ts';

export type RoundRow = Pick<StoredRound, 'id' | 'number' | 'at' | 'status'> &
  Record<'rules' | 'bets' | 'inputs' | 'results', string>;

export const SELECT_ROUNDS = `
  SELECT id, number, dealt_at AS at, status, rules, bets, inputs,
    (SELECT json_group_array(json_object(
       'box', box, 'hand', hand, 'guest', guest_id, 'staked', staked, 'outcome', outcome, 'net', net
     ) ORDER BY rowid) FROM results WHERE round_id = rounds.id) AS results
  FROM rounds`;

export const roundFrom = (row: RoundRow): StoredRound => ({
  ...row,
  rules: JSON.parse(row.rules) as StoredRound['rules'],
  bets: JSON.parse(row.bets) as StoredRound['bets'],
  inputs: JSON.parse(row.inputs) as StoredRound['inputs'],
  results: JSON.parse(row.results) as StoredRound['results'],
});

interface EntryRow extends Omit<Posting, 'round'> {
  pressId: string;
  roundId: string | null;
  roundNumber: number;
}

export function records(database: Connection): Records {
  const rounds = database.prepare<[string, number, number], RoundRow>(`
    ${SELECT_ROUNDS} WHERE table_id = ? AND number <= ? ORDER BY number DESC, rowid DESC LIMIT ?`);
  const round = database.prepare<[string, string], RoundRow>(`
    ${SELECT_ROUNDS} WHERE table_id = ? AND id = ?`);
  const notes = database.prepare<[string, number], Note>(`
    SELECT at, summary AS words FROM presses WHERE session_id = ? AND noted = 1
    ORDER BY position DESC LIMIT ?`);
  const notesOnRound = database.prepare<[string], Note>(`
    SELECT at, summary AS words FROM presses WHERE round_id = ? AND noted ORDER BY position DESC`);
  // Chips that only pass between purse and felt stay the guest's, and make no line.
  const entries = database.prepare<[string], EntryRow>(`
    SELECT press_id AS pressId, ledger.at, type, summary, round_id AS roundId, number AS roundNumber,
      iif(to_account IN ('purse', 'felt'), amount, -amount) AS change
    FROM ledger JOIN presses ON presses.id = press_id LEFT JOIN rounds ON rounds.id = round_id
    WHERE guest_id = ? AND (from_account IN ('purse', 'felt')) <> (to_account IN ('purse', 'felt'))
    ORDER BY ledger.position DESC`);
  const handsPlayed = database.prepare<[string], number>(`
    SELECT count(hand) FROM results WHERE guest_id = ?`);

  function postings(guestId: string, limit: number): Posting[] {
    const byPress = new Map<string, Posting>();
    for (const { pressId, roundId, roundNumber, change, ...press } of entries.iterate(guestId)) {
      const sofar = byPress.get(pressId)?.change;
      if (sofar === undefined && byPress.size === limit) break;
      const inRound = roundId === null ? null : { id: roundId, number: roundNumber };
      byPress.set(pressId, { ...press, round: inRound, change: change + (sofar ?? 0) });
    }
    return [...byPress.values()];
  }

  return {
    rounds: (tableId, upTo, limit) => rounds.all(tableId, upTo, limit).map(roundFrom),
    round: (tableId, roundId) => round.all(tableId, roundId).map(roundFrom)[0],
    notes: (sessionId, limit) => notes.all(sessionId, limit),
    notesOnRound: (roundId) => notesOnRound.all(roundId),
    postings,
    handsPlayed(guestId) {
      try {
        return handsPlayed.pluck().get(guestId) ?? 0;
      } catch (error) {
        // The totals must still come out: exporting them is the host's way of saving the evening.
        if (codeOf(error).startsWith('SQLITE_')) return null;
        throw error;
      }
    },
  };
}
