// The live laptops' evening, with phones that play for chips at whichever laptop believes that it is the hub.
import assert from 'node:assert/strict';
import { hasLeft } from '../../electron/features/phone-bets/returned.ts';
import { parse } from '../../electron/contract/fields.ts';
import { refusalFrom, Refused } from '../../electron/contract/refusal.ts';
import { commandSchema } from '../../electron/contract/requests.ts';
import { HeldElsewhere } from '../../electron/features/laptops/holds.ts';
import { codeOf } from '../../electron/features/crowd/crowd.ts';
import { PhoneRoom } from '../support/phone-room.ts';
import { inScratchFolder } from './evening.ts';
import { LiveEvening, noLiveCounts } from './live-evening.ts';
import { checkStakes } from './phone-checks.ts';
import { STAKE_COUNTS, StakesModel } from './stakes-model.ts';

export const noLivePhoneCounts = () => ({
  ...noLiveCounts(),
  ...Object.fromEntries(
    [
      ...STAKE_COUNTS,
      'bets',
      'answers',
      'betsFetched',
      'betsHeldElsewhere',
      'byTakeOver',
      'hubsCutOff',
    ].map((name) => [name, 0]),
  ),
});

class LivePhonesEvening extends LiveEvening {
  /** By each laptop's place. */
  rooms = [];

  constructor(seed, folder) {
    super(seed, folder);
    for (const name of Object.keys(noLivePhoneCounts())) this.counts[name] ||= 0;
  }

  put(at, casino, model) {
    super.put(at, casino, model);
    const laptop = this.laptops[at];
    laptop.stakes = new StakesModel(model, this.counts, (id) =>
      hasLeft(laptop.state.guests.get(id)),
    );
    if (!laptop.state.table?.redeal) laptop.stakes.unlock();
    this.look(laptop, {});
  }

  look({ stakes, casino, live }, command) {
    stakes.isCatchingUp = Boolean(live?.restored);
    const view = casino.evening;
    if (view.felt) stakes.tidy(view, command);
  }

  onOwnCommand(laptop, command) {
    if (command.type === 'add-records') return;
    if (command.type === 'release-crowd') laptop.stakes.release();
    this.look(laptop, command);
    if (laptop.casino.felt?.phase === 'betting') laptop.model.table.cardsOut = false;
  }

  /** A reply may come seconds after its stake was stored, so the model is told of it here, and the reply is held to that. */
  onCommand({ stakes }, command) {
    for (const { guest, ...bet } of command.type === 'stake' ? command.bets : [])
      stakes.bet(guest, bet);
    for (const { guest, answer } of command.type === 'answer' ? command.answers : [])
      stakes.answer(guest, answer);
    if (command.type === 'stake')
      this.stored.push(...command.bets.map((bet) => ({ ...bet, betting: command.betting })));
  }

  stored = [];

  /** As the router does, which fetches a guest from the laptop that holds them. */
  async route(laptop, command) {
    const { casino } = laptop;
    const reply = (error) => refusalFrom(error);
    const apply = () => {
      if (laptop.isClosed || laptop.casino !== casino)
        throw new Refused('wrong-moment', 'The app has gone.');
      casino.writer.apply(parse(commandSchema, command));
    };
    try {
      apply();
      return { ok: true };
    } catch (error) {
      if (!(error instanceof HeldElsewhere)) return reply(error);
      return laptop.link.holds.carryOut(parse(commandSchema, command), error, apply).then(() => {
        this.counts.betsFetched += Number(command.type === 'stake');
        return { ok: true };
      }, reply);
    }
  }

  roomAt(laptop) {
    const room = (this.rooms[laptop.place] ??= Object.assign(new PhoneRoom(), {
      clock: this.clock,
      faults: this.faults,
    }));
    room.casino = { writer: laptop.casino.writer, apply: (command) => this.route(laptop, command) };
    room.follow();
    room.sent.length = 0;
    return room;
  }

  pass(ms) {
    return this.clock.pass(ms, () => true);
  }

