// A made-up evening, a step at a time. Each step gives how long the room is left to look at it.
import type { Language } from '../../contract/languages.ts';
import { DRAW_MS, SUSPENSE_MS } from '../../contract/prizes/views.ts';
import { replyWith } from '../../contract/refusal.ts';
import type { Action } from '../../contract/requests.ts';
import type { TableGame } from '../../contract/table-games/views.ts';
import { HOLD_MS } from '../../contract/table/beats.ts';
import type { Evening } from '../../core/evening.ts';
import { chipsOwned } from '../../core/ledger.ts';
import type { EveningWriter } from '../../evening/writer.ts';
import { codeOf } from '../../features/crowd/crowd.ts';
import { awardsFrom } from '../../features/prizes/awards.ts';
import { boxesToAnswer } from '../../features/room-round/answers.ts';
import { roomOf, stakeAtBox } from '../../features/room-round/room.ts';
import { DEFAULT_SETTINGS } from '../../features/settings/defaults.ts';
import { changesDue } from '../../features/table/change-over.ts';
import { playOf } from '../../features/table/play.ts';
import { requireTable, roundInPlay, seatsAt, type Table } from '../../features/table/table.ts';
import { feltView } from '../../features/table/views/felt-view.ts';
import { situationOf } from '../../features/table/views/situation.ts';
import { totalOf } from '../../games/blackjack/hand.ts';
import type { OddsService } from '../odds-service.ts';
import { asCommand } from '../as-command.ts';
import { madeUpGuests } from '../made-up-guests.ts';
import { someLayout } from './made-up-crowd.ts';

const GUESTS = 36;
/** The script leaves these guests for the door to check in. */
const LATECOMERS = 12;
const ROUNDS = 6;
/** An evening with both games changes to room rounds after this many. */
const ROUNDS_AT_THE_BOXES = 3;
const PAUSE_MS = { arrival: 300, scene: 7000, bet: 500, backing: 5000, vote: 3000, results: 4000 };

export interface Step {
  readonly ms: number;
  readonly words: string;
}

export interface Plot {
  /** Without a `game`, the evening has blackjack at the boxes, and then room rounds. */
  readonly game?: TableGame;
  readonly language?: Language;
  /** The door then has guests to wait for, and the cashier packages to sell. */
  readonly hasWorkForStaff?: boolean;
}

export class Script {
  readonly #writer: EveningWriter;
  readonly #odds: Pick<OddsService, 'advice'>;
  readonly #guests: string[];
  readonly #prize: string;
  readonly #game: TableGame | undefined;

