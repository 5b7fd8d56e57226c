// One evening on up to twelve live laptops, from one seed. On an even seed nobody is seated anyway and no
// hold is reclaimed, so nobody may be overdrawn at all.
import assert from 'node:assert/strict';
import { hubOf } from '../../electron/core/laptops/members.ts';
import { laptopHolding } from '../../electron/features/laptops/holds.ts';
import { joinWithWelcome, membershipRecords, welcomeFor } from '../../electron/sync/welcome.ts';
import { rulesFor } from '../support/arbitraries.ts';
import { seededDice, seededWorld } from '../support/dice.ts';
import { mergeInto, openFile, savedBy } from '../support/laptops.ts';
import { hasRoulette, HOUR, inScratchFolder, SimulatedEvening } from './evening.ts';
import { Clock, FaultyNetwork } from './faulty-network.ts';
import { LiveLaptop } from './live-laptop.ts';
import { Model } from './model.ts';
import { SPIN_COUNTS } from './spin-model.ts';

/** How many in a thousand steps each takes. The rest are the dealer's. */
const TASKS = {
  joins: 25,
  partitions: 12,
  heals: 30,
  restarts: 12,
  backups: 15,
  restores: 8,
  takeOvers: 6,
  reclaims: 4,

  merges: 12,
  moves: 90,
  finals: 3,
  cashierEntries: 80,
  donations: 50,
  corrections: 10,
  exports: 4,
  choices: 10,
  clockChanges: 5,
};

export const noLiveCounts = () =>
  Object.fromEntries(
    [
      'commands',
      'applied',
      'refused',
      'rounds',
      ...SPIN_COUNTS,
      'fetched',
      'anyway',
      'pass-holds',
      'catch-up',
      ...Object.keys(TASKS),
    ].map((name) => [name, 0]),
  );

export class LiveEvening {
  counts = noLiveCounts();
  laptops = [];
  worlds = [];
  backedUp = [];
  databases = 0;
  clock = new Clock();
  faults = [];
  /** By the command that made them. */
  events = new Map();
  offers = new Map();
  /** Events that a restore took from the laptop that made them, which may not have sent them. */
  atRisk = new Set();
  excused = new Set();

  constructor(seed, folder) {
    Object.assign(this, { seed, folder, dice: seededDice(~seed), isReckless: seed % 2 === 1 });
    this.playsRoulette = hasRoulette(seed);
    this.size = [3, 4, 12, 5, 7][seed % 5];
    this.startingChips = [60, 400, 1000][seed % 3];
    this.network = new FaultyNetwork(this.clock, this.dice);
    const main = this.newCasino().open({
      guests: ['Ada', 'Ben', 'Cy'],
      rules: rulesFor(seed),
      startingChips: this.startingChips,
      behind: true,
      turnHands: 2,
    });
    const guests = ['Di', 'Eve', 'Flo', 'Gus', 'Hal', 'Ada'].map((name) => ({ name, team: null }));
    main.send('import-guests', { id: main.world.newId(), guests });
    const file = savedBy(main);
    main.writer.applyOwn({ type: 'start-live', key: '00'.repeat(32), device: main.world.newId() });
    this.put(0, main, new Model(this.startingChips));
    // A table with no network, whose guests no hold can protect.
    if (seed % 4 === 3)
      this.put(1, openFile(this.newCasino(), file, 9), new Model(this.startingChips));
    while (this.laptops.length < this.size - 1) this.joins(0);
  }

  newCasino() {
    const world = seededWorld(this.seed * 20 + this.worlds.length);
    world.clock += (this.dice(5) - 2) * HOUR;
    return this.casinoAt(this.worlds.push(world) - 1);
  }

  put(at, casino, model) {
    this.laptops[at]?.close();
    this.laptops[at] = new LiveLaptop(at, casino, model, this);
  }

  excuse(guests) {
    for (const guest of guests) this.excused.add(guest);
  }

