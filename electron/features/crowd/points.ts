// Points are never a record. They are worked out from what the crowd did and from each round
// as it now stands, which is how they follow an undo or a void, and count once.
import fnv1a from '@sindresorhus/fnv1a';
import type { PointsLine } from '../../contract/crowd/phone-views.ts';
import { POINTS } from '../../contract/crowd/views.ts';
import { settledRounds, type Books } from '../../core/books.ts';
import type { Evening } from '../../core/evening.ts';
import type { GuestBook } from '../../core/guests/guest-book.ts';
import type { Guest } from '../../core/guests/guest.ts';
import { alphabetical } from '../../core/guests/names.ts';
import { rankByScore } from '../../core/guests/ranking.ts';
import type { StoredRound } from '../../core/history.ts';
import { byId, ofKind, type EveningRecord } from '../../core/records/record.ts';
import { isBlackjack } from '../../games/blackjack/hand.ts';
import type { Input } from '../../games/blackjack/round.ts';
import { inputsKey, replayRound } from '../table/index.ts';
import { nameForTheRoom } from './crowd.ts';

export interface Score {
  readonly points: number;
  readonly backed: number;
  readonly bestPlays: number;
}

/** Each player's score, by their id. */
export type Scores = Map<string, Score>;

export const PLAY_KINDS = ['backs', 'votes'] as const;

/** Names a decision by all that led to it, which is the same if it is come to again after an undo. */
export const voteKeyOf = (inputs: readonly Input[]): string =>
  `${inputs.length}-${fnv1a(inputsKey(inputs), { size: 32 }).toString(36)}`;

function pointsByBox(round: StoredRound): Map<number, number> {
  return new Map(
    replayRound(round).boxes.map(({ number, hands }) => {
      const own = round.results.filter(({ box, behind }) => box === number && !behind);
      const net = own.reduce((sum, each) => sum + each.net, 0);
      if (net <= 0) return [number, net === 0 ? POINTS.push : 0];
      return [number, hands.some(isBlackjack) ? POINTS.blackjack : POINTS.win];
    }),
  );
}

const NO_SCORE: Score = { points: 0, backed: 0, bestPlays: 0 };
const BEST_PLAY: Score = { points: POINTS.bestPlay, backed: 0, bestPlays: 1 };

export function addScore(total: Scores, player: string, more: Score, sign = 1): void {
  const { points, backed, bestPlays } = total.get(player) ?? NO_SCORE;
  total.set(player, {
    points: points + sign * more.points,
    backed: backed + sign * more.backed,
    bestPlays: bestPlays + sign * more.bestPlays,
  });
}

/** A guest scores once for a round's back and once for each decision, even after a restore or a merge of duplicates. */
export function scoresFor(
  round: StoredRound | undefined,
  records: readonly EveningRecord[],
  guests: GuestBook,
): Scores {
  const scores: Scores = new Map();
  if (round?.status !== 'settled') return scores;
  const plays = records.toSorted(byId);
  const backs = ofKind(plays, 'backs')[0]?.backs ?? [];
  const byBox = backs.length > 0 ? pointsByBox(round) : null;
  // A guest's first back is the one that stands.
  for (const [player, box] of backs.toReversed()) {
    const points = byBox?.get(box);
    if (points === undefined) scores.delete(guests.idOf(player));
    else scores.set(guests.idOf(player), { points, backed: 1, bestPlays: 0 });
  }
  for (const [key, votes] of Map.groupBy(ofKind(plays, 'votes'), (each) => each.key)) {
    if (key !== voteKeyOf(round.inputs.slice(0, parseInt(key)))) continue;
    for (const player of new Set(
      votes.flatMap(({ right }) => right.map((player) => guests.idOf(player))),
    ))
      addScore(scores, player, BEST_PLAY);
  }
  return scores;
}

export function scoresIn(books: Books): Scores {
  const total: Scores = new Map();
  if (books.evening.crowd.records.length === 0) return total;
  for (const book of [books, ...books.finals()])
    for (const round of settledRounds(book, { withCrowds: false })) {
      const plays = books.recordsAbout(round.id, PLAY_KINDS);
      for (const [player, score] of scoresFor(round, plays, books.evening.guests))
        addScore(total, player, score);
    }
  return total;
}

export interface CrowdStanding extends Score {
  readonly id: string;
  readonly rank: number;
  readonly name: string;
  readonly nameForTheRoom: string;
  readonly guest: Guest | null;
}

/** Highest first. A phone that the host has removed is left out. */
export function crowdStandings({ guests, crowd }: Evening, scores: Scores): CrowdStanding[] {
  const named = [...scores].flatMap(([id, score]) => {
    const [guest, player] = [guests.row(id) ? guests.get(id) : null, crowd.players.get(id)];
    if (score.backed + score.bestPlays === 0 || guest?.removed) return [];
    if (guest)
      return {
        id,
        ...score,
        guest,
        name: guest.name,
        nameForTheRoom: guests.nameOnProjector(guest),
      };
    if (!player || player.mark === 'removed') return [];
    return { id, ...score, guest, name: player.name, nameForTheRoom: nameForTheRoom(player) };
  });
  named.sort((a, b) => alphabetical(a.nameForTheRoom, b.nameForTheRoom));
  return rankByScore(named, ({ points }) => points).map(({ entrant, rank }) => ({
    ...entrant,
    rank,
  }));
}

/** What one round's score was for. */
export function reasonsFor({ points, bestPlays }: Score): Pick<PointsLine, 'reason' | 'points'>[] {
  const forBack = points - bestPlays * POINTS.bestPlay;
  const reason = (['blackjack', 'win', 'push'] as const).find((each) => POINTS[each] === forBack);
  return [
    ...(reason ? [{ reason, points: forBack }] : []),
    ...(bestPlays > 0 ? [{ reason: 'bestPlay', points: points - forBack } as const] : []),
  ];
}
