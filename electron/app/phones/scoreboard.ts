import type { EveningWriter } from '../../evening/writer.ts';
import {
  addScore,
  crowdStandings,
  scoresFor,
  type CrowdStanding,
  type Scores,
} from '../../features/crowd/points.ts';

/** A long evening is scored a few rounds at a time at launch, so that no press waits for them all. */
const ROUNDS_AT_A_TIME = 10;

/** The crowd's points, kept up to date by scoring again only the rounds that have changed. */
export class Scoreboard {
  standings: readonly CrowdStanding[] = [];
  readonly #writer: EveningWriter;
  readonly #total: Scores = new Map();
  readonly #byRound = new Map<string, Scores>();
  readonly #changed = new Set<string>();
  #place = 0;
  #rankedFor: readonly unknown[] = [];

  constructor(writer: EveningWriter) {
    this.#writer = writer;
  }

  /** A final's rounds make no record of their own, so it is told of whichever is on a felt. */
  mayHaveChanged(round: string | null): void {
    if (round) this.#changed.add(round);
  }

  /** The `unseen` rounds wait. Gives whether there is more to do at once. */
  update(unseen: readonly string[]): boolean {
    const evening = this.#writer.requireOpen();
    const { records, history } = this.#writer.store;
    const { rounds, place } = records.roundsSince(evening.id, this.#place);
    for (const round of rounds) this.#changed.add(round);
    this.#place = place;

    const due = [...this.#changed].filter((round) => !unseen.includes(round));
    let hasMoved = false;
    for (const id of due.slice(0, ROUNDS_AT_A_TIME)) {
      const round = history.round(evening.id, id);
      const was = this.#byRound.get(id) ?? new Map();
      const now = scoresFor(
        round,
        round?.status === 'settled' ? records.about(evening.id, id) : [],
      );
      for (const [player, score] of was) addScore(this.#total, player, score, -1);
      for (const [player, score] of now) addScore(this.#total, player, score);
      hasMoved ||= was.size + now.size > 0;
      this.#byRound.set(id, now);
      this.#changed.delete(id);
    }
    const named = [evening.crowd, this.#writer.revisions.of('guests')];
    if (hasMoved || named.some((part, at) => part !== this.#rankedFor[at]))
      [this.standings, this.#rankedFor] = [crowdStandings(evening, this.#total), named];
    return due.length > ROUNDS_AT_A_TIME;
  }
}