  /** Whomever any laptop believes that one to hold. */
  excuseGuestsOf(laptop) {
    for (const evening of this.laptops.filter((each) => each.live).map(({ state }) => state))
      this.excuse(
        evening.guests
          .withRemoved()
          .map(({ id }) => id)
          .filter((id) => laptopHolding(evening, id) === laptop),
      );
  }

  // Each task says whether it was done.

  joins(at) {
    const { casino: hub, live, state } = this.laptops[at];
    if (!live || !state.main || this.laptops.length >= this.size) return false;
    const [laptop, job] = [
      hub.world.newId(),
      this.pick(['table', 'table', 'table', 'desk', 'desk', 'screen']),
    ];
    hub.writer.applyOwn({ type: 'admit-laptop', laptop, job, device: laptop });
    const casino = this.newCasino();
    joinWithWelcome(casino.writer, {
      welcome: welcomeFor(hub.writer.evening, laptop),
      device: laptop,
      ownCopy: [],
    });
    this.put(this.laptops.length, casino, new Model(this.startingChips));
    return true;
  }

  partitions() {
    return (this.network.islands = this.laptops.map(() => this.pick([0, 0, 0, 1, 2])));
  }

  heals() {
    return (this.network.islands = []);
  }

  restarts(at) {
    this.laptops[at].restart();
    return false;
  }

  backups(at) {
    const { casino, model } = this.laptops[at];
    return (this.backedUp[at] ??= []).push([casino.database.serialize(), model.copy()]);
  }

  restores(at) {
    const [database, model] = this.pick(this.backedUp[at] ?? []) ?? [];
    if (!database || !this.laptops[at].live) return false;
    for (const id of this.laptops[at].model.events.keys())
      if (!model.events.has(id)) this.atRisk.add(id);
    const [casino, evening] = [this.casinoAt(at, database), this.laptops[at].state];
    casino.writer.applyOwn({ type: 'restore' });
    casino.writer.applyOwn({
      type: 'keep-membership',
      live: evening.live,
      records: membershipRecords(evening, 'holder'),
    });
    this.put(at, casino, model.copy());
    return true;
  }

  hostDoes(at, type, fields, from) {
    const laptop = this.laptops[at];
    if (!this.isReckless || !laptop.live) return false;
    this.excuseGuestsOf(from);
    return laptop.send(laptop.command(type, fields)).ok;
  }

  takeOvers(at) {
    const evening = this.laptops[at].state;
    return !evening.main && this.hostDoes(at, 'take-over', {}, hubOf(evening).laptop);
  }

  reclaims() {
    const hub = this.laptops.findIndex(({ state }) => state.main);
    const { id: laptop } = this.pick(this.laptops);
    return hub >= 0 && this.hostDoes(hub, 'reclaim-guests', { laptop }, laptop);
  }

  merges(at) {
    const [ours, theirs] = [this.laptops[at], this.pick(this.laptops)];
    if (ours === theirs || !ours.may('merge-table') || theirs.guestIds.length === 0) return false;
    if (!ours.live || !theirs.live) this.excuse([...ours.guestIds, ...theirs.guestIds]);
    mergeInto(ours.casino, savedBy(theirs.casino));
    return true;
  }

  /** A guest walks up to a table, or a box is freed for one. */
  moves(at) {
    const laptop = this.laptops[at];
    if (!laptop.casino.felt) return false;
    const [box, guest] = [1 + this.dice(3), this.pick(laptop.guestIds.slice(0, 6))];
    laptop.send(
      laptop.command(
        ...(laptop.casino.box(box).guest ? ['unseat', { box }] : ['seat', { box, guest }]),
      ),
    );
    return true;
  }

  checkOverdrafts({ state: evening, live, place }) {
    if (!live || live.restored) return;
    for (const { id: guest, name, balances } of evening.guests.all())
      assert.ok(
        balances.purse >= 0 || evening.guests.idsOf(guest).some((each) => this.excused.has(each)),
        `${name} is overdrawn on laptop ${place}, though not seated anyway or reclaimed`,
      );
  }

