import {
  SCORE_BYTES,
  type Bookmark,
  type KeptScores,
  type PlayersRound,
} from '../features/crowd/kept-scores.ts';
import type { Score } from '../features/crowd/points.ts';
import type { Connection } from './database.ts';

type Total = [player: string, points: number, backed: number, bestPlays: number];

export function keptScores(database: Connection): KeptScores {
  const part = database
    .prepare<[string, string], string>(`SELECT body FROM scoring WHERE session_id = ? AND part = ?`)
    .pluck();
  const setPart = database.prepare(`
    INSERT INTO scoring VALUES (?, ?, ?) ON CONFLICT DO UPDATE SET body = excluded.body`);
  const ofRound = database
    .prepare<[string], Uint8Array>(`SELECT scores FROM round_scores WHERE round_id = ?`)
    .pluck();
  const ofPlayer = database.prepare<[number, string], PlayersRound>(`
    SELECT round_id AS id, tables.number AS "table", rounds.number AS round,
      substr(scores, 1 + ${SCORE_BYTES} * ?, ${SCORE_BYTES}) AS score
    FROM round_scores CROSS JOIN rounds ON rounds.id = round_id CROSS JOIN tables ON tables.id = table_id
    WHERE round_scores.session_id = ? AND score > zeroblob(${SCORE_BYTES})
    ORDER BY at DESC, rounds.number DESC`);
  const dropRound = database.prepare(`DELETE FROM round_scores WHERE round_id = ?`);
  const addRound = database.prepare(`INSERT INTO round_scores VALUES (?, ?, ?, ?)`);
  // A record's position changes when its evening is moved between files, and its id does not.
  const recordsAfter = database.prepare<
    { evening: string; after: string | null; limit: number },
    { id: string; round: string }
  >(`
    SELECT id, subject AS round FROM records
    WHERE position > coalesce((SELECT position FROM records WHERE session_id = @evening AND id = @after), 0)
      AND +session_id = @evening AND +kind IN ('round', 'backs', 'votes')
    ORDER BY position LIMIT @limit`);

  return {
    bookmark(eveningId) {
      const body = part.get(eveningId, 'bookmark');
      return body === undefined ? undefined : (JSON.parse(body) as Bookmark);
    },
    totals: (eveningId) =>
      new Map<string, Score>(
        (JSON.parse(part.get(eveningId, 'totals') ?? '[]') as Total[]).map(
          ([player, points, backed, bestPlays]) => [player, { points, backed, bestPlays }],
        ),
      ),
    ofRound: (roundId) => ofRound.get(roundId),
    ofPlayer: (eveningId, place) => ofPlayer.iterate(place, eveningId),
    keep(eveningId, bookmark, rounds, totals) {
      setPart.run(eveningId, 'bookmark', JSON.stringify(bookmark));
      if (rounds.length === 0) return;
      for (const { id, at, scores } of rounds) {
        dropRound.run(id);
        if (scores) addRound.run(id, eveningId, at, scores);
      }
      const rows = [...totals].map(([player, { points, backed, bestPlays }]): Total => [
        player,
        points,
        backed,
        bestPlays,
      ]);
      setPart.run(eveningId, 'totals', JSON.stringify(rows));
    },
    recordsAfter: (evening, after, limit) => recordsAfter.all({ evening, after, limit }),
  };
}
