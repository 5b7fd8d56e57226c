// The guests of a simulated evening, tapping at their phones. The stakes' model is told only of the replies.
import assert from 'node:assert/strict';
import { CODE_LENGTH, CODE_LETTERS } from '../../electron/contract/crowd/codes.ts';
import { someLayout } from '../support/careless-croupier.ts';
import { totalOn } from './wheel-book.ts';
import { codeOf } from '../../electron/features/crowd/crowd.ts';

const ANSWERS = ['hit', 'stand', 'double', 'split', 'surrender', 'insure', 'even-money', 'decline'];
/** The model knows when each of these is true, so none may be given when it is not. */
const CHECKED_REFUSALS = ['locked', 'too-few-chips', 'outside-limits'];

export class GuestsPhones {
  /** Each has the `code` that it speaks under, and the `guest` who was given it. */
  all = [];
  /** By each name for a coming round that phones have been shown, the round that had last been dealt. */
  #shownAfter = new Map();
  #requests = [];

  /** `evening` has the `laptop` that serves the phones, its `room`, and a way that the `hostSends` a command. */
  constructor(evening, count) {
    this.evening = evening;
    this.all = Array.from({ length: count }, (_, connection) => ({ connection }));
  }

  get #state() {
    return this.evening.laptop.casino.writer.evening;
  }

  /** Those that are connected and have been shown a guest. */
  get shown() {
    return this.all.filter(
      ({ connection, guest }) => guest && this.evening.room.own.get(connection),
    );
  }

  async #joinByName(phone) {
    const { room, dice, counts } = this.evening;
    const code = Array.from({ length: CODE_LENGTH }, () => this.evening.pick(CODE_LETTERS)).join(
      '',
    );
    const had = new Set(this.#state.guests.withRemoved().map(({ id }) => id));
    room.codes.set(phone.connection, code);
    const address = dice(6) === 0 ? '10.0.0.9' : null;
    const { ok } = await room.tap(phone.connection, 'name', { name: `Typed ${dice(99)}` }, address);
    const added = this.#state.guests.withRemoved().filter(({ id }) => !had.has(id));
    assert.equal(added.length, Number(ok), 'a typed name is one guest');
    Object.assign(phone, { code: ok && code, guest: added[0]?.id });
    counts.namesTyped += Number(ok);
  }

  /** Two phones often have one guest's card. A phone that had typed a name takes its play along. */
  async showCard(phone) {
    const { room, laptop, counts } = this.evening;
    const guest = this.evening.pick(laptop.guestIds.slice(0, phone.connection < 3 ? 2 : 14));
    if (!this.evening.hostSends('give-code', { guest, replace: false })) return;
    Object.assign(phone, { guest, code: codeOf(this.#state, guest) });
    const { keptApart } = await room.arrive(phone.connection, phone.code);
    counts.keptApart += Number(keptApart === true);
  }

  async connect(phone) {
    const { room, dice } = this.evening;
    if (phone.guest && room.own.get(phone.connection)) return;
    if (phone.code && (await room.arrive(phone.connection, phone.code)).ok) return;
    await this.goAway(phone);
    Object.assign(phone, { code: null, guest: null });
    await (phone.connection < 3 || dice(2) === 0 ? this.showCard(phone) : this.#joinByName(phone));
  }

  async goAway({ connection }) {
    await this.evening.room.hangUp(connection);
    this.evening.room.own.delete(connection);
  }

  #betFor({ connection }) {
    const { room, dice } = this.evening;
    const pick = (...choices) => this.evening.pick(choices);
    const { chips, bet, seats } = room.own.get(connection);
    const { game, table } = room.room;
    const playing = table.boxes
      .filter(({ isPlayingNext }) => isPlayingNext)
      .map(({ number }) => number);
    const box = pick(...playing, ...playing, ...seats.map((seat) => seat.box), 1 + dice(7));
    const all = Math.max(0, chips + (bet?.amount ?? 0));
    if (this.evening.playsRoulette && Boolean(table.roulette) === dice(30) > 0) {
      const places = someLayout(dice, all);
      return {
        betting: game.betting,
        box: null,
        amount: totalOn(places) + Number(dice(30) === 0),
        places,
      };
    }
    return {
      betting: game.betting,
      box: Boolean(game.roomRound) === dice(30) > 0 ? null : box,
      amount: pick(25, 25, 25, 33, 33, 51, 125, 0, 7, 501, all, all + 1, (all >> 1) + 1),
    };
  }

  #requestFor(phone) {
    const { room, dice, laptop } = this.evening;
    const { game } = room.room;
    const { question } = room.own.get(phone.connection).play ?? {};
    const earlier = this.#requests.filter(([from]) => from === phone).slice(-3);
    if (earlier.length > 0 && dice(8) === 0) return this.evening.pick(earlier);
    if (question) {
      const open = question.options.filter(({ bar }) => !bar).map(({ answer }) => answer);
      const choices = dice(8) === 0 ? ANSWERS : [...open, ...open.filter((it) => it === 'split')];
      return [phone, 'answer', { step: question.step, answer: this.evening.pick(choices) }];
    }
    if (!game?.betting) return null;
    if (!this.#shownAfter.has(game.betting))
      this.#shownAfter.set(game.betting, laptop.model.table.round);
    return [phone, 'bet', this.#betFor(phone)];
  }

  #heardOfBet({ guest }, bet, { ok, why }, isFresh) {
    const { stakes, model } = this.evening.laptop;
    const { counts } = this.evening;
    const isLate = this.#shownAfter.get(bet.betting) !== model.table.round;
    if (isLate) {
      const own = stakes.state.round?.boxes[bet.box - 1];
      const isOn =
        (own?.bet === bet.amount && model.personOf(guest).has(own.guest)) ||
        stakes.playersOf(guest).some(({ amount, box }) => amount === bet.amount && box === bet.box);
      if (ok) assert.ok(isOn, 'a late bet was acknowledged');
      // The reply to a bet that is on may have been lost, and the phone must not then hear that it was too late.
      else if (
        why === 'too-late' &&
        stakes.isInPlay &&
        !stakes.state.seen.isFinal &&
        stakes.playersOf(guest).length === 1 &&
        stakes.playerOf(guest).request === bet &&
        !stakes.state.round.isRedeal
      )
        assert.fail('a bet that is on was called late');
      return counts.lateBets++;
    }
    if (ok) stakes.bet(guest, bet);
    else if (CHECKED_REFUSALS.includes(why) || (why === 'too-late' && isFresh))
      assert.ok(
        stakes.barsTo(guest, bet).includes(why),
        `a bet of ${bet.amount} was refused as ${why}`,
      );
    counts[!ok ? 'betsRefused' : bet.amount > 0 ? 'bets' : 'betsTakenBack']++;
  }

  #heardOfAnswer({ guest }, { answer }, { ok, why }, isFresh) {
    const { laptop, counts } = this.evening;
    if (ok) laptop.stakes.answer(guest, answer);
    else if (isFresh && !['try-again', 'not-let-in', 'unknown-code'].includes(why))
      assert.ok(!laptop.stakes.openTo(guest).includes(answer), `${answer} was refused as ${why}`);
    counts[ok ? 'answers' : 'answersRefused']++;
  }

  /** These phones' bets and answers arrive together. With `isCurrent`, their views are up to date. */
  async play(phones, isCurrent) {
    const { room } = this.evening;
    const requests = phones.map((phone) => this.#requestFor(phone)).filter(Boolean);
    const { stakes, casino } = this.evening.laptop;
    stakes.isAwaitingReplies = true;
    const replies = await room.tapTogether(
      requests.map(([{ connection }, ...request]) => [connection, ...request]),
    );
    for (const [at, request] of requests.entries()) {
      const [phone, type, fields] = request;
      const isFresh = isCurrent && !this.#requests.includes(request);
      if (type === 'bet') this.#heardOfBet(phone, fields, replies[at], isFresh);
      else this.#heardOfAnswer(phone, fields, replies[at], isFresh);
    }
    stakes.isAwaitingReplies = false;
    stakes.tidy(casino.evening);
    this.#requests = [...this.#requests, ...requests].slice(-60);
    return replies;
  }
}