  pass(ms) {
    return this.clock.pass(ms, () => this.laptops.some(({ isWaiting }) => isWaiting));
  }

  async step() {
    await this.pass(this.dice(200));
    const at = this.dice(3) === 0 ? 0 : this.dice(this.laptops.length);
    let luck = this.dice(1000);
    const [task] = Object.entries(TASKS).find(([, share]) => (luck -= share) < 0) ?? [];
    if (this.laptops[at].isWaiting || this.laptops[at].guestIds.length === 0) return;
    if (!task) this.laptops[at].deal(1 + this.dice(6));
    else if (this[task](at)) this.counts[task]++;
    await this.pass(0);
    assert.deepEqual(this.faults, []);
    if (task || this.dice(3) === 0) this.laptops[at].check();
    this.checkOverdrafts(this.laptops[at]);
  }

  /** Once healed, every laptop has what the model has of all that was ever done. */
  async settleUp() {
    Object.assign(this.network, { islands: [], isFaulty: false });
    await this.pass(9000);
    const [room, apart] = [
      this.laptops.filter(({ live }) => live),
      this.laptops.filter(({ live }) => !live),
    ];
    const [hub, ...rivals] = room.filter(({ state }) => state.main);
    assert.ok(hub && rivals.length === 0, 'there is not one hub');
    for (const laptop of apart.filter(({ guestIds }) => guestIds.length > 0)) {
      this.excuse(laptop.guestIds);
      mergeInto(hub.casino, savedBy(laptop.casino));
    }
    await this.pass(4000);
    assert.deepEqual(this.faults, []);
    for (const { id, kind } of [...this.events.values()].flat())
      assert.ok(hub.model.events.has(id) || this.atRisk.has(id), `a ${kind} never arrived: ${id}`);

    // A stake shows that a guest is here, but only to its own laptop until the round is finished.
    const staking = room.flatMap(({ state }) =>
      state.guests
        .all()
        .filter(({ balances }) => balances.felt > 0)
        .map(({ id }) => id),
    );
    const [first, ...others] = room.map((laptop) => {
      laptop.check();
      laptop.checkExports();
      this.checkOverdrafts(laptop);
      const { casino, live, state } = laptop;
      const { show, prizes, order, queue, settings } = state;
      assert.equal(live.restored, false, 'a restored laptop never caught up');
      return {
        guests: Object.fromEntries(
          casino.standings
            .filter(
              ({ id }) => !staking.includes(id) || state.guests.row(id).presence !== 'removed',
            )
            .map(({ id, name, number, presence, finalChips }) => [
              id,
              [
                name,
                number,
                finalChips,
                staking.includes(id) || presence,
                laptopHolding(state, id),
              ],
            ]),
        ),
        shared: [
          { ...show, scene: null },
          { ...prizes, endsAt: prizes.endsAt && 1, lastRound: prizes.lastRound === null },
          order,
          queue,
          settings.turnHands,
        ],
        raised: casino.projectorView.raised,
        hub: hubOf(state),
      };
    });
    for (const other of others) assert.deepEqual(other, first, 'the laptops do not agree');
  }
}

// These are the same on a live laptop as on any.
for (const task of [
  'pick',
  'casinoAt',
  'finals',
  'cashierEntries',
  'donations',
  'corrections',

  'exports',
  'choices',
  'clockChanges',
])
  LiveEvening.prototype[task] = SimulatedEvening.prototype[task];

/** Gives its counts, or throws with the seed and step that went wrong. */
export async function simulateLiveEvening(seed, steps) {
  const run = inScratchFolder('Live seed', seed);
  try {
    run.evening = new LiveEvening(seed, run.folder);
    for (; run.step < steps; run.step++) await run.evening.step();
    await run.evening.settleUp();
    return run.evening.counts;
  } catch (error) {
    throw run.failure(error);
  } finally {
    run.clearAway();
  }
}

export const LIVE_STEPS = 400;
