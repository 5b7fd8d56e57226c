// Whole apps without their windows, joined by the real network in this one process.
import { expect, onTestFinished, vi } from 'vitest';
import { HeadlessApp } from './headless-app.ts';
import { keepToLoopback, realNetwork } from './network.ts';
import { scratchHost } from './scratch-host.ts';

export const until = (look) => expect.poll(look, { timeout: 30_000, interval: 20 });

class LiveApp extends HeadlessApp {
  async does(type, fields, pin, anyway) {
    const reply = await this.send(type, fields, pin, anyway);
    expect(reply, type).toMatchObject({ ok: true });
    return reply.value;
  }

  async refusal(...request) {
    return (await this.send(...request)).refusal;
  }

  guest(name) {
    return this.totals(this.evening.id).find((each) => each.name === name);
  }

  seat(box, name, anyway) {
    return this.send('seat', { box, guest: this.guest(name).id }, undefined, anyway);
  }

  get id() {
    return (this.app.writer.evening ?? this.app.writer.liveEvening).ownLaptop.id;
  }

  async code() {
    return (await this.ask('laptops')).code.digits;
  }

  /** As a flat battery would. */
  async die() {
    this.stop();
    await this.app.laptops.stop();
    this.app.laptops.stopLooking();
  }
}

export async function laptop(scene) {
  const host = Object.assign(scratchHost(LiveApp), realNetwork);
  host.address = await keepToLoopback(host.folder);
  onTestFinished(() => host.die());
  return (scene ? host.prepare(scene) : host).launch();
}

export async function hubWith(scene) {
  const hub = await laptop(scene);
  await hub.does('more-laptops', { on: true });
  await until(async () => (await hub.ask('laptops')).address).toBe(hub.address);
  return hub;
}

/** Until each has all that the others have, and is heard by them. */
export const level = (...hosts) =>
  vi.waitFor(
    () => {
      const [first, ...rest] = hosts.map(({ app }) => app.laptops.link.log.counts);
      for (const counts of rest) expect(counts).toEqual(first);
      for (const { app } of hosts) {
        const evening = app.writer.liveEvening;
        expect([app.laptops.link.isLinked, evening.live.restored]).toEqual([true, false]);
        expect([...app.writer.store.updates.unsent(evening.id)]).toEqual([]);
        expect(Object.keys(evening.live.addresses)).toEqual(
          expect.arrayContaining(hosts.map(({ id }) => id)),
        );
      }
    },
    { timeout: 30_000, interval: 10 },
  );

export async function joined(hub, job = 'table', host = undefined) {
  const joiner = host ?? (await laptop());
  await joiner.does('join-evening', { address: hub.address, code: await hub.code(), job });
  await level(hub, joiner);
  return joiner;
}
