// A simulated laptop with the app's own link. Its model is told of commands wherever they are carried out.
import assert from 'node:assert/strict';
import { Link } from '../../electron/app/laptops/link.ts';
import { DECLARATIONS, requireAllowed } from '../../electron/app/permissions.ts';
import { parse } from '../../electron/contract/fields.ts';
import { refusalFrom, replyWith } from '../../electron/contract/refusal.ts';
import { commandSchema } from '../../electron/contract/requests.ts';
import { ownRole } from '../../electron/core/evening.ts';
import { FEATURES } from '../../electron/evening/features.ts';
import { guestsAtTable, HeldElsewhere } from '../../electron/features/laptops/holds.ts';
import { logLine } from '../../electron/storage/log.ts';
import { Casino } from '../support/casino.ts';
import { Laptop } from './laptop.ts';

export class LiveLaptop extends Laptop {
  isWaiting = false;

  constructor(place, casino, model, room) {
    super(casino, model, room);
    Object.assign(this, { place, room });
    this.#watch();
  }

  get state() {
    return this.casino.writer.evening;
  }

  get live() {
    return this.state.live;
  }

  get id() {
    return this.state.ownLaptop.id;
  }

  may(type) {
    return !this.live || DECLARATIONS[type].from.includes(ownRole(this.state));
  }

  /** What another laptop's records tell of is what that laptop's model was told. */
  #learn(records) {
    for (const { origin } of records)
      for (const event of this.room.events.get(origin.command) ?? [])
        if (!this.model.events.has(event.id)) this.model.events.set(event.id, event);
  }

  #watch() {
    const { writer } = this.casino;
    const apply = writer.apply.bind(writer);
    writer.apply = (command, options = {}) => {
      const evening = writer.evening;
      const { table } = evening;
      const purses = new Map(evening.guests.withRemoved().map((it) => [it.id, it.balances.purse]));
      const change = apply(command, options);
      if (!change) return change;
      this.link?.follow();
      if (command.type === 'add-records') this.#learn(command.records);
      if (command.type === 'follow-final') this.model.table.final = change.table.final !== null;
      // A round that outlasts the catching up is still the one that was dealt.
      const isCleared = change.table?.round === null && table?.seats.length > 0;
      if (command.type === 'follow-final' || (command.type === 'catch-up' && isCleared))
        Object.assign(this.model.table, { round: null, paid: null, cardsOut: false });
      if (command.type in this.counts) this.counts[command.type]++;
      if (FEATURES.isOwnCommand(command) || command.type === 'pass-holds') {
        this.room.onOwnCommand?.(this, command);
        return change;
      }

      const had = new Set(this.model.events.keys());
      this.room.onCommand?.(this, command);
      this.tellModel(command, this.room.offers.get(command.id));
      this.model.money.applied(command, evening?.ownLaptop.number, (id) =>
        purses.get(evening.guests.idOf(id)),
      );
      const made = [...this.model.events.values()].filter(({ id }) => !had.has(id));
      if (made.length > 0) this.room.events.set(command.id, made);
      this.counts.rounds += Number(command.type === 'deal');
      if (options.anyway) {
        const named = [
          ...(change.facts ?? []).flatMap((it) => [it.guest, it.donor, it.duplicate]),
          ...(change.movements ?? []).map((it) => it.guest),
        ];
        this.room.excuse([...named, ...guestsAtTable(writer.evening)]);
      }
      return change;
    };
    if (this.live) this.#link();
  }

  #link() {
    const { clock, network } = this.room;
    const fail = (line, fault) =>
      this.room.faults.push(`Laptop ${this.place}: ${logLine(line, fault)}`);
    this.link = new Link(this.casino.writer, this.state, {
      version: '1',
      log: { info() {}, warn: fail, error: fail },
      world: { ...this.casino.world, now: () => this.casino.world.clock },
      uptime: () => clock.now,
      laptopNetwork: (events) => network.start(this.place, events),
      after: (ms, work) => clock.after(ms, work),
      route: async (caller, command) =>
        replyWith(() => {
          requireAllowed(caller, command);
          return this.casino.writer.apply(command);
        }),
      choices: () => ({}),
      onChange() {},
      onSecond() {},
      onPhones() {},
      onClosed: () => fail('it closed'),
      greeting: () => ({ isErased: false }),
      events: { greet() {}, greeted: () => true },
    });
  }

  /** As the router does. It does not wait, so that other laptops act meanwhile. */
  send(raw, offered) {
    if (!this.may(raw.type)) return { ok: false };
    const { writer } = this.casino;
    this.room.offers.set(raw.id, offered);
    this.counts.commands++;
    const attempt = (anyway) => {
      writer.apply(parse(commandSchema, raw), { anyway });
      this.applied.push(raw);
      this.counts.applied++;
    };
    const refused = (error) => {
      assert.match(refusalFrom(error).refusal.message, /^\S.*\.$/, 'a refusal is a sentence');
      this.counts.refused++;
    };
    const fetch = async (held) => {
      const began = this.room.clock.now;
      const isGone = () => writer !== this.casino.writer || this.isClosed;
      try {
        await this.link.holds.carryOut(
          parse(commandSchema, raw),
          held,
          () => isGone() || attempt(),
        );
        this.counts.fetched++;
      } catch (error) {
        assert.ok(
          this.room.clock.now - began < 1000,
          'a dealer waited a second for another laptop',
        );
        if (isGone() || error.code !== 'out-of-reach' || !this.room.isReckless)
          return refused(error);
        attempt(true);
        this.counts.anyway++;
      }
    };
    try {
      attempt();
      return { ok: true };
    } catch (error) {
      if (!(error instanceof HeldElsewhere)) refused(error);
      else {
        this.isWaiting = true;
        fetch(error)
          .catch(refused)
          .catch((fault) => this.room.faults.push(fault.stack))
          .finally(() => (this.isWaiting = false));
      }
      return { ok: false };
    }
  }

  deal(commands) {
    for (let sent = 0; sent < commands && !this.isWaiting; sent++) this.send(this.nextCommand());
  }

  restart() {
    const { world } = this.casino;
    void this.link?.stop();
    this.check();
    this.casino.store.close();
    this.casino = new Casino({ file: this.file, world });
    this.link = null;
    this.#watch();
    this.check();
    this.counts.restarts++;
  }

  close() {
    this.isClosed = true;
    void this.link?.stop();
    super.close();
  }
}
