// One evening with volunteers' devices on whole apps, from one seed: one laptop if the seed is even, and several if
// it is odd. A new piece of a job's work joins by way of `staff-work.ts`.
import assert from 'node:assert/strict';
import { VirtualDevice } from '../support/staff-room.ts';
import { inScratchFolder } from './evening.ts';
import { findHub, finishPlay } from './room-ending.ts';
import { gala, RoomEvening } from './room-evening.ts';
import { STAFF, STARTING_CHIPS } from './room-staff.ts';
import { StaffModel } from './staff-model.ts';
import { guestAsks, hostReverses, WORK } from './staff-work.ts';

const LAPTOPS_JOBS = ['table', 'desk', 'door', 'croupier'];
const VOLUNTEERS_JOBS = ['desk', 'door', 'desk', 'croupier'];

/** How many in a thousand steps each takes. The rest are hands. */
const TASKS = {
  ...{ checkIns: 70, walkIns: 30, chips: 130, finalCounts: 25, donations: 110, cashCounts: 20 },
  ...{ requests: 80, requestsServed: 80, takeBacks: 120, reversals: 20, hirings: 30, endedKeys: 8 },
  ...{ draws: 15, finals: 8, closes: 12, pins: 8, pauses: 10, mishaps: 110, reclaims: 5 },
};
const MISHAPS = ['deaths', 'partitions', 'takeOvers', 'takeOvers', 'heals', 'heals'];

export const noStaffCounts = () =>
  Object.fromEntries(
    [
      'commands',
      'hands',
      'lostAnswers',
      'doubleTaps',
      'signOffs',
      ...Object.keys(TASKS),
      ...MISHAPS,
    ].map((name) => [name, 0]),
  );

class StaffEvening extends RoomEvening {
  counts = noStaffCounts();
  /** Each has a `job` and works through a `laptop`: a volunteer by their `device`, or else whoever is at it. */
  workers = [];

  async begin() {
    const { room, seed } = this;
    const guests = [...'GHIJKLMN'].map((letter) => ({ name: `${letter} Quill`, team: null }));
    const scene = (casino) => gala(casino).send('import-guests', { guests });
    this.model = new StaffModel(STARTING_CHIPS, seed % 2 === 0);
    const hub = await (this.model.isAlone ? room.laptop(scene) : room.hub(scene));
    const ids = (isHere) =>
      hub
        .totals(hub.state.id)
        .flatMap(({ id, presence }) => ((presence === 'here') === isHere ? id : []));
    [this.players, this.arriving] = [ids(true).slice(0, 4), ids(false)];
    for (const job of this.model.isAlone
      ? []
      : ['table', this.pick(LAPTOPS_JOBS), this.pick(LAPTOPS_JOBS)]) {
      const laptop = await room.join(hub, job);
      if (job !== 'table') this.workers.push({ name: job, job, laptop, entries: [] });
    }
    for (const laptop of room.laptops) await laptop.loadPhones();
    for (const job of VOLUNTEERS_JOBS) await this.hirings(hub, job);
    await room.pass();
  }

  anyGuest() {
    return this.pick(this.dice(2) === 0 ? this.players : this.arriving);
  }

  /** A device stays with its laptop for as long as that serves it, but may wander to any other that does. */
  async reconnect(worker) {
    const { device, laptop } = worker;
    const isStaying = laptop.isOn && laptop.server && this.dice(4) > 0;
    const next = isStaying ? laptop : this.pick(this.on.filter(({ server }) => server));
    if (!next) return false;
    const { ok } = await device.arrive((worker.laptop = next));
    if (worker.endedAt?.includes(next)) assert.ok(!ok, 'an ended key was let in');
    else if (this.model.isAlone) assert.ok(ok, 'a key was refused');
    return ok;
  }

