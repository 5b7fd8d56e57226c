// The usual evening with a thousand more guests, who play for chips from their phones.
import { answerChecker } from '../../electron/features/room-round/answers.ts';
import { isDeciding, roomOf } from '../../electron/features/room-round/room.ts';
import { replayRound } from '../../electron/features/table/dealt-round.ts';
import { totalOf } from '../../electron/games/blackjack/hand.ts';
import { seededDice } from '../support/dice.ts';
import { PHONES, TAPPING_MS, variedAnswer, variedBet } from './crowd.ts';
import { casinoAfter } from './evenings.ts';

/** The server passes on what it has heard every 50 ms, so two seconds of taps make forty commands. */
const TAPS_A_COMMAND = PHONES / (TAPPING_MS / 50);

export class CrowdEvening {
  casino = casinoAfter('usual');
  #dice = seededDice(7);

  constructor() {
    const known = new Set(this.#evening.guests.all().map(({ id }) => id));
    this.casino.send('import-guests', {
      guests: Array.from({ length: PHONES }, (_, at) => ({
        name: `Phone${at} Holder${7 * at}`,
        team: null,
      })),
    });
    this.guests = this.#evening.guests.all().flatMap(({ id }) => (known.has(id) ? [] : id));
    // So that nobody runs out in 300 rounds.
    for (const guest of [...this.guests, ...this.#evening.table.seats.map((seat) => seat.guest)])
      this.#send('top-up', { guest, amount: 50_000 });
    this.casino.send('change-phones', { phones: { mode: 'chips' } });
    this.casino.writer.applyOwn({ type: 'give-codes' });
  }

  get id() {
    return this.#evening.id;
  }

  get codes() {
    const guests = new Set(this.guests);
    return [...this.#evening.crowd.codes].flatMap(([code, id]) => (guests.has(id) ? code : []));
  }

  get database() {
    return this.casino.database.serialize();
  }

  /** The games take turns, five rounds each, and the seven boxes come last. */
  play(rounds) {
    for (let round = 0; round < rounds; round++) {
      const game = round % 10 < 5 ? 'room-round' : 'boxes';
      this.#send('change-game', { game });
      for (let box = 1; box <= 7; box++) this.#send('set-bet', { box, amount: 25 });
      this.#stake(game);
      this.#send('deal');
      while (!this.#evening.table.round.results)
        if (game === 'boxes') this.#playBoxes();
        else this.#playRoom();
      this.#send('clear-cards');
    }
    return this;
  }

  get #evening() {
    return this.casino.writer.evening;
  }

  #send(type, fields) {
    const { writer, world } = this.casino;
    writer.apply({ id: world.newId(), type, turn: this.#evening.table.turn, ...fields });
  }

  #inCommands(taps, send) {
    for (let from = 0; from < taps.length; from += TAPS_A_COMMAND)
      send(taps.slice(from, from + TAPS_A_COMMAND));
  }

  #stake(game) {
    const { settings, table } = this.#evening;
    const all = this.guests.map((guest) => ({
      guest,
      box: game === 'boxes' ? 1 + this.#dice(7) : null,
      amount: variedBet(settings, this.#dice),
    }));
    this.#inCommands(all, (bets) => this.#send('stake', { betting: table.crowd.betting, bets }));
  }

  #playBoxes() {
    const { awaits } = replayRound(this.#evening.table.round);
    if (awaits.kind === 'insurance') this.#send('close-insurance');
    else this.#send(awaits.hand.cards.length === 2 && this.#dice(3) === 0 ? 'hit' : 'stand');
  }

  #playRoom() {
    const { table } = this.#evening;
    const room = roomOf(table, table.round);
    const check = answerChecker(this.#evening, room.step);
    const offered =
      room.awaits === 'insurance' ? ['insure', 'decline'] : ['hit', 'stand', 'double', 'split'];
    const openTo = new Map();
    const all = (isDeciding(room) ? room.played.stakes : []).flatMap((stake) => {
      const [{ guest }, way] = [stake, room.wayOf(stake)];
      if (!openTo.has(way))
        openTo.set(
          way,
          offered.filter((answer) => typeof check(guest, answer) !== 'string'),
        );
      const { hand } = way.round.awaits;
      const [open, total] = [openTo.get(way), hand && totalOf(hand.cards).best];
      return open.length > 0 ? { guest, answer: variedAnswer(open, total, this.#dice) } : [];
    });
    this.#inCommands(all, (answers) => this.#send('answer', { step: room.step, answers }));
    this.#send('hurry');
  }
}
