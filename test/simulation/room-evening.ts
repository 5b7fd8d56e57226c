// One evening on whole apps, where anything that a host can do to a laptop is done at any moment, from one seed.
// At the end, nothing that any laptop acknowledged may be unaccounted for: see `acknowledged.ts`.
import assert from 'node:assert/strict';
import { readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';

import { PIN_FILE } from '../../electron/app/host-pin.ts';
import { seededDice } from '../support/dice.ts';
import { VirtualRoom } from '../support/virtual-room.ts';
import { Acknowledged } from './acknowledged.ts';
import { inScratchFolder } from './evening.ts';
import { endEvening } from './room-ending.ts';
import { GUESTS, PIN, STAFF, STARTING_CHIPS } from './room-staff.ts';

const MOST_LAPTOPS = 6;
const JOBS = ['table', 'table', 'desk', 'desk', 'screen', 'door', 'croupier'];

/** How many in a thousand steps each takes. The rest are hands. */
const TASKS = {
  ...{
    donations: 100,
    reversals: 10,
    withdrawals: 45,
    finalCounts: 50,
    cashCounts: 30,
    openingAmounts: 35,
  },
  ...{ draws: 60, finals: 20, awards: 5, voids: 10, decisions: 30 },
  ...{ partitions: 60, heals: 30, deaths: 20, takeOvers: 50, reclaims: 5, removals: 5, joins: 20 },
  ...{
    backups: 45,
    restores: 30,
    spares: 10,
    closes: 15,
    switchesOff: 5,
    pins: 8,
    forgottenPins: 3,
    clearedTrials: 2,
  },
};
const HUBS_TASKS = [
  'draws',
  'finals',
  'awards',
  'decisions',
  'reclaims',
  'removals',
  'joins',
  'pins',
  'clearedTrials',
];
const AT_THE_END = ['erasures', 'exported', 'superseded', 'putBeforeTheHost', 'namedMissing'];

export const noRoomCounts = () =>
  Object.fromEntries(
    ['commands', 'hands', 'reopenings', ...Object.keys(TASKS), ...AT_THE_END].map((name) => [
      name,
      0,
    ]),
  );

export function gala(casino) {
  casino
    .open({ title: 'Gala', startingChips: STARTING_CHIPS, minBet: 1, maxBet: 10_000 })
    .send('import-guests', { guests: GUESTS.map((name) => ({ name, team: null })) })
    .send('raise-money', { title: 'Hospice', currency: 'GBP', rankBy: 'chips' })
    .send('plan-prizes', { plan: { raffle: { free: 9, oneEach: false } } });
  return casino.send('check-in', { guests: casino.standings.map(({ id }) => id) });
}

export class RoomEvening {
  counts = noRoomCounts();
  acknowledged = new Acknowledged();
  backedUp = [];
  #figure = 1000;

  constructor(seed, folder) {
    Object.assign(this, { seed, dice: seededDice(~seed) });
    this.room = new VirtualRoom(folder, seed, { isFaulty: true });
  }

  async begin() {
    const hub = await this.room.hub(gala);
    for (let count = 0; count < 2 + (this.seed % 2); count++)
      await this.#admit(hub, await this.room.laptop(), JOBS[(2 * count + this.seed) % JOBS.length]);
    await this.room.pass();
    this.firstLaptops = [...this.room.laptops];
  }

  pick(list) {
    return list[this.dice(list.length)];
  }

  newFigure() {
    return ++this.#figure;
  }

  get on() {
    return this.room.laptops.filter(({ isOn }) => isOn);
  }

  /** The names and ids that each laptop has gone by, and whether it was last seen with no others. */
  noteNames() {
    for (const laptop of this.on.filter(({ evening }) => evening)) {
      const { live } = laptop.evening;
      laptop.isAlone = !live;
      if (live) (laptop.names ??= new Set()).add(live.name).add(laptop.id);
    }
  }

  /** With the PIN if that is asked for, and anyway if that is offered. */
  async tries(laptop, type, fields, pin = undefined, anyway = false) {
    this.noteNames();
    this.counts.commands++;
    const { ok, refusal } = await laptop.send(type, fields, pin, anyway);
    this.trace?.(laptop, type, refusal);
    if (refusal?.code === 'pin-needed' && !pin)
      return this.tries(laptop, type, fields, PIN, anyway);
    this.mayYetGoThrough = refusal?.message.includes('may yet go through');
    const isOffered = refusal?.code === 'out-of-reach' && !this.mayYetGoThrough;
    if (isOffered && !anyway && laptop.evening) return this.tries(laptop, type, fields, pin, true);
    return ok;
  }

  async #admit(hub, laptop, job) {
    const isDone = await this.tries(laptop, 'join-evening', {
      address: hub.address,
      code: '12345678',
      job,
    });
    if (isDone) this.noteNames();
    return isDone;
  }

  #othersAt(hub) {
    return hub
      .ask('laptops')
      .then((page) => page?.laptops.filter(({ state }) => state !== 'this') ?? []);
  }

  // Each task says whether it was done.

  partitions() {
    return (this.room.network.islands = this.room.laptops.map(() => this.pick([0, 0, 1, 2])));
  }

  heals() {
    return (this.room.network.islands = []);
  }

  async deaths(laptop) {
    await laptop.die();
    return true;
  }

  /** Not from a hub that is plainly playing on by itself. */
  takeOvers(laptop) {
    if (this.room.laptops.some(({ isAlone }) => isAlone)) return false;
    return (
      (laptop.view.link === 'cut-off' || this.dice(2) === 0) && this.tries(laptop, 'take-over')
    );
  }

  async reclaims(hub) {
    const other = this.pick(await this.#othersAt(hub));
    return other && this.tries(hub, 'reclaim-guests', { laptop: other.id });
  }

  /** The host is told that whatever it has not sent is left out. */
  async removals(hub) {
    const other = this.pick(await this.#othersAt(hub));
    const isDone = other && (await this.tries(hub, 'remove-laptop', { laptop: other.id }));
    for (const laptop of isDone ? this.room.laptops : [])
      laptop.wasWrittenOff ||= laptop.names?.has(other.name);
    return isDone;
  }

  async joins(hub) {
    if (!hub.evening.isMain || this.room.laptops.length >= MOST_LAPTOPS) return false;
    return this.#admit(hub, await this.room.laptop(), this.pick(JOBS));
  }

  async backups(laptop) {
    if (!(await this.tries(laptop, 'back-up-now'))) return false;
    const [{ name }] = await laptop.backups();
    const { id: evening } = laptop.evening;
    return this.backedUp.push({
      laptop,
      name,
      evening,
      bytes: readFileSync(join(laptop.folder, 'backups', name)),
    });
  }

  #offer(laptop, { bytes }) {
    writeFileSync((laptop.chosen = join(laptop.folder, '..', 'chosen.sqlite')), bytes);
    return this.tries(laptop, 'restore');
  }

  /** Not to before a trial run was cleared, which would be to ask for the trial back. */
  restores(laptop) {
    const backup = this.pick(
      this.backedUp.filter((it) => it.laptop === laptop && it.evening === laptop.state.id),
    );
    // With no other laptop to keep it, going back is what the host has asked for.
    if (backup && !laptop.evening?.live && laptop.state.main)
      this.acknowledged.supersede(this.acknowledged.all);
    return backup && this.#offer(laptop, backup);
  }

  async spares(first) {
    const backup = this.backedUp.findLast(({ laptop }) => laptop === first);
    if (!backup || this.wasSwitchedOff || this.room.laptops.length >= MOST_LAPTOPS) return false;
    return this.#offer(await this.room.laptop(), backup);
  }

  closes(laptop) {
    return this.tries(laptop, 'close-session');
  }

  /** At the hub, for every laptop. Anywhere else, that laptop leaves. */
  async switchesOff(laptop) {
    const { isMain, live } = laptop.evening;
    const isDone = await this.tries(laptop, 'more-laptops', { on: !live });
    this.wasSwitchedOff ||= isDone && isMain;
    return isDone;
  }

  pins(laptop) {
    return this.tries(
      laptop,
      ...(laptop.view.pin.set ? ['remove-pin'] : ['set-pin', { newPin: PIN }]),
    );
  }

  async forgottenPins(laptop) {
    await laptop.die();
    rmSync(join(laptop.folder, PIN_FILE), { force: true });
    return laptop.launch();
  }

  async clearedTrials(laptop) {
    const trial = laptop.evening.id;
    if (this.hasClearedTrial || !(await this.tries(laptop, 'clear-trial'))) return false;
    this.acknowledged.supersede(this.acknowledged.all);
    return (this.hasClearedTrial = trial);
  }

  /** A laptop that has closed is opened again, one way or another. */
  async reopenings(laptop) {
    const hub = this.pick(this.on.filter(({ evening }) => evening?.isMain && evening.live));
    const evening = laptop.state?.id;
    // A hub that has switched the others off is playing on, and is plainly not lost.

    if (
      evening &&
      (await this.tries(laptop, 'reopen-session', {
        evening,
        takeOver: !this.wasSwitchedOff && this.dice(6) === 0,
      }))
    )
      return true;
    return hub && this.#admit(hub, laptop, this.pick(JOBS));
  }

  checkLogs() {
    const faults = this.room.laptops.flatMap(({ logged }) =>
      logged.filter((line) => /^(Could not|Set aside|Refused a)|Error/.test(line)),
    );
    assert.deepEqual(faults, []);
  }

  async step() {
    await this.room.pass(this.pick([0, 20, 200, 600, 2500]));
    let luck = this.dice(1000);
    const [wanted = 'hands'] = Object.entries(TASKS).find(([, share]) => (luck -= share) < 0) ?? [];
    const hubs = this.on.filter(({ evening }) => evening?.isMain);
    const laptop = (HUBS_TASKS.includes(wanted) && this.pick(hubs)) || this.pick(this.room.laptops);
    if (!laptop.isOn) return void (this.dice(2) === 0 && (await laptop.launch()));
    const isPossible = laptop.evening ?? (wanted === 'restores' && laptop.state);
    if (!isPossible && this.dice(2) === 0) return;
    const task = isPossible ? wanted : 'reopenings';
    if (await (STAFF[task] ? STAFF[task](this, laptop) : this[task](laptop))) this.counts[task]++;
    this.checkLogs();
  }
}

/** Gives its counts, or throws with the seed and step that went wrong. */
export async function simulateRoomEvening(seed, steps, trace) {
  const run = inScratchFolder('Room seed', seed);
  const evening = Object.assign(new RoomEvening(seed, run.folder), { trace });
  try {
    await evening.begin();
    for (; run.step < steps; run.step++) await evening.step();
    await endEvening(evening);
    return evening.counts;
  } catch (error) {
    throw run.failure(error);
  } finally {
    await evening.room.close();
    run.clearAway();
  }
}

export const ROOM_STEPS = 120;