  async #work([jobs, work]) {
    const able = this.workers.filter(({ job }) => jobs.includes(job));
    const goesOn = able.includes(this.lastWorker) && this.dice(2) === 0;
    const worker = (this.lastWorker = goesOn ? this.lastWorker : this.pick(able));
    const { device, laptop } = worker;
    if (!device) return laptop.isOn && laptop.evening && work(this, worker);
    const isReady =
      (device.isConnected && device.view && this.dice(8) > 0) || (await this.reconnect(worker));
    if (isReady && device.view.state === 'closed')
      this.counts.signOffs += Number((await device.say({ type: 'sign-off' })).ok);
    return isReady && device.view && work(this, worker);
  }

  async mishap() {
    if (this.model.isAlone && this.dice(4) > 0) return;
    const name = this.model.isAlone ? 'deaths' : this.pick(MISHAPS);
    const laptop = this.pick(
      name === 'takeOvers' ? this.on.filter(({ evening }) => evening) : this.on,
    );
    if (!laptop || !(await this[name](laptop))) return;
    this.counts[name]++;
    if (!laptop.isOn && (this.model.isAlone || this.dice(2) === 0)) await this.#relaunch(laptop);
    await this.room.pass(this.pick([100, 1500]));
  }

  async #relaunch(laptop) {
    await laptop.launch();
    await laptop.loadPhones();
    if (!laptop.state && this.model.isAlone)
      await this.tries(laptop, 'reopen-session', { evening: this.id });
    await this.room.pass(100);
  }

  // Each task says whether it was done.

  async mishaps() {
    await this.mishap();
    return true;
  }

  async pauses() {
    await this.room.pass(this.model.isAlone ? 65_000 : 8000);
    return true;
  }

  async hirings(hub, job = this.pick(VOLUNTEERS_JOBS)) {
    if (!(await this.tries(hub, 'invite-staff', { job }))) return false;
    const [device, name] = [new VirtualDevice(this.room), `Volunteer ${this.newFigure()}`];
    assert.ok((await device.join(hub, (await hub.ask('staff')).invitation.code, name)).ok);
    return this.workers.push({ name, job, device, laptop: hub, id: device.view.id, entries: [] });
  }

  async endedKeys(hub) {
    const worker = this.pick(this.workers.filter(({ device }) => device));
    if (!(await this.tries(hub, 'end-key', { device: worker.id }))) return false;
    await this.room.pass(100);
    return (worker.endedAt = [...(worker.endedAt ?? []), hub]);
  }

  requests(hub) {
    return guestAsks(this, hub);
  }

  reversals(hub) {
    return hostReverses(this, hub);
  }

  async check(hub) {
    const { id: evening, prizes } = hub.state;
    // The raffle is drawn in the room, so its winner stays here whatever is taken back.
    const isDrawn = (id) => prizes.draws.some(({ guest }) => guest === id);
    this.model.check(
      {
        totals: hub.totals(evening),
        boxes: await hub.ask('cashing-up'),
        boxOf: ({ device, name, laptop }) => (device ? name : laptop.state.ownLaptop.number),
        raised: hub.evening.fundraising.total,
        requests: await hub.ask('guest-requests'),
      },
      this.arriving.filter((id) => !isDrawn(id)),
    );
  }

  async step() {
    await this.room.pass(this.pick([0, 60, 200, 600, 1500]));
    this.id ??= this.room.laptops[0].state.id;
    let luck = this.dice(1000);
    const [task = 'hands'] = Object.entries(TASKS).find(([, share]) => (luck -= share) < 0) ?? [];
    const laptop = this.pick(this.room.laptops);
    if (!laptop.isOn && this.dice(2) === 0) await this.#relaunch(laptop);
    const hub = this.pick(
      this.on.filter(({ state }) => state && (this.model.isAlone || state.main)),
    );
    if (hub && !hub.evening && this.dice(4) === 0)
      await this.tries(hub, 'reopen-session', { evening: this.id });
    const at = task === 'hands' ? laptop.isOn && laptop : hub;
    const isDone = WORK[task]
      ? await this.#work(WORK[task])
      : (task === 'mishaps' || at?.evening) &&
        (await (this[task] ? this[task](at) : STAFF[task](this, at)));
    if (isDone) this.counts[task]++;
    this.checkLogs();
    if (this.model.isAlone && hub.evening) await this.check(hub);
  }

  /** The network mends and every laptop comes back. They must then all say what the model does. */
  async end() {
    const { room, model } = this;
    for (const laptop of room.laptops) if (!laptop.isOn) await this.#relaunch(laptop);
    Object.assign(room.network, { islands: [], isFaulty: false });
    const hub = model.isAlone ? room.laptops[0] : await findHub(this);
    if (!hub.evening) await this.tries(hub, 'reopen-session', { evening: this.id });
    await finishPlay(this, hub);
    // The host looks at the guest's statement.
    for (const command of [...model.inDoubt.values()])
      if (hub.app.writer.store.hasApplied(command.id)) model.acknowledge(command.worker, command);
    for (const laptop of room.laptops.filter(({ evening }) => evening?.isMain || evening?.felt))
      await this.check(laptop);

    assert.ok(await this.tries(hub, 'close-session'), 'the hub could not close');
    await room.pass();
    for (const { device, endedAt } of this.workers.filter((each) => each.device)) {
      assert.equal((await device.arrive(hub)).ok, !endedAt, 'whether a key works at the end');
      if (!endedAt) assert.ok((await device.say({ type: 'sign-off' })).ok);
    }
    assert.deepEqual(await hub.ask('missing-laptops', { evening: this.id }), []);
    this.checkLogs();
  }
}

/** Gives its counts, or throws with the seed and step that went wrong. */
export async function simulateStaffEvening(seed, steps, trace) {
  const run = inScratchFolder('Staff seed', seed);
  const evening = Object.assign(new StaffEvening(seed, run.folder), { trace });
  try {
    await evening.begin();
    for (; run.step < steps; run.step++) await evening.step();
    await evening.end();
    return evening.counts;
  } catch (error) {
    throw run.failure(error);
  } finally {
    await evening.room.close();
    run.clearAway();
  }
}

export const STAFF_STEPS = 200;
