// Whole apps without their windows, on a simulated network and its clock, so that a minute passes at once.
import assert from 'node:assert/strict';
import { mkdtempSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { commandSchema } from '../../electron/contract/requests.ts';
import { Clock, FaultyNetwork } from '../simulation/faulty-network.ts';
import { seededDice, seededWorld } from './dice.ts';
import { HeadlessApp } from './headless-app.ts';
import { virtualServer } from './staff-room.ts';

class RoomLaptop extends HeadlessApp {
  isOn = false;

  constructor(room, place) {
    super(mkdtempSync(join(room.folder, 'laptop-')));
    const world = seededWorld(room.seed * 100 + place + 50);
    Object.assign(this, { room, place, address: `10.0.0.${place}` });
    // Each laptop's clock is wrong in its own way.
    this.world = { ...world, now: () => this.clock + room.clock.now + (place % 3) * 3_600_000 };
    this.uptime = () => room.clock.now;
    this.laptopNetwork = (events) => room.network.start(place, events);
    this.phoneNetwork = (events) => virtualServer(this, events);
  }

  async launch() {
    const run = (this.run = {});
    this.after = (ms, work) => this.room.clock.after(ms, () => this.run === run && work());
    this.isOn = true;
    await super.launch();
    const { laptops } = this.app;
    const deliver = laptops.deliverErasure.bind(laptops);
    laptops.deliverErasure = (...args) => this.room.passUntilDone(deliver(...args));
    return this;
  }

  /** The phones' code is loaded when it is first wanted, which takes real time and none of the room's. */
  loadPhones() {
    return this.app.inviteStaff(null).catch(() => {});
  }

  /** As a flat battery would. */
  async die() {
    if (!this.isOn) return;
    await this.idle();
    [this.run, this.isOn, this.server] = [null, false, null];
    await this.app.laptops.stop();
    this.app.laptops.stopLooking();
    this.stop();
  }

  /** Until whatever it is doing on its disk is done. */
  async idle() {
    const { exclusively, backups, databaseFile } = this.app;
    if (exclusively.activeCount + exclusively.pendingCount > 0) {
      await exclusively(() => {});
      await databaseFile.erasures.finish();
    }
    await backups.idle();
  }

  get state() {
    return this.app.writer.evening ?? this.app.writer.liveEvening ?? this.app.writer.closed;
  }

  get id() {
    return this.state.ownLaptop.id;
  }

  get line() {
    return this.view.linkLine?.words;
  }

  request(type, fields) {
    const request = super.request(type, fields);
    return request.id ? { ...request, id: this.world.newId() } : request;
  }

  /** A command may wait for another laptop, and the room's time passes meanwhile. */
  send(type, ...rest) {
    const reply = super.send(type, ...rest);
    return COMMANDS.includes(type) ? this.room.passUntilDone(reply) : reply;
  }

  async does(type, ...rest) {
    const reply = await this.send(type, ...rest);
    assert.ok(reply.ok, `${type}: ${reply.refusal?.message}`);
    return reply.value;
  }

  async refusal(...request) {
    return (await this.send(...request)).refusal;
  }

  guest(name) {
    return this.totals(this.state.id).find((each) => each.name === name);
  }

  /** The name that a file is offered under, and what is saved in it. */
  async saved(type, fields, pin) {
    this.chosen = join(this.folder, '..', 'saved');
    await this.does(type, { evening: this.state?.id, ...fields }, pin);
    return { name: this.suggested, bytes: readFileSync(this.chosen) };
  }
}

const COMMANDS = commandSchema.options.map(({ shape }) => shape.type.value);

export class VirtualRoom {
  laptops = [];
  clock = new Clock();

  constructor(folder, seed = 1, { isFaulty = false } = {}) {
    Object.assign(this, { folder, seed });
    this.network = Object.assign(new FaultyNetwork(this.clock, seededDice(seed)), { isFaulty });
    this.clock.whenIdle = async () => {
      for (const laptop of this.laptops) if (laptop.isOn) await laptop.idle();
    };
  }

  async laptop(scene) {
    const laptop = new RoomLaptop(this, this.laptops.length);
    this.laptops.push(laptop);
    return (scene ? laptop.prepare(scene) : laptop).launch();
  }

  async hub(scene) {
    const hub = await this.laptop(scene);
    await hub.does('more-laptops', { on: true });
    await this.pass(1000);
    return hub;
  }

  async join(hub, job = 'table', joiner = undefined, pin = undefined) {
    const laptop = joiner ?? (await this.laptop());
    await laptop.does('join-evening', { address: hub.address, code: '12345678', job }, pin);
    await this.pass();
    return laptop;
  }

  /** By default, for long enough that all who can hear each other are level, and know it. */
  pass(ms = 9000) {
    return this.clock.pass(ms, () => false);
  }

  async passUntilDone(promise) {
    let isDone = false;
    void promise.finally(() => (isDone = true)).catch(() => {});
    for (;;) {
      for (let turn = 0; turn < 20 && !isDone; turn++) await null;
      if (isDone) return promise;
      await this.pass(10);
    }
  }

  /** These then hear only each other. */
  cutOff(...laptops) {
    const island = 1 + Math.max(0, ...this.network.islands.filter(Boolean));
    for (const { place } of laptops) this.network.islands[place] = island;
  }

  heal() {
    this.network.islands = [];
    return this.pass();
  }

  async close() {
    for (const laptop of this.laptops) await laptop.die();
  }
}
