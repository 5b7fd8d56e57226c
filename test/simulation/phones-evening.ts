// The simulated evening, with phones at the main laptop that tap at any moment, for chips and for points.
import assert from 'node:assert/strict';
import { MISHAPS } from '../support/mishaps.ts';
import { bestOf, PhoneRoom, SETTLED_MS } from '../support/phone-room.ts';
import { CrowdModel } from './crowd-model.ts';
import { inScratchFolder, noCounts, SimulatedEvening } from './evening.ts';
import { GuestsPhones } from './guests-phones.ts';
import { checkOwnView, checkRecords, checkStakes, checkStatement } from './phone-checks.ts';
import { STAKE_COUNTS, StakesModel } from './stakes-model.ts';

/** How many in a thousand steps each takes. The rest are the main laptop's dealer's. */
const PHONE_TASKS = {
  modes: 12,
  games: 25,
  deals: 110,
  goingsBack: 60,
  seatMoves: 20,
  slips: 20,
  wholePurses: 25,
  duplicates: 8,
  namesHandled: 35,
  cardsShown: 15,
  disowned: 8,
  phonesGone: 15,
  unsavedBets: 10,
  recordsChecked: 8,
  finalsBegun: 4,
};
/** Phones have heard of a press within this time. */
const SENDING_MS = 500;
/** The commands that are counted as they are applied. */
const COUNTED = [
  'confirm-names',
  'match-name',
  'remove-name',
  'claim-card',
  'hurry',
  'hold',
  'deal-itself',
];

export const PHONE_COUNTS = [
  ...['backs', 'votes', 'lateTaps', 'queued', 'pointsChecked', 'clockPresses', 'statements'],
  ...['namesTyped', 'keptApart', 'bets', 'betsTakenBack', 'betsRefused', 'lateBets'],
  ...['answers', 'answersRefused', 'unseenResults'],
  ...[...STAKE_COUNTS, ...COUNTED, ...Object.keys(PHONE_TASKS)],
];
export const noPhoneCounts = () => ({
  ...noCounts(),
  ...Object.fromEntries(PHONE_COUNTS.map((name) => [name, 0])),
});

function bestAt({ vote, boxes }) {
  const { cards } = boxes[vote.box - 1].hands.find(({ toPlay }) => toPlay);
  return bestOf(cards, vote.moves);
}

class PhonesEvening extends SimulatedEvening {
  crowd = new CrowdModel();
  room = new PhoneRoom();

  constructor(seed, folder) {
    super(seed, folder);
    Object.assign(this.counts, noPhoneCounts());
    this.phones = new GuestsPhones(this, seed % 2 === 1 ? 24 : 7);
    /** With no other laptop's files, nobody can be overdrawn. */
    this.isAlone = seed % 5 < 2;
    this.usualMode = seed % 7 === 2 ? 'points' : 'chips';
    const guests = [...'EFGHIJKL'].map((name) => ({ name, team: null }));
    this.hostSends('import-guests', { guests });
  }

  get laptop() {
    return this.laptops[0];
  }

  get evening() {
    return this.laptop.casino.writer.evening;
  }

  /** A file that is opened and a backup that is restored each retire the shoe. */
  put(at, casino, model) {
    super.put(at, casino, model);
    if (!casino.writer.evening.table?.redeal) new StakesModel(model).unlock();
  }

  hostSends(type, fields) {
    this.laptop.forget();
    return this.laptop.send(this.laptop.command(type, fields)).ok;
  }

