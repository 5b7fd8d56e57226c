// Twelve laptops. The hub is the real app. The other eleven are whole apps but for their windows, each with
// its own database and connection, and all on this one thread.
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as after } from 'node:timers/promises';
import { v7 } from 'uuid';
import { covers } from '../../electron/evening/updates.ts';
import { Casino } from '../support/casino.ts';
import { HeadlessApp } from '../support/headless-app.ts';
import { freePort, keepToLoopback, realNetwork } from '../support/network.ts';
import { bareYjs } from './bare-yjs.ts';
import { Contender } from './contender.ts';
import { atMost, median, quantile, timesAtMost, until } from './figures.ts';
import { largeEvening } from './large-evening.ts';
import { becomeDevice, makeRecords, playRound, roomOf, updatesOf } from './live-room.ts';

const { version } = JSON.parse(readFileSync('package.json', 'utf8'));
const RECORDS = 500;
const RESULTS = 100;
const ROUNDS = 3;
/** Of an evening's records, those made in ten minutes if it lasts a hundred. */
const APART = 0.1;

async function measure(contender) {
  const presses = await contender.pressesIn(ROUNDS);
  return {
    press: median(presses),
    slowPress: quantile(presses, 0.95),
    memory: await contender.megabytes(),
  };
}

async function alone(database) {
  const casino = new Casino({ file: database });
  casino.writer.applyOwn({ type: 'end-live' });
  const contender = new Contender('alone', casino.database.serialize());
  try {
    await contender.launch();
    return await measure(contender);
  } finally {
    await contender.clearAway();
  }
}

/** In the hub's dealer's page. */
function noteResults() {
  window.dealer.watch((view) => {
    // The awards are asked for again whenever a result has been stored.
    const results = JSON.parse(view).revisions.awards;
    if (results !== window.results) Object.assign(window, { results, resultAt: Date.now() });
  });
}

async function together(databases, port, apart) {
  const [hub, folder] = [
    new Contender('hub', databases[0]),
    mkdtempSync(join(tmpdir(), 'seven-boxes-bench-')),
  ];
  const others = [];
  const countsOf = ({ app }) => app.laptops.link.log.counts;
  const hasSentAll = ({ writer }) =>
    [...writer.store.updates.unsent(writer.evening.id)].length === 0;
  const isLevel = () =>
    others.every(({ app }) => app.laptops.link) &&
    others.every(
      (one) =>
        one.app.laptops.link?.isLinked &&
        hasSentAll(one.app) &&
        others.every((other) => covers(countsOf(one), countsOf(other))),
    );
  const isHubLevel = async () =>
    (await hub.send({ type: 'warnings', about: 'rounds' })).every(({ cure }) => cure !== 'laptops');
  try {
    await keepToLoopback(hub.folder, port);
    becomeDevice(hub.folder, 0);
    await hub.launch();
    for (const [at, database] of databases.slice(1).entries()) {
      const host = Object.assign(
        new HeadlessApp(mkdtempSync(join(folder, 'laptop-'))),
        realNetwork,
        { version },
      );
      writeFileSync(host.file, database);
      becomeDevice(host.folder, at + 1);
      await keepToLoopback(host.folder);
      others.push(await host.launch());
    }
    await until(async () => isLevel() && (await isHubLevel()));

    // The room makes a record a second, which is more than twelve tables do.
    let turn = 0;
    const next = () => others[turn++ % others.length].app;
    const room = setInterval(() => {
      const app = next();
      if (turn % 3 === 0) playRound(app.writer);
      else
        app.writer.apply({
          type: 'top-up',
          id: v7(),
          guest: app.writer.evening.table.seats[0].guest,
          amount: 25,
        });
      app.publish();
    }, 1000);
    const pressed = await measure(hub).finally(() => clearInterval(room));

    await hub.dealer.run(noteResults);
    const times = [];
    for (let result = 0; result < RESULTS; result++) {
      await after(150);
      const app = next();
      const began = playRound(app.writer);
      app.publish();
      await until(isLevel);
      const stored = Date.now();
      await until(async () => (await hub.dealer.run(() => window.resultAt)) >= began);
      times.push(Math.max(stored, await hub.dealer.run(() => window.resultAt)) - began);
    }

    const network = await hub.networkProcess();
    async function healAfter(records) {
      process.kill(network, 'SIGSTOP');
      await until(() => others.every(({ app }) => !app.laptops.link.isLinked));
      for (const { app } of others) {
        makeRecords(app.writer, records);
        app.publish();
      }
      await after(1000);
      const start = performance.now();
      process.kill(network, 'SIGCONT');
      await until(async () => isLevel() && (await isHubLevel()));
      return performance.now() - start;
    }
    const heal = await healAfter(apart);
    const usualApart = APART * RECORDS;
    const usualHeal = apart === usualApart ? heal : await healAfter(usualApart);
    return { ...pressed, reach: quantile(times, 0.99), heal, usualHeal };
  } finally {
    for (const host of others) await host.stop().app.laptops.stop();
    await hub.clearAway();
    rmSync(folder, { recursive: true });
  }
}

async function figuresAt(records) {
  const port = await freePort();
  const databases = roomOf(records, `127.0.0.1:${port}`);
  const texts = updatesOf(new Casino({ file: databases[0] }));
  const apart = APART * records;
  const [single, live] = [await alone(databases[0]), await together(databases, port, apart)];
  return {
    ...live,
    single,
    added: live.memory - single.memory,
    bare: await bareYjs(texts, { results: RESULTS, apart }),
  };
}

export async function live() {
  const [usual, large] = [await figuresAt(RECORDS), await figuresAt(10 * RECORDS)];
  const ms = (figure) => `${figure.toFixed(0)} ms`;
  const slow = ({ slowPress, single }) => `p95 ${ms(slowPress)} against ${ms(single.slowPress)}`;
  const linear = (measure, field, unit) =>
    timesAtMost(
      10,
      `${measure} at ten times the records, to the usual`,
      large[field],
      usual[field],
      unit,
    );
  return [
    atMost(250, usual.reach, `a result reaches all, p99, ms; bare Yjs ${ms(usual.bare.reach)}`),
    atMost(
      3,
      usual.heal / 1000,
      `ten minutes’ partition heals, s; bare Yjs ${ms(usual.bare.heal)}`,
    ),
    timesAtMost(
      1.2,
      `median press, to one alone (${slow(usual)})`,
      usual.press,
      usual.single.press,
      'ms',
    ),
    atMost(200, usual.added, 'memory that the network adds to the hub, MB'),
    linear(`a result (bare Yjs ${ms(large.bare.reach)})`, 'reach', 'ms'),
    linear('healing, with as much missed,', 'usualHeal', 'ms'),
    linear(
      `healing, with ten times as much missed (bare Yjs ${ms(large.bare.heal)}),`,
      'heal',
      'ms',
    ),
    linear(`a press (alone ${ms(large.single.press)}; ${slow(large)})`, 'press', 'ms'),
    linear('memory added', 'added', 'MB'),
    ...(await largeEvening()),
  ];
}