  tap(laptop, room, connection) {
    const guest = laptop.guestIds[connection];
    const own = room.own.get(connection);
    if (!guest) return;
    if (!own) {
      laptop.send(laptop.command('give-code', { guest, replace: false }));
      const code = codeOf(laptop.state, guest);
      return code && room.arrive(connection, code);
    }
    const { game, table } = room.room;
    const { question } = own.play ?? {};
    if (question) {
      const { answer } = this.pick(question.options.filter(({ bar }) => !bar));
      return room.answer(connection, answer).then(({ ok }) => (this.counts.answers += Number(ok)));
    }
    if (!game?.betting) return;
    const box = game.roomRound
      ? null
      : (this.pick(table.boxes.filter((it) => it.isPlayingNext))?.number ?? 1);
    const amount = this.pick([25, 33, Math.max(1, Math.min(500, own.chips))]);
    const person = laptop.model.personOf(laptop.state.crowd.codes.get(room.codes.get(connection)));
    const bet = table.roulette
      ? { box: null, places: { [this.pick(['red', 'odd', 'dozen-2'])]: amount } }
      : { box };
    return room
      .tap(connection, 'bet', { betting: game.betting, amount, ...bet })
      .then(({ ok, why }) => {
        const isStored = this.stored.some((it) => person.has(it.guest) && it.amount === amount);
        assert.ok(
          !ok ||
            isStored ||
            own.bet?.amount === amount ||
            own.play?.bet === amount ||
            own.spin?.bets[0].amount === amount,
          'a bet was acknowledged, and never stored',
        );
        this.counts.bets += Number(ok);
        this.counts.betsHeldElsewhere += Number(why === 'at-another-table');
      });
  }

  /** It does not wait, so that other laptops act while a guest is being fetched. */
  tapAndNote(...tap) {
    this.tap(...tap)?.catch((fault) => fault instanceof Refused || this.faults.push(fault.stack));
  }

  /** The moment that matters most: the hub is cut off with the crowd's chips on its felt. */
  cutOff(hub) {
    const other = this.pick(
      this.laptops.filter(({ live, state, isWaiting }) => live && !state.main && !isWaiting),
    );
    this.network.islands = this.laptops.map((laptop) => Number(laptop === hub));
    this.counts.hubsCutOff++;
    if (other && this.takeOvers(other.place)) this.counts.takeOvers++;
  }

  async step() {
    await super.step();
    for (const laptop of this.laptops.filter(({ live }) => live)) {
      const room = (laptop.state.main || this.rooms[laptop.place]) && this.roomAt(laptop);
      if (
        !laptop.state.main ||
        !laptop.state.table ||
        laptop.isWaiting ||
        laptop.guestIds.length === 0
      )
        continue;
      if (laptop.state.crowd.mode !== 'chips')
        laptop.send(laptop.command('change-phones', { phones: { mode: 'chips' } }));
      if (!room.room || !room.phones.host) continue;
      for (let taps = this.dice(4); taps > 0; taps--) this.tapAndNote(laptop, room, this.dice(9));
      if (room.room.game?.roomRound?.asked)
        for (let phone = 0; phone < 9; phone += 1 + this.dice(2))
          this.tapAndNote(laptop, room, phone);
      if (laptop.stakes.isInPlay && this.dice(40) === 0) this.cutOff(laptop);
      else if (this.dice(25) === 0)
        laptop.send(
          laptop.command('change-game', { game: this.pick(['boxes', 'room-round', 'room-round']) }),
        );
      else if (this.dice(2) === 0) laptop.deal(1);
    }
    await this.pass(0);
    for (const laptop of this.laptops.filter(({ state }) => state.table)) {
      if (!this.rooms[laptop.place]) continue;
      this.look(laptop);
      checkStakes(laptop, true);
      this.checkOverdrafts(laptop);
    }
  }

  async settleUp() {
    // A room round that dealt itself would never let the laptops come level.
    for (const room of this.rooms.filter(Boolean)) await room.phones?.stop();
    await super.settleUp();
    for (const laptop of this.laptops.filter(({ live, state }) => live && state.table)) {
      this.look(laptop);
      checkStakes(laptop, true);
    }
  }
}

/** Gives its counts, or throws with the seed and step that went wrong. */
export async function simulateLivePhonesEvening(seed, steps) {
  const run = inScratchFolder('Live phones’ seed', seed);
  try {
    run.evening = new LivePhonesEvening(seed, run.folder);
    for (; run.step < steps; run.step++) await run.evening.step();
    await run.evening.settleUp();
    return run.evening.counts;
  } catch (error) {
    throw run.failure(error);
  } finally {
    run.clearAway();
  }
}