  follow() {
    const { laptop, room, counts } = this;
    laptop.stakes ??= new StakesModel(laptop.model, counts, (id) => {
      const { presence, removed } = laptop.casino.writer.evening.guests.get(id);
      return removed || presence === 'cashed-out';
    });
    if (this.evening && laptop.casino.writer !== room.casino?.writer)
      laptop.stakes.tidy(laptop.casino.evening);
    room.casino = {
      writer: laptop.casino.writer,
      apply(command) {
        counts.clockPresses += Number('turn' in command);
        if ('turn' in command) room.pressedAt = room.clock.now;
        laptop.forget();
        return laptop.send(command);
      },
    };
    if (room.follow() || !room.phones) this.crowd.restart(laptop.model);
    laptop.onApplied = (command, tableBefore) => {
      const { casino, model } = laptop;
      if (COUNTED.includes(command.type)) counts[command.type]++;
      if (this.evening) this.crowd.applied(model, command, casino.evening, tableBefore?.redeal);
      this.follow();
    };
  }

  /** Those with a phone come up oftenest. */
  get someGuest() {
    return this.pick(this.phones.shown)?.guest ?? this.pick(this.laptop.guestIds);
  }

  // Each task says whether it was done.

  modes() {
    const mode = this.pick(['off', 'points', 'chips']);
    return this.hostSends('change-phones', { phones: { mode, needsCodes: this.dice(5) === 0 } });
  }

  games() {
    const { roomRound, settings } = this.laptop.casino.evening;
    const game =
      settings.roulette && this.dice(2) === 0 ? 'roulette' : roomRound ? 'boxes' : 'room-round';
    return this.hostSends('change-game', { game });
  }

  deals() {
    return this.hostSends('deal');
  }

  async goingsBack() {
    const presses = this.pick([
      'undo',
      'undo',
      'undo undo',
      'void-round',
      'void-round undo',
      'clear-cards undo',
      'deal undo',
    ]);
    for (const type of presses.split(' ')) {
      if (!this.hostSends(type)) return false;
      // No hand is so quick that the phones miss a press.
      await this.room.pass(100);
      this.noteBestPlay();
    }
    return true;
  }

  seatMoves() {
    const [from, to] = [1 + this.dice(5), 1 + this.dice(7)];
    return this.hostSends(
      ...this.pick([
        ['move-seat', { from, to }],
        ['move-seat', { from, to }],
        ['unseat', { box: from }],
        ['seat', { box: to, guest: this.someGuest }],
      ]),
    );
  }

  /** Undo, when the cards have nothing to do with it. */
  slips() {
    return (
      this.hostSends('seat', { box: 6 + this.dice(2), guest: this.someGuest }) &&
      this.hostSends('undo')
    );
  }

  wholePurses() {
    const guest = this.someGuest;
    const all = Math.max(1, this.laptop.stakes.inHand(guest));
    return this.hostSends(
      ...this.pick([
        ['chips-out', { guest, amount: all + this.dice(2) }],
        ['cash-out', { guest, amount: 0 }],
        ['top-up', { guest, amount: 200 }],
        ['top-up', { guest, amount: 200 }],
      ]),
    );
  }

  duplicates() {
    const someone = () => this.pick(this.laptop.stakes.state.next)?.guest ?? this.someGuest;
    return this.hostSends('merge-guests', {
      guest: this.dice(2) ? someone() : this.someGuest,
      duplicate: someone(),
    });
  }

  namesHandled() {
    const typed = this.pick(
      this.evening.guests.withRemoved().filter(({ role }) => role === 'unconfirmed'),
    )?.id;
    return (
      Boolean(typed) &&
      this.hostSends(
        ...this.pick([
          ['confirm-names', { guests: [typed] }],
          ['match-name', { typed, guest: this.pick(this.laptop.guestIds) }],
          ['match-name', { typed, guest: this.pick(this.laptop.guestIds) }],
          ['remove-name', { guest: typed }],
        ]),
      )
    );
  }

  async cardsShown() {
    const phone = this.pick(this.phones.shown);
    if (phone) await this.phones.showCard(phone);
    return phone;
  }

  async disowned() {
    const phone = this.pick(this.phones.shown);
    if (!phone || !(await this.room.tap(phone.connection, 'not-me')).ok) return false;
    await this.phones.goAway(phone);
    return Object.assign(phone, { code: null, guest: null });
  }

