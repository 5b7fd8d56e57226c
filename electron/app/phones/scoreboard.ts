import type { PointsLine } from '../../contract/crowd/phone-views.ts';
import type { Evening } from '../../core/evening.ts';
import type { EveningWriter } from '../../evening/writer.ts';
import {
  packScores,
  unpackScore,
  type Bookmark,
  type PackedRound,
  type PlayersRound,
} from '../../features/crowd/kept-scores.ts';
import {
  addScore,
  crowdStandings,
  PLAY_KINDS,
  reasonsFor,
  scoresFor,
  type CrowdStanding,
  type Scores,
} from '../../features/crowd/points.ts';

/** An evening that has come from another laptop is scored a few rounds at a time, so that no press waits for them all. */
const AT_A_TIME = { rounds: 10, records: 100 };

const linesOf = ({ table, round, score }: PlayersRound): PointsLine[] =>
  reasonsFor(unpackScore(score)).map((reason) => ({ table, round, ...reason }));

/** The crowd's points, kept up to date by scoring again only the rounds that have changed. */
export class Scoreboard {
  standings: readonly CrowdStanding[] = [];
  byGuest: ReadonlyMap<string, CrowdStanding> = new Map();
  readonly #writer: EveningWriter;
  #eveningId = '';
  /** `null` until what is kept has been read, and again if it could not be brought up to date. */
  #bookmark: Bookmark | null = null;
  #totals: Scores = new Map();
  #places = new Map<string, number>();
  readonly #latestLines = new Map<string, PointsLine[]>();
  readonly #changed = new Set<string>();
  /** These may change unnoticed while the phones are off, so they are scored again at each launch. */
  readonly #finalsRounds = new Set<string>();
  #guestsRevision = 0;
  #areStandingsStale = false;

  constructor(writer: EveningWriter) {
    this.#writer = writer;
  }

  /** A final's rounds make no record of their own, so the scoreboard is told of whichever is on a felt. */
  mayHaveChanged(round: string | null): void {
    if (round) this.#changed.add(round);
  }

  /** What a guest's points were for, newest first. */
  lines(guest: string, most: number): PointsLine[] {
    const lines: PointsLine[] = [];
    for (const round of this.#roundsOf(guest)) if (lines.push(...linesOf(round)) >= most) break;
    return lines.slice(0, most);
  }

  /** What their points were for in the last round in which they had any. */
  latestLines(guest: string): PointsLine[] {
    if (!this.byGuest.get(guest)?.points) return [];
    const lines = this.#latestLines.get(guest) ?? [];
    if (lines.length === 0)
      for (const round of this.#roundsOf(guest)) if (lines.push(...linesOf(round)) > 0) break;
    this.#latestLines.set(guest, lines);
    return lines;
  }

  /** The `unseen` rounds wait. Gives whether there is more to do at once. */
  update(evening: Evening, unseen: readonly string[]): boolean {
    const bookmark = this.#readKept(evening);
    const due = (): string[] => [...this.#changed].filter((round) => !unseen.includes(round));
    const limit = due().length < AT_A_TIME.rounds ? AT_A_TIME.records : 0;
    const records = this.#writer.store.scores.recordsAfter(evening.id, bookmark.lastRecord, limit);
    for (const { round } of records) this.#changed.add(round);
    const merged = this.#followGuests(evening, bookmark.merged);

    const rounds = due().slice(0, AT_A_TIME.rounds);
    if (rounds.length + records.length > 0)
      this.#scoreAndKeep(evening, rounds, records.at(-1)?.id ?? bookmark.lastRecord, merged);
    const hasMore = records.length === limit || due().length > 0;
    // Nobody is shown a total that is half counted.
    if (this.#areStandingsStale && !hasMore) {
      this.standings = crowdStandings(evening, this.#totals);
      this.byGuest = new Map(this.standings.map((standing) => [standing.id, standing]));
      this.#areStandingsStale = false;
    }
    return hasMore;
  }

  #roundsOf(player: string): Iterable<PlayersRound> {
    const place = this.#places.get(player);
    const { scores } = this.#writer.store;
    return place === undefined ? [] : scores.ofPlayer(this.#eveningId, place);
  }

  /** What is kept goes when the evening is stored afresh, as when its file is opened, and is then made again. */
  #readKept({ id }: Evening): Bookmark {
    const { scores } = this.#writer.store;
    const kept = scores.bookmark(id) ?? { lastRecord: null, pending: [], merged: [] };
    if (kept.lastRecord === this.#bookmark?.lastRecord) return this.#bookmark;
    this.#eveningId = id;
    this.#totals = scores.totals(id);
    this.#places = new Map([...this.#totals.keys()].map((player, place) => [player, place]));
    this.#latestLines.clear();
    this.#guestsRevision = 0;
    for (const round of kept.pending) this.#changed.add(round);
    return (this.#bookmark = kept);
  }

  /** A duplicate's points become the kept guest's, and count once where both had scored. */
  #followGuests({ guests }: Evening, mergedBefore: Bookmark['merged']): Bookmark['merged'] {
    const merged = guests.duplicates().map(({ id }) => [id, guests.idOf(id)] as const);
    const revision = this.#writer.revisions.of('guests');
    if (revision === this.#guestsRevision) return merged;
    this.#guestsRevision = revision;
    this.#areStandingsStale = true;
    const affected = [
      ...merged.map(([duplicate]) => duplicate),
      ...mergedBefore.flatMap(([id, guest]) => (guests.idOf(id) === guest ? [] : guest)),
    ];
    for (const player of affected)
      if (this.#totals.get(player)?.backed || this.#totals.get(player)?.bestPlays)
        for (const { id } of this.#roundsOf(player)) this.#changed.add(id);
    return merged;
  }

  #scoreAndKeep(
    evening: Evening,
    rounds: readonly string[],
    lastRecord: string | null,
    merged: Bookmark['merged'],
  ): void {
    const { store } = this.#writer;
    // If this fails, the totals in memory are ahead of those that are kept, and are read again.
    this.#bookmark = null;
    const packed = rounds.flatMap((round) => this.#score(evening, round));
    const waiting = [...this.#changed].filter((round) => !rounds.includes(round));
    const bookmark = { lastRecord, merged, pending: [...waiting, ...this.#finalsRounds] };
    store.provisionally(() =>
      store.atomically(() => store.scores.keep(evening.id, bookmark, packed, this.#totals)),
    );
    for (const round of rounds) this.#changed.delete(round);
    this.#bookmark = bookmark;
  }

  /** Brings the totals up to date with one round. Gives it as it is to be kept, unless it neither had a score nor has one. */
  #score(evening: Evening, id: string): PackedRound[] {
    const { records, history, scores: kept } = this.#writer.store;
    const plays = records.ofKindsAbout(evening.id, PLAY_KINDS, id);
    const round = plays.length > 0 ? history.round(evening.id, id) : undefined;
    if (round?.final) this.#finalsRounds.add(id);
    const [was, scores] = [kept.ofRound(id), scoresFor(round, plays, evening.guests)];
    if (!was && scores.size === 0) return [];

    if (was)
      for (const [player, place] of this.#places)
        addScore(this.#totals, player, unpackScore(was, place), -1);
    for (const [player, score] of scores) {
      addScore(this.#totals, player, score);
      if (!this.#places.has(player)) this.#places.set(player, this.#places.size);
    }
    this.#latestLines.clear();
    this.#areStandingsStale = true;
    const packed = scores.size > 0 ? packScores(scores, [...this.#places.keys()]) : null;
    return [{ id, at: round?.at ?? 0, scores: packed }];
  }
}
