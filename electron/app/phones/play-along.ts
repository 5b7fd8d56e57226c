import { isDeepStrictEqual } from 'node:util';
import type { PhoneRefusal } from '../../contract/crowd/phone-requests.ts';
import type { PhoneTable } from '../../contract/crowd/phone-views.ts';
import type { Voting } from '../../contract/crowd/views.ts';
import type { Move } from '../../contract/table/controls.ts';
import { ofKind, type EveningRecord } from '../../core/records/record.ts';
import type { CrowdFact } from '../../features/crowd/commands.ts';
import type { Feed } from '../../features/crowd/feed.ts';
import type { PhonesContext } from './context.ts';

/** A table says how it stands every second. After longer, its cards may have been out for a while. */
const LONGEST_GAP_MS = 2000;
const VERDICT_MS = 4000;

interface Ballot extends NonNullable<PhoneTable['vote']> {
  readonly round: string;
  readonly votes: Map<string, Move>;
  readonly best: Promise<Move | undefined>;
}

export interface Plays {
  about(round: string): EveningRecord[];
  keep(fact: CrowdFact): void;
}

/** The crowd at one table. Backs are kept at the deal, and votes when the move is made. */
export class PlayAlong {
  feed: Feed;
  heardAt: number;
  /** Each player's box, in the round on the felt and in the next. */
  backsNow = new Map<string, number>();
  readonly backsNext = new Map<string, number>();
  readonly #context: PhonesContext;
  readonly #plays: Plays;
  #round: string | null = null;
  #ballot: Ballot | null = null;
  /** Their best play has been given away, so they take no more votes after an undo. */
  #decided = new Set<string>();
  #verdict: Voting['verdict'] = null;

  constructor(feed: Feed, context: PhonesContext, plays: Plays) {
    [this.feed, this.heardAt, this.#context, this.#plays] = [feed, -Infinity, context, plays];
    this.hear(feed);
  }

  get shown(): PhoneTable {
    const { shown } = this.feed;
    return this.feed.unseen || this.#ballot ? shown : { ...shown, vote: null };
  }

  get voting(): Voting {
    const { key = '', votes = new Map<string, Move>() } = this.#ballot ?? {};
    const [most] = [...Map.groupBy(votes.values(), (move) => move)].sort(
      ([, a], [, b]) => b.length - a.length,
    );
    const tally = most
      ? { key, move: most[0], percent: Math.round((100 * most[1].length) / votes.size) }
      : null;
    return { tally, verdict: this.#verdict };
  }

  hear(feed: Feed): void {
    const [before, now] = [this.feed, this.#context.uptime()];
    const isPrompt = now - this.heardAt < LONGEST_GAP_MS;
    [this.feed, this.heardAt] = [feed, now];
    const vote = feed.unseen ? null : feed.shown.vote;
    if (this.#ballot?.key !== vote?.key || this.#ballot?.round !== feed.round) this.#close();
    if (feed.round && feed.round !== this.#round)
      this.#deal(feed.round, isPrompt, before.shown.isLocked);
    if (!vote || !feed.round || !feed.situation || this.#decided.has(vote.key)) return;
    // The moves change within one decision if the guest is topped up, or has chips taken away.
    if (this.#ballot && isDeepStrictEqual(before.situation, feed.situation)) return;
    const advice = this.#context.oddsService.advice(feed.shown.rules, feed.situation);
    const best = advice.then(
      (it) => it?.hint,
      () => undefined,
    );
    this.#ballot = { ...vote, round: feed.round, votes: this.#ballot?.votes ?? new Map(), best };
  }

  back(player: string, box: number): PhoneRefusal | null {
    const { isLocked, boxes } = this.feed.shown;
    if (isLocked) return 'locked';
    if (!boxes.some(({ number, isPlayingNext }) => number === box && isPlayingNext))
      return 'box-not-playing';
    this.backsNext.set(player, box);
    return null;
  }

  vote(player: string, key: string, move: Move): PhoneRefusal | null {
    if (this.#ballot?.key !== key) return 'too-late';
    if (!this.#ballot.moves.includes(move)) return 'not-allowed';
    this.#ballot.votes.set(player, move);
    return null;
  }

  voteOf(player: string): { key: string; move: Move } | null {
    const move = this.#ballot?.votes.get(player);
    return move && this.#ballot ? { key: this.#ballot.key, move } : null;
  }

  /** A tap is late once anyone could have seen a card, and then waits for the next round. */
  #deal(roundId: string, isPrompt: boolean, isRedeal: boolean): void {
    const kept = this.#plays.about(roundId);
    const [backs] = ofKind(kept, 'backs');
    this.#round = roundId;
    this.#decided = new Set(isRedeal ? this.#decided : ofKind(kept, 'votes').map(({ key }) => key));
    if (backs || !isPrompt) return void (this.backsNow = new Map(backs?.backs));
    if (!isRedeal) {
      this.backsNow = new Map(this.backsNext);
      this.backsNext.clear();
    }
    if (this.backsNow.size > 0)
      this.#plays.keep({ kind: 'backs', roundId, backs: [...this.backsNow] });
  }

  #close(): void {
    const ballot = this.#ballot;
    this.#ballot = null;
    if (!ballot || ballot.votes.size === 0) return;
    const { round: roundId, key, box, votes } = ballot;
    this.#decided.add(key);
    void ballot.best.then((best) => {
      if (!best) return;
      const right = [...votes].flatMap(([player, move]) => (move === best ? player : []));
      this.#plays.keep({ kind: 'votes', roundId, key, best, right });
      const verdict = (this.#verdict = { key, box, best });
      this.#context.after(VERDICT_MS, () => this.#verdict === verdict && (this.#verdict = null));
    });
  }
}