  async phonesGone() {
    const phone = this.pick(this.phones.shown);
    if (phone) await this.phones.goAway(phone);
    return phone;
  }

  async unsavedBets() {
    if (!this.room.room) return false;
    const putRight = MISHAPS.locked(this.laptop.casino);
    const replies = await this.phones.play(this.phones.shown, false);
    putRight();
    return replies.some(({ why }) => why === 'try-again');
  }

  finalsBegun() {
    return this.finals(0);
  }

  recordsChecked() {
    checkRecords(this.laptop);
    return true;
  }

  noteBestPlay() {
    const { shown } = this.room.phones ?? {};
    if (shown?.vote) this.crowd.best = bestAt(shown);
  }

  async playForPoints({ connection, guest }) {
    const { room, crowd, counts } = this;
    const player = this.evening.guests.idOf(guest);
    const { vote } = room.room.table;
    const box = 1 + this.dice(5);
    if (vote && this.dice(5) > 0) {
      const move = this.pick([bestAt(room.room.table), ...vote.moves]);
      const { ok } = await room.vote(connection, move, vote.key);
      if (ok) crowd.vote(player, move);
      counts[ok ? 'votes' : 'lateTaps']++;
    } else if (this.dice(8) === 0) {
      counts.queued += Number((await room.tap(connection, 'queue', { join: this.dice(3) > 0 })).ok);
    } else if ((await room.back(connection, box)).ok) {
      crowd.back(player, box);
      counts.backs++;
    }
  }

  async tap(isCurrent) {
    const { phones } = this;
    const share = this.pick([1, 2, 8, 8]);
    await phones.play(
      phones.shown.filter(() => this.dice(share) === 0),
      isCurrent,
    );
    if (phones.shown.length > 0) await this.playForPoints(this.pick(phones.shown));
    checkStakes(this.laptop, !this.isAlone);
  }

  async checkPhones() {
    const { laptop, room, counts } = this;
    for (const { connection, guest } of this.phones.shown) {
      const own = room.own.get(connection);
      checkOwnView(laptop, guest, own);
      if (own.state === 'removed') continue;
      const due = this.crowd.pointsOf(laptop.model, guest);
      assert.equal(
        own.points,
        due,
        `${own.name} has ${own.points} points, and the model says ${due}`,
      );
      counts.pointsChecked += Number(due > 0);
    }
    const { connection, guest } = this.pick(this.phones.shown) ?? {};
    if (guest && room.own.get(connection).state !== 'removed') {
      checkStatement(laptop, guest, await room.statement(connection, this.pick([2, 100])));
      counts.statements++;
    }
    const { felt, roomRound, roulette } = laptop.casino.evening;
    if (roulette && felt.phase !== 'betting')
      return assert.deepEqual({ ...roulette.spin, ...room.room.table.roulette }, roulette.spin);
    const shownOf = ({ dealer, boxes }) => [
      dealer.cards,
      boxes.map(({ hands, net }) => [hands.map(({ cards }) => cards), net]),
    ];
    // A phone keeps a room round's result after the dealer has swept it away.
    if (roomRound && felt.phase !== 'betting')
      assert.deepEqual({ ...roomRound.round, ...room.room.game.roomRound }, roomRound.round);
    if (
      !roomRound &&
      !(felt.phase === 'results' && !felt.final && laptop.stakes.state.round?.isRoom)
    )
      assert.deepEqual(shownOf(room.room.table), shownOf(felt));
  }

