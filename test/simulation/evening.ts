// One whole evening on three laptops. Everything follows from the seed. A new command joins by way of
// `nextCommand`, and a new task by way of `TASKS`.
import assert from 'node:assert/strict';
import { existsSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { eraseFrom } from '../../electron/storage/erasure/copies.ts';
import { rulesFor } from '../support/arbitraries.ts';
import { nextMoneyCommand } from '../support/careless-dealer.ts';
import { auditOf, Casino } from '../support/casino.ts';
import { seededDice, seededWorld } from '../support/dice.ts';
import { mergeInto, merging, openFile, savedBy } from '../support/laptops.ts';
import { Laptop } from './laptop.ts';
import { Model } from './model.ts';
import { SPIN_COUNTS } from './spin-model.ts';

// In memory where there is such a disk: it is the kills, not the simulation, that test the flush.
export const SCRATCH =
  process.platform === 'linux' && existsSync('/dev/shm') ? '/dev/shm' : tmpdir();
export const HOUR = 3_600_000;

/** How many in a thousand steps each takes. The rest are the dealer's. */
const TASKS = {
  saves: 15,
  merges: 35,
  updates: 16,
  takeOvers: 10,
  backups: 15,
  restores: 12,
  finals: 8,
  cashierEntries: 90,
  donations: 110,
  corrections: 20,
  exports: 8,
  choices: 20,
  prints: 3,
  clockChanges: 5,
  erasures: 2,
};

const AGREED = [
  'number',
  'presence',
  'role',
  'blackjackNet',
  'rouletteNet',
  'finalChips',
  'handsPlayed',
];
const NAMES = ['name', 'team', 'projectorName', 'doorNote'];

/** The other decisions are made in `room-evening.ts`. */
const isAboutAGuest = ({ detail }) => detail.startsWith('Guest ');

/** About a third of the evenings have it, whatever else their seeds decide. */
export const hasRoulette = (seed) => (seed % 11) % 3 === 1;

export const noCounts = () =>
  Object.fromEntries(
    [
      ...['commands', 'applied', 'refused', 'repeats', 'undos', 'restarts', 'failedWrites'],
      ...['rounds', 'keyedCards', 'betsBehind', 'changeOvers', 'finalHands'],
      ...SPIN_COUNTS,
      ...Object.keys(TASKS),
    ].map((name) => [name, 0]),
  );

export class SimulatedEvening {
  counts = noCounts();
  laptops = [];
  files = [];
  backedUp = [[], [], []];
  databases = 0;

  constructor(seed, folder) {
    Object.assign(this, { folder, dice: seededDice(~seed), playsRoulette: hasRoulette(seed) });
    this.worlds = [0, 1, 2].map((at) => seededWorld(seed * 3 + at));
    this.worlds[1].clock -= HOUR;
    this.worlds[2].clock += HOUR;
    const startingChips = [60, 400, 1000][seed % 3];
    const main = this.casinoAt(0).open({
      guests: ['Ada', 'Ben', 'Cy', 'Di', 'Ada'],
      rules: rulesFor(seed),
      startingChips,
      realCards: seed % 4 === 0,
      behind: true,
      turnHands: 2,
      cutCard: 50 + (seed % 5) * 10,
    });
    this.put(0, main, new Model(startingChips));
    for (const at of [1, 2]) this.open(at, this.save(0), at + 1);
  }

  pick(list) {
    return list[this.dice(list.length)];
  }

  casinoAt(at, database) {
    const file = join(this.folder, `${this.databases++}.sqlite`);
    if (database) writeFileSync(file, database);
    return new Casino({ file, world: this.worlds[at] });
  }

  put(at, casino, model) {
    this.laptops[at]?.close();
    this.laptops[at] = new Laptop(casino, model, this);
  }

  save(at) {
    const { casino, model } = this.laptops[at];
    this.files.push({ at, bytes: savedBy(casino), model: model.copy() });
    return this.files.at(-1);
  }

  /** Over the laptop's own copy of the evening, if that can be closed. */
  open(at, { bytes, model }, table) {
    const old = this.laptops[at]?.casino;
    const closed = old?.attempt('close-session').ok;
    const casino = this.casinoAt(at, closed && old.database.serialize());
    openFile(casino, bytes, table);
    this.put(at, casino, model.copy({ withTable: !table }));
  }

  /** A laptop that went back in a final refuses a file with that final's other hands. The host ends it, as told. */
  merge(at, file) {
    const laptop = this.laptops[at];
    try {
      this.#merge(laptop, file);
    } catch (error) {
      if (!laptop.model.table.final || !error.message.endsWith('End the final first.')) throw error;
      laptop.check();
      for (const type of ['void-round', 'drop-final']) laptop.send(laptop.command(type));
      this.#merge(laptop, file);
    }
  }

  #merge(laptop, { bytes, model }) {
    // Word that a guest has left hands back their phone's bet, which the stakes' model checks.
    const tableNow = ({ table } = laptop.casino.stored) => [
      { ...table, crowd: { ...table?.crowd, bets: null, returned: null } },
      laptop.casino.felt?.phase,
    ];
    const before = tableNow();
    if (this.dice(4) === 0) {
      // Cut off after its first step, and begun again.
      merging(laptop.casino, bytes).next();
      assert.deepEqual(auditOf(laptop.casino.restart()).differences, []);
    }
    mergeInto(laptop.casino, bytes);
    laptop.model.merge(model);
    laptop.stakes?.tidy(laptop.casino.evening, { type: 'merge-table' });
    assert.deepEqual(tableNow(), before, 'a merge touched the table');
  }

  // Each task says whether it was done.

  saves(at) {
    return this.save(at);
  }

  merges(at) {
    this.merge(
      at,
      this.dice(4) > 0 ? this.save((at + 1 + this.dice(2)) % 3) : this.pick(this.files),
    );
    return true;
  }

  updates(at) {
    if (at === 0 || this.laptops[0].model.table.final) return false;
    if (this.dice(4) > 0) this.merge(0, this.save(at));
    this.open(at, this.save(0), at + 1);
    return true;
  }

  takeOvers(at) {
    this.open(at, this.pick([this.save(at), ...this.files.filter((file) => file.at === at)]));
    return true;
  }

  backups(at) {
    const { casino, model } = this.laptops[at];
    return this.backedUp[at].push([casino.database.serialize(), model.copy()]);
  }

  restores(at) {
    const [database, model] = this.pick(this.backedUp[at]) ?? [];
    if (!database) return false;
    const casino = this.casinoAt(at, database);
    casino.writer.applyOwn({ type: 'restore' });
    this.put(at, casino, model.copy());
    return true;
  }

  finals(at) {
    const laptop = this.laptops[at];
    const guests = laptop.guestIds.slice(this.dice(2), 3);
    return laptop.send(laptop.command('start-final', { guests, chips: 200, hands: 2 })).ok;
  }

  /** For two guests only, so that laptops often do the same thing to one. */
  cashierEntries(at) {
    const laptop = this.laptops[at];
    const [guest, amount] = [this.pick(laptop.guestIds.slice(0, 2)), 10 + this.dice(40)];
    const type = this.pick(['chips-out', 'chips-in', 'final-count', 'final-count', 'top-up']);
    const made = [...laptop.model.events.values()].filter(({ kind }) => kind === 'entry');
    const entry = this.dice(5) === 0 && this.pick(made)?.id;
    const command = entry ? ['reverse', { entry }] : [type, { guest, amount }];
    return laptop.send(laptop.command(...command)).ok;
  }

  /** Any laptop may pay or reverse whatever it has heard of, so that two often do the same. */
  donations(at) {
    const laptop = this.laptops[at];
    const known = laptop.model.money.donations.map(({ id }) => id);
    const [type, fields] = nextMoneyCommand(
      laptop.casino.evening,
      laptop.guestIds.slice(0, 3),
      this.dice,
      known,
      laptop.model.money.payments,
    );
    return laptop.send(laptop.command(type, fields)).ok;
  }

  /** Of any round that the laptop knows, its own or another's. */
  corrections(at) {
    const laptop = this.laptops[at];
    const { id: round } = this.pick(laptop.casino.ask('rounds', { limit: 3 }).rows) ?? {};
    const { guest } = (round && this.pick(laptop.casino.ask('round', { round }).stakes)) ?? {};
    if (!guest) return false;
    const terms = {
      guest: guest.id,
      round,
      way: this.pick(['give', 'take']),
      amount: 30,
      reason: 'Misread',
    };
    return laptop.send(laptop.command('put-right', terms)).ok;
  }

  exports(at) {
    this.laptops[at].checkExports();
    return true;
  }

  choices(at) {
    const laptop = this.laptops[at];
    const { key: decision, choices } =
      this.pick(laptop.casino.ask('decisions').filter(isAboutAGuest)) ?? {};
    if (!decision) return false;
    const offered = choices.map(({ key }) => key).filter((key) => key !== 'together');
    return laptop.send(
      laptop.command('choose', { decision, choice: this.pick(choices).key }),
      offered,
    ).ok;
  }

  prints(at) {
    this.laptops[at].casino.writer.applyOwn({ type: 'print' });
    return true;
  }

  /** On one laptop only, whose files then meet those that still have the names. */
  erasures(at) {
    const { casino, model } = this.laptops[at];
    const file = join(this.folder, 'erased.sqlite');
    writeFileSync(file, casino.database.serialize());
    eraseFrom(file, [{ evening: casino.evening.id, what: 'names' }], []);
    this.put(at, this.casinoAt(at, readFileSync(file)), model.copy());
    return (this.hasErased = true);
  }

  clockChanges(at) {
    const jump = this.pick([-HOUR, HOUR]);
    this.worlds[at].clock += jump;
    this.laptops[at].casino.writer.applyOwn({ type: 'clock', jump });
    return true;
  }

  step() {
    const at = this.pick([0, 0, 1, 2]);
    let luck = this.dice(1000);
    const [task] = Object.entries(TASKS).find(([, share]) => (luck -= share) < 0) ?? [];
    if (!task) this.laptops[at].step();
    else if (this[task](at)) this.counts[task]++;
    for (const laptop of task ? this.laptops : [this.laptops[at]]) laptop.check();
  }

  /** Whoever has seen the same has the same, though each takes the files in another order. */
  settleUp() {
    const files = [0, 1, 2].map((at) => this.save(at));
    const seen = this.laptops.map((laptop, at) => {
      for (const next of [1, 2]) this.merge(at, files[(at + next) % 3]);
      laptop.check();
      return laptop;
    });
    // A merge can itself mark a guest as here, which the others then have to hear of.
    for (const at of [1, 2]) this.merge(0, this.save(at));
    for (const at of [1, 2]) this.merge(at, this.save(0));
    // A stake shows that a guest is here, but only to its own laptop until the round is finished.
    const staking = seen.flatMap(({ casino }) =>
      casino.stored.guests.all().flatMap(({ id, balances }) => (balances.felt > 0 ? id : [])),
    );
    // Likewise, it keeps a guest who was removed elsewhere.
    const isKeptByStake = ({ id }) =>
      staking.includes(id) &&
      seen.some(({ casino }) =>
        casino.stored.guests.withRemoved().some((guest) => guest.id === id && guest.removed),
      );
    const agreed = (guest) =>
      staking.includes(guest.id) && guest.presence === 'expected'
        ? agreed({ ...guest, presence: 'here' })
        : [...AGREED, ...(this.hasErased ? [] : NAMES)].map((field) => guest[field]);
    const figuresOf = (rows) => (this.hasErased ? rows.map((row) => ({ ...row, name: '' })) : rows);
    const [main, ...others] = seen.map(({ casino }) => ({
      guests: Object.fromEntries(
        casino.standings
          .filter((guest) => !isKeptByStake(guest))
          .map((guest) => [
            guest.id,
            agreed({ ...guest, doorNote: casino.stored.guests.get(guest.id).doorNote }),
          ]),
      ),
      raised: casino.evening.fundraising?.total,
      away: figuresOf(casino.ask('chips-away')),
      decisions: this.hasErased ? [] : casino.ask('decisions').filter(isAboutAGuest),
    }));
    for (const laptop of seen) laptop.checkExports();
    for (const other of others) assert.deepEqual(other, main, 'the laptops do not agree');
  }
}

