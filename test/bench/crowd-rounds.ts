// Rounds of each game with a room of phones, played straight into a casino's database.
import { voteKeyOf } from '../../electron/features/crowd/points.ts';
import { answerChecker } from '../../electron/features/room-round/answers.ts';
import { isDeciding, roomOf } from '../../electron/features/room-round/room.ts';
import { replayRound } from '../../electron/features/table/dealt-round.ts';
import { totalOf } from '../../electron/games/blackjack/hand.ts';
import { stakedOn } from '../../electron/games/roulette/payout.ts';
import { PLACES } from '../../electron/games/roulette/places.ts';
import { BETS_A_SPIN, PHONES, TAPPING_MS, variedAnswer, variedBet } from './crowd.ts';

/** The server passes on what it has heard every 50 ms, so two seconds of taps make forty commands. */
const TAPS_A_COMMAND = PHONES / (TAPPING_MS / 50);

const LAYOUT = [...PLACES['single-zero']];

export class CrowdRounds {
  #casino;
  #guests;
  #dice;

  constructor(casino, guests, dice) {
    [this.#casino, this.#guests, this.#dice] = [casino, guests, dice];
  }

  /** The seven boxes, or a room round. */
  forChips(game) {
    this.send('change-game', { game });
    this.#betAtTheBoxes();
    this.#stake(() => ({
      box: game === 'boxes' ? 1 + this.#dice(7) : null,
      amount: variedBet(this.#evening.settings, this.#dice),
    }));
    this.send('deal');
    while (!this.#evening.table.round.results)
      if (game === 'boxes') this.#playBoxes();
      else this.#playRoom();
    this.send('clear-cards');
  }

  spin() {
    this.send('change-game', { game: 'roulette' });
    this.#stake(() => {
      const places = {};
      for (let bets = 1 + this.#dice(BETS_A_SPIN); bets > 0; bets--)
        places[LAYOUT[this.#dice(LAYOUT.length)]] = this.#evening.settings.minBet;
      return { box: null, amount: stakedOn(places), places };
    });
    for (const type of ['deal', 'hurry', 'clear-cards']) this.send(type);
  }

  /** Every phone backs a box, and a third of them vote for the best play at each decision. */
  forPoints() {
    this.send('change-game', { game: 'boxes' });
    this.#betAtTheBoxes();
    this.send('deal');
    const roundId = this.#evening.table.round.id;
    const backs = this.#guests.map((guest) => [guest, 1 + this.#dice(7)]);
    const facts = [{ kind: 'backs', roundId, backs }];
    while (!this.#evening.table.round.results) {
      const key = voteKeyOf(this.#evening.table.round.inputs);
      const right = this.#guests.filter(() => this.#dice(3) === 0);
      facts.push({ kind: 'votes', roundId, key, best: 'stand', right });
      this.#playBoxes();
    }
    for (const fact of facts) this.#casino.writer.applyOwn({ type: 'record-crowd', facts: [fact] });
    this.send('clear-cards');
  }

  get #evening() {
    return this.#casino.writer.evening;
  }

  send(type, fields) {
    const { writer, world } = this.#casino;
    writer.apply({ id: world.newId(), type, turn: this.#evening.table.turn, ...fields });
  }

  #inCommands(taps, send) {
    for (let from = 0; from < taps.length; from += TAPS_A_COMMAND)
      send(taps.slice(from, from + TAPS_A_COMMAND));
  }

  #betAtTheBoxes() {
    for (let box = 1; box <= 7; box++) this.send('set-bet', { box, amount: 25 });
  }

  #stake(nextBet) {
    const { betting } = this.#evening.table.crowd;
    const all = this.#guests.map((guest) => ({ guest, ...nextBet() }));
    this.#inCommands(all, (bets) => this.send('stake', { betting, bets }));
  }

  #playBoxes() {
    const { awaits } = replayRound(this.#evening.table.round);
    if (awaits.kind === 'insurance') this.send('close-insurance');
    else this.send(awaits.hand.cards.length === 2 && this.#dice(3) === 0 ? 'hit' : 'stand');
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
    this.#inCommands(all, (answers) => this.send('answer', { step: room.step, answers }));
    this.send('hurry');
  }
}
