import type { PointsLine } from '../../contract/crowd/phone-views.ts';
import type { Evening } from '../../core/evening.ts';
import type { EveningWriter } from '../../evening/writer.ts';
import {
  addScore,
  crowdStandings,
  reasonsFor,
  scoresFor,
  type CrowdStanding,
  type Scores,
} from '../../features/crowd/points.ts';

/** A long evening is scored a few rounds at a time at launch, so that no press waits for them all. */
const ROUNDS_AT_A_TIME = 10;

interface ScoredRound {
  readonly table: number;
  readonly round: number;
  readonly at: number;
  readonly scores: Scores;
}

const linesOf = ({ table, round, scores }: ScoredRound, guest: string): PointsLine[] => {
  const score = scores.get(guest);
  return (score ? reasonsFor(score) : []).map((reason) => ({ table, round, ...reason }));
};

/** The crowd's points, kept up to date by scoring again only the rounds that have changed. */
export class Scoreboard {
  standings: readonly CrowdStanding[] = [];
  byGuest: ReadonlyMap<string, CrowdStanding> = new Map();
  readonly #writer: EveningWriter;
  readonly #total: Scores = new Map();
  readonly #byRound = new Map<string, ScoredRound>();
  #newestFirst: readonly ScoredRound[] = [];
  readonly #changed = new Set<string>();
  #place = 0;
  #guestsRevision = 0;

  constructor(writer: EveningWriter) {
    this.#writer = writer;
  }

  /** A final's rounds make no record of their own, so the scoreboard is told of whichever is on a felt. */
  mayHaveChanged(round: string | null): void {
    if (round) this.#changed.add(round);
  }

  /** What a guest's points were for, newest first. */
  lines(guest: string): PointsLine[] {
    return this.#newestFirst.flatMap((round) => linesOf(round, guest));
  }

  latestLines(guest: string): PointsLine[] {
    const round =
      this.byGuest.get(guest)?.points &&
      this.#newestFirst.find(({ scores }) => scores.get(guest)?.points);
    return round ? linesOf(round, guest) : [];
  }

  /** The `unseen` rounds wait. Gives whether there is more to do at once. */
  update(evening: Evening, unseen: readonly string[]): boolean {
    const { rounds, place } = this.#writer.store.records.roundsSince(evening.id, this.#place);
    for (const round of rounds) this.#changed.add(round);
    this.#place = place;
    const guestsRevision = this.#writer.revisions.of('guests');
    const haveGuestsChanged = guestsRevision !== this.#guestsRevision;
    this.#guestsRevision = guestsRevision;
    if (haveGuestsChanged) this.#noteDuplicates(evening);

    const due = [...this.#changed].filter((round) => !unseen.includes(round));
    const scored = due.slice(0, ROUNDS_AT_A_TIME).filter((round) => this.#score(evening, round));
    if (scored.length > 0 || haveGuestsChanged) {
      this.standings = crowdStandings(evening, this.#total);
      this.byGuest = new Map(this.standings.map((standing) => [standing.id, standing]));
      this.#newestFirst = [...this.#byRound.values()].sort((a, b) => b.at - a.at);
    }
    return due.length > ROUNDS_AT_A_TIME;
  }

  /** A duplicate's points become the kept guest's, and count once where both had scored. */
  #noteDuplicates({ guests }: Evening): void {
    for (const { id } of guests.duplicates())
      if (this.#total.get(id)?.backed || this.#total.get(id)?.bestPlays)
        for (const [round, { scores }] of this.#byRound)
          if (scores.has(id)) this.#changed.add(round);
  }

  /** Gives whether anybody's score may have moved. */
  #score(evening: Evening, id: string): boolean {
    const { records, history } = this.#writer.store;
    const plays = records.ofKindsAbout(evening.id, ['backs', 'votes'], id);
    const round = plays.length > 0 ? history.round(evening.id, id) : undefined;
    const [was, scores] = [
      this.#byRound.get(id)?.scores ?? new Map(),
      scoresFor(round, plays, evening.guests),
    ];
    for (const [player, score] of was) addScore(this.#total, player, score, -1);
    for (const [player, score] of scores) addScore(this.#total, player, score);
    if (round)
      this.#byRound.set(id, { table: round.table, round: round.number, at: round.at, scores });
    this.#changed.delete(id);
    return was.size + scores.size > 0;
  }
}