/** One run of an evening, in a folder of its own. */
export function inScratchFolder(name, seed) {
  const run = {
    folder: mkdtempSync(join(SCRATCH, 'seven-boxes-simulation-')),
    step: 0,
    failure: (cause) =>
      new Error(
        `${name} ${seed} failed at step ${run.step}: ${cause.message}\nTo replay it: npm run soak -- --seed ${seed} --commands 1 --kills 0`,
        { cause },
      ),
    clearAway() {
      for (const laptop of run.evening?.laptops ?? []) laptop.close();
      rmSync(run.folder, { recursive: true, force: true });
    },
  };
  return run;
}

/** Gives its counts, or throws with the seed and step that went wrong. */
export function simulateEvening(seed, steps) {
  const run = inScratchFolder('Seed', seed);
  try {
    run.evening = new SimulatedEvening(seed, run.folder);
    for (; run.step < steps; run.step++) run.evening.step();
    run.evening.settleUp();
    return run.evening.counts;
  } catch (error) {
    throw run.failure(error);
  } finally {
    run.clearAway();
  }
}

/** Most evenings are short, which keeps the check after every step cheap; some run all night. */
export const stepsFor = (seed) => (seed % 250 === 249 ? 1500 : 300);

export function addCounts(total, counts) {
  for (const [name, count] of Object.entries(counts)) total[name] += count;
  return total;
}
