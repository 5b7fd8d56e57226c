// What has been scored so far is kept, so that a launch scores only what is new. It can all be worked out again.
import { POINTS } from '../../contract/crowd/views.ts';
import type { Score, Scores } from './points.ts';

/** How far the scoring has got. */
export interface Bookmark {
  /** The id of the last record that has been looked at. */
  readonly lastRecord: string | null;
  /** The rounds that are to be looked at all the same. */
  readonly pending: readonly string[];
  /** Each duplicate, with the guest whose points theirs were counted as. */
  readonly merged: readonly (readonly [duplicate: string, guest: string])[];
}

export interface PackedRound {
  readonly id: string;
  readonly at: number;
  /** `null` if nobody scored. */
  readonly scores: Uint8Array | null;
}

/** A round in which a player backed a box or voted for the best play. */
export interface PlayersRound {
  readonly id: string;
  readonly table: number;
  readonly round: number;
  readonly score: Uint8Array;
}

/** A player's `place` is where they come in the totals, which is in the order that they first scored. */
export interface KeptScores {
  bookmark(eveningId: string): Bookmark | undefined;
  totals(eveningId: string): Scores;
  ofRound(roundId: string): Uint8Array | undefined;
  /** Newest first. */
  ofPlayer(eveningId: string, place: number): Iterable<PlayersRound>;
  /** The caller holds the transaction. */
  keep(eveningId: string, bookmark: Bookmark, rounds: readonly PackedRound[], totals: Scores): void;
  /** The next few records of rounds and of the crowd's play, after the one with that id. */
  recordsAfter(
    eveningId: string,
    recordId: string | null,
    limit: number,
  ): { readonly id: string; readonly round: string }[];
}

/** One byte has the points for a back, plus one, or nought for no back. Two have the number of best plays. */
export const SCORE_BYTES = 3;

export function packScores(scores: Scores, players: readonly string[]): Uint8Array {
  const bytes = new DataView(new ArrayBuffer(SCORE_BYTES * players.length));
  for (const [place, player] of players.entries()) {
    const { points = 0, backed = 0, bestPlays = 0 } = scores.get(player) ?? {};
    bytes.setUint8(SCORE_BYTES * place, backed + points - bestPlays * POINTS.bestPlay);
    bytes.setUint16(SCORE_BYTES * place + 1, bestPlays);
  }
  return new Uint8Array(bytes.buffer);
}

/** A player who first scored after the round was packed has no score in it. */
export function unpackScore(packed: Uint8Array, place = 0): Score {
  const from = SCORE_BYTES * place;
  const [back = 0, high = 0, low = 0] = packed.subarray(from, from + SCORE_BYTES);
  const [backed, bestPlays] = [Number(back > 0), 256 * high + low];
  return { points: back - backed + bestPlays * POINTS.bestPlay, backed, bestPlays };
}