  /** The writer must have no evening yet. */
  constructor(
    writer: EveningWriter,
    odds: Pick<OddsService, 'advice'>,
    { game, language = DEFAULT_SETTINGS.language, hasWorkForStaff }: Plot,
  ) {
    this.#writer = writer;
    this.#odds = odds;
    this.#game = game;
    const settings = {
      ...DEFAULT_SETTINGS,
      title: 'A Rehearsal',
      language,
      turnHands: 2,
      roulette: game === 'roulette',
    };
    this.#send({ type: 'start-session', settings });
    const guests = madeUpGuests(GUESTS + (hasWorkForStaff ? LATECOMERS : 0));
    this.#send({ type: 'import-guests', guests });
    this.#send({ type: 'change-phones', phones: { mode: 'chips' } });
    this.#send({
      type: 'plan-prizes',
      plan: { raffle: {}, prize: { of: 'guests', place: 1, name: 'Champagne' } },
    });
    this.#send({ type: 'add-prize', name: 'A hamper' });
    if (hasWorkForStaff) {
      this.#send({ type: 'raise-money', title: 'A Good Cause', currency: 'GBP', rankBy: 'gain' });
      this.#send({ type: 'change-cause', cause: { goal: 500_000, opening: 240_000 } });
    }
    writer.applyOwn({ type: 'give-codes' });
    const evening = writer.requireOpen();
    this.#guests = evening.guests
      .all()
      .slice(0, GUESTS)
      .map((guest) => guest.id);
    this.#prize = evening.prizes.rafflePrizes[0]?.id ?? '';
  }

  /** The first guest is left for a real phone to play. */
  get codes(): { name: string; code: string }[] {
    const evening = this.#writer.requireOpen();
    return this.#guests.map((id) => ({
      name: evening.guests.get(id).name,
      code: codeOf(evening, id) ?? '',
    }));
  }

  /** After the prizes the script goes back to the table, so that it can be left running. */
  async *steps(): AsyncGenerator<Step, never> {
    this.#send({ type: 'go-to-stage', stage: 'doors' });
    for (let from = 0; from < GUESTS; from += 3) {
      this.#send({ type: 'check-in', guests: this.#guests.slice(from, from + 3) });
      yield { ms: PAUSE_MS.arrival, words: 'The guests arrive.' };
    }
    for (;;) {
      this.#send({ type: 'go-to-stage', stage: 'play' });
      for (let round = 1; round <= ROUNDS; round++) {
        if (round === ROUNDS - 2) this.#send({ type: 'call-last-hands' });
        const game = this.#game ?? (round <= ROUNDS_AT_THE_BOXES ? 'boxes' : 'room-round');
        this.#send({ type: 'change-game', game });
        this.#fillBoxes();
        if (game === 'boxes') yield* this.#round();
        else yield* game === 'roulette' ? this.#spin() : this.#roomRound();
        if (round !== 2) continue;
        this.#send({ type: 'change-show', show: { scene: 'leaderboard' } });
        yield {
          ms: 3 * PAUSE_MS.scene,
          words: 'The leaderboard: guests, teams, and the crowd on their phones.',
        };
        this.#send({ type: 'change-show', show: { scene: 'table' } });
      }
      yield* this.#prizes();
    }
  }

  /** A real phone or a volunteer may have changed the evening, so a step that is refused is passed over. */
  #send(action: Action): void {
    replyWith(() => this.#writer.apply(asCommand(action, this.#writer)));
  }

  get #felt(): ReturnType<typeof feltView> {
    const evening = this.#writer.requireOpen();
    return feltView(playOf(evening), this.#writer.news, evening.guests.nameOnProjector);
  }

  /** Keeps every guest in the game, even one whom a cashier has cashed out. */
  #topUp(): void {
    for (const guest of this.#guests) {
      const { balances, presence } = this.#writer.requireOpen().guests.get(guest);
      if (presence === 'cashed-out') this.#send({ type: 'mark-guest', guest, presence: 'here' });
      if (chipsOwned(balances) < 200) this.#send({ type: 'top-up', guest, amount: 500 });
    }
  }

  /** Seats guests from the waiting list, and tops up anybody who is short. */
  #fillBoxes(): void {
    const { world } = this.#writer.context;
    const evening = (): Evening => this.#writer.requireOpen();
    this.#topUp();
    const others = this.#guests.slice(1);
    for (let tries = 0; tries < GUESTS && evening().queue.length < 7; tries++)
      this.#send({ type: 'join-queue', guest: others[world.randomBelow(others.length)] ?? '' });
    this.#send({ type: 'clear-cards' });
    if (changesDue(playOf(evening())).length > 0) this.#send({ type: 'change-over' });
  }

  *#takeBets(words: string): Generator<Step> {
    const { table, settings } = this.#writer.requireOpen();
    const { world } = this.#writer.context;
    for (const { box } of seatsAt(table)) {
      if (table?.crowd.game === 'roulette')
        for (const [on, value] of Object.entries(someLayout(settings, settings.maxBet, world)))
          this.#send({ type: 'place-chip', box, on, value });
      else this.#send({ type: 'set-bet', box, amount: 25 * (1 + world.randomBelow(8)) });
      yield { ms: PAUSE_MS.bet, words };
    }
  }

  get #table(): Table {
    return requireTable(this.#writer.requireOpen());
  }

  /** Takes bets until the game's own clock closes them. */
  *#betAgainstTheClock(words: string): Generator<Step> {
    this.#send({ type: 'deal-itself', on: true });
    yield* this.#takeBets(words);
    while (!this.#table.round && this.#table.crowd.dealsItself) {
      yield { ms: PAUSE_MS.bet, words };
      // The clock waits for a bet, and staff may have taken everybody's chips.
      this.#topUp();
    }
    this.#send({ type: 'deal-itself', on: false });
  }

  *#spin(): Generator<Step> {
    yield* this.#betAgainstTheClock(
      'Roulette: chips go on the layout, from the boxes and from every phone.',
    );
    while (roundInPlay(this.#table)) yield { ms: PAUSE_MS.bet, words: 'No more bets.' };
    yield { ms: PAUSE_MS.scene, words: `Spin ${this.#table.roundsDealt} is paid.` };
  }

  /** The round keeps its own time. The script only presses the boxes' buttons. */
  *#roomRound(): Generator<Step> {
    yield* this.#betAgainstTheClock(
      'A room round: one hand for everybody, with bets from every phone.',
    );
    for (let room; (room = roomOf(this.#table, roundInPlay(this.#table)));) {
      const play = playOf(this.#writer.requireOpen());
      const [box] = boxesToAnswer(play, room);
      const stake = box && stakeAtBox(play, room, box);
      const awaits = stake && room.wayOf(stake).round.awaits;
      if (awaits)
        this.#send(
          awaits.kind === 'move'
            ? { type: totalOf(awaits.hand.cards).best < 15 ? 'hit' : 'stand', box }
            : { type: 'close-insurance' },
        );
      yield { ms: PAUSE_MS.bet, words: 'Each guest decides for themselves, against the clock.' };
    }
    yield { ms: PAUSE_MS.scene, words: `Round ${this.#table.roundsDealt} is paid.` };
  }

  async *#round(): AsyncGenerator<Step> {
    const evening = (): Evening => this.#writer.requireOpen();
    const words = 'Bets go down, and phones back a box with chips.';
    yield* this.#takeBets(words);
    yield { ms: PAUSE_MS.backing, words };

    this.#send({ type: 'deal' });
    for (let felt = this.#felt; ; felt = this.#felt) {
      const beats = felt.beats.reduce((ms, { kind }) => ms + HOLD_MS[kind], 0);
      if (felt.phase === 'results' || felt.phase === 'betting')
        return yield { ms: beats + PAUSE_MS.results, words: `Round ${felt.round} is paid.` };
      yield {
        ms: beats + PAUSE_MS.vote,
        words: 'The room votes, and the table plays the best move.',
      };
      const hand = situationOf(evening());
      const advice = hand && (await this.#odds.advice(hand.rules, hand.situation));
      this.#send({ type: hand ? (advice?.hint ?? 'stand') : 'close-insurance' });
    }
  }

  *#prizes(): Generator<Step> {
    const writer = this.#writer;
    const prizes = (): Evening['prizes'] => writer.requireOpen().prizes;
    const pause = (ms: number, words: string): Step => ({ ms: ms + PAUSE_MS.results, words });
    this.#send({ type: 'go-to-stage', stage: 'prizes' });
    yield pause(0, 'The prize-giving.');
    this.#send({ type: 'draw', prize: this.#prize });
    yield pause(DRAW_MS, 'The raffle is drawn.');
    const award = awardsFrom(writer.store.books(writer.requireOpen())).find(
      ({ kind }) => kind === 'crowd',
    );
    if (award) writer.applyOwn({ type: 'award', award });
    yield pause(SUSPENSE_MS, 'The best in the crowd.');
    this.#send({ type: 'open-podium', of: 'guests' });
    for (const { place } of prizes().podiums.guests?.places.toReversed() ?? []) {
      this.#send({ type: 'reveal-place', of: 'guests', place });
      yield pause(SUSPENSE_MS, 'The podium, a place at a time.');
    }
    this.#send({ type: 'go-to-stage', stage: 'goodnight' });
    yield pause(PAUSE_MS.scene, 'Goodnight. It will now begin again.');
    this.#send({ type: 'withdraw-podium', of: 'guests' });
    this.#send({ type: 'withdraw-award', kind: 'crowd' });
    this.#send({ type: 'mark-absent', draw: prizes().draws.at(-1)?.id ?? '' });
  }
}