  /** While the projector is still dealing a round out, no phone has its result, even in its chips. */
  checkNothingIsEarly() {
    const { laptop, room } = this;
    const { nets = [] } = (laptop.model.table.paid && laptop.model.table.result) || {};
    const { phase, final } = laptop.casino.felt;
    if (room.room.table.phase !== 'dealing' || phase !== 'results' || final) return;
    for (const { connection, guest } of this.phones.shown) {
      const { chips, staked, play, state } = room.own.get(connection);
      const person = laptop.model.personOf(guest);
      const won = nets.reduce((total, [id, net]) => total + (person.has(id) ? net : 0), 0);
      if (won === 0 || state === 'removed') continue;
      assert.equal(
        chips + staked,
        laptop.model.chipsOf(guest) - won,
        'a phone’s chips gave a result away',
      );
      assert.ok(
        play?.round !== laptop.casino.felt.round || play.net === null,
        'a phone had a result early',
      );
      this.counts.unseenResults++;
    }
  }

  async act() {
    let luck = this.dice(1000);
    const [task] = Object.entries(PHONE_TASKS).find(([, share]) => (luck -= share) < 0) ?? [];
    if (task) this.laptop.forget();
    else this.laptop.remember();
    if (task) this.counts[task] += Number(Boolean(await this[task]()));
    else if (this.dice(3) > 0) this.laptop.step();
    else if (!this.isAlone) this.step();
    else if (this.dice(3) === 0) {
      const task = this.pick([
        'takeOvers',
        'backups',
        'restores',
        'corrections',
        'cashierEntries',
        'donations',
        'finals',
        'erasures',
      ]);
      if (this.dice(3) === 0 && this[task](0)) this.counts[task]++;
    }
  }

  async stepWithPhones() {
    const { room, phones } = this;
    this.follow();
    if (
      this.evening.crowd.mode !== this.usualMode &&
      (this.evening.crowd.mode === 'off' || this.dice(8) === 0)
    )
      this.hostSends('change-phones', { phones: { mode: this.usualMode } });
    if (!room.room) await room.pass(0);
    await this.act();
    this.follow();
    this.laptop.stakes.tidy(this.laptop.casino.evening);
    checkStakes(this.laptop, !this.isAlone);
    // In the same instant as the dealer's press.
    if (room.room && this.dice(3) === 0) await this.tap(false);
    // A room round or a spin would play itself out in the time that the seven boxes take to settle.
    const { roomRound, roulette } = this.laptop.casino.evening;
    const isTimed = roomRound || roulette?.spin.phase === 'spinning';
    const isLong = this.dice(3) > 0 && !(isTimed && this.dice(8) > 0);
    await room.pass(isLong ? SETTLED_MS : roomRound ? 1500 : 300);
    const { commands } = this.counts;
    if (roomRound) await room.pass(isLong ? 2500 : 60);
    // A wheel that spins itself may have closed the bets at the very end of the wait.
    const isOnItsWay = Boolean(roulette) && room.clock.now - room.pressedAt < SENDING_MS;
    const hasSettled =
      (isLong || Boolean(roomRound)) && commands === this.counts.commands && !isOnItsWay;
    if (this.dice(4) === 0) this.laptop.check();
    if (!room.room) return;
    this.noteBestPlay();
    if (isLong && hasSettled) await this.checkPhones();
    else this.checkNothingIsEarly();
    for (const phone of phones.all) if (this.dice(4) === 0) await phones.connect(phone);
    await this.tap(hasSettled);
    if (roomRound && this.dice(12) === 0) this.counts.slips += Number(this.slips());
    const sent = JSON.stringify(room.sent.splice(0));
    for (const secret of [...this.evening.crowd.codes.keys(), ...this.laptop.guestIds])
      assert.ok(!sent.includes(secret), 'a phone was sent a code or a guest’s id');
    assert.deepEqual(room.faults, []);
  }
}

/** Gives its counts, or throws with the seed and step that went wrong. */
export async function simulatePhonesEvening(seed, steps) {
  const run = inScratchFolder(`Phones’ seed`, seed);
  try {
    run.evening = new PhonesEvening(seed, run.folder);
    for (; run.step < steps; run.step++) await run.evening.stepWithPhones();
    checkRecords(run.evening.laptop);
    run.evening.settleUp();
    return run.evening.counts;
  } catch (error) {
    throw run.failure(error);
  } finally {
    run.clearAway();
  }
}
