// More laptops, switched on late in an evening of ten times the usual size. Each laptop is a whole app but for its
// windows. Both are on this one thread, which counts against joining.
import assert from 'node:assert/strict';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { monitorEventLoopDelay } from 'node:perf_hooks';
import { setTimeout as after } from 'node:timers/promises';
import { voteKeyOf } from '../../electron/features/crowd/points.ts';
import { replayRound } from '../../electron/features/table/dealt-round.ts';
import { openDatabase, useAndClose } from '../../electron/storage/database.ts';
import { Casino } from '../support/casino.ts';
import { HeadlessApp } from '../support/headless-app.ts';
import { keepToLoopback, noPhones, realNetwork } from '../support/network.ts';
import { behindPoorWifi } from '../support/slow-link.ts';
import { atMost, timed, timesAtMost, until } from './figures.ts';

const USUAL = { guests: 120, rounds: 150, donations: 200, phones: 50 };

function playRound({ writer }, send, round, players) {
  for (let box = 1; box <= 7; box++) send('set-bet', { box, amount: 25 });
  const press = (type) => send(type, { turn: writer.evening.table.turn });
  press('deal');
  const roundId = writer.evening.table.round.id;
  const facts = [
    {
      kind: 'backs',
      roundId,
      backs: players.map((player, at) => [player, 1 + ((at + round) % 7)]),
    },
  ];
  for (let move = 0; !writer.evening.table.round.results; move++) {
    const { round: inPlay } = writer.evening.table;
    if (replayRound(inPlay).awaits.kind === 'insurance') press('close-insurance');
    else {
      const right = players.filter((_, at) => (at + move + round) % 3 === 0);
      facts.push({ kind: 'votes', roundId, key: voteKeyOf(inPlay.inputs), best: 'stand', right });
      press('stand');
    }
  }
  for (const fact of facts) writer.applyOwn({ type: 'record-crowd', facts: [fact] });
}

/** The database of a fundraiser with guests' phones, at so many times the usual size. */
function fundraiserOf(times) {
  const size = Object.fromEntries(
    Object.entries(USUAL).map(([name, count]) => [name, times * count]),
  );
  const casino = new Casino().open({ startingChips: 100_000, turnHands: 5 });
  const send = (type, fields) => casino.writer.apply({ id: casino.world.newId(), type, ...fields });
  const listed = Array.from({ length: size.guests }, (_, at) => ({
    name: `Guest${at} Surname${7 * at}`,
    team: `T${at % (size.guests / 10)}`,
  }));
  casino.send('import-guests', { guests: listed });
  const guests = casino.writer.evening.guests.all().map(({ id }) => id);
  send('check-in', { guests });
  casino.send('raise-money', { title: 'Hospice', currency: 'GBP', rankBy: 'gain' });
  const gift = {
    amount: 1000,
    chips: 1000,
    tickets: 1,
    currency: 'GBP',
    named: true,
    note: 'Gift aid',
  };
  for (let at = 0; at < size.donations; at++)
    send('donate', {
      ...gift,
      guest: guests[at % size.guests],
      way: ['cash', 'card', 'pledge'][at % 3],
    });
  send('change-phones', { phones: { mode: 'points' } });
  casino.writer.applyOwn({ type: 'give-codes' });
  for (let round = 0; round < size.rounds; round++) {
    for (let box = 1; box <= 7 && round % 5 === 0; box++) {
      if (round > 0) send('unseat', { box });
      send('seat', { box, guest: guests[((round / 5) * 7 + box) % size.guests] });
    }
    playRound(casino, send, round, guests.slice(0, size.phones));
  }
  return casino.database.serialize();
}

class Room {
  folder = mkdtempSync(join(tmpdir(), 'seven-boxes-bench-'));
  #laptops = [];

  async laptop(database) {
    const host = Object.assign(
      new HeadlessApp(mkdtempSync(join(this.folder, 'laptop-'))),
      realNetwork,
      { phoneNetwork: noPhones },
    );
    if (database) writeFileSync(host.file, database);
    host.address = await keepToLoopback(host.folder);
    this.#laptops.push(host);
    return host.launch();
  }

  async [Symbol.asyncDispose]() {
    for (const { app } of this.#laptops) await app.close();
    rmSync(this.folder, { recursive: true });
  }
}

async function does(host, ...request) {
  assert.equal((await host.send(...request)).refusal, undefined);
}

/** Until the phones' points have been added up, or whatever else is done a little at a time. */
async function atRest() {
  for (let use = 1; use > 0.1;) {
    const before = performance.eventLoopUtilization();
    await after(300);
    use = performance.eventLoopUtilization(before).utilization;
  }
}

async function switchOn(hub) {
  await does(hub, 'more-laptops', { on: true });
  await until(async () => hub.app.laptops.link.isLinked && (await hub.ask('laptops')).address);
}

async function joinAt(address, hub, desk) {
  await does(hub, 'show-code');
  await does(desk, 'join-evening', {
    address,
    code: (await hub.ask('laptops')).code.digits,
    job: 'desk',
  });
  await until(() => !desk.app.writer.evening.live.restored, 600_000);
  assert.deepEqual(desk.totals(desk.evening.id), hub.totals(hub.evening.id));
}

/** With its log folded in. */
function megabytesOf({ file }) {
  return useAndClose(openDatabase(file), (database) => database.serialize().length / 1e6);
}

export async function largeEvening() {
  await using room = new Room();
  const hub = await room.laptop(fundraiserOf(10));
  await hub.app.backups.idle();
  await atRest();
  hub.chosen = join(room.folder, 'evening.sevenboxes');
  await does(hub, 'save-evening', { evening: hub.evening.id });
  const [spare, desk, far] = [await room.laptop(), await room.laptop(), await room.laptop()];
  const opening = await timed(() =>
    does(spare, 'open-evening', { bytes: new Uint8Array(readFileSync(hub.chosen)) }),
  );
  const alone = megabytesOf(hub);
  await spare.app.close();
  await atRest();

  const held = monitorEventLoopDelay({ resolution: 1 });
  held.enable();
  await switchOn(hub);
  await atRest();
  held.disable();
  const joining = await timed(() => joinAt(hub.address, hub, desk));
  const live = megabytesOf(hub);

  const link = await behindPoorWifi(hub);
  const slowly = await timed(() => joinAt(link.address, hub, far)).finally(() => link.close());
  const megabytes = link.carried.bytes / 1e6;
  const took = `${megabytes.toFixed(1)} MB in ${(slowly / 1000).toFixed(0)} s`;
  return [
    timesAtMost(3, 'joining a large evening, to opening its file', joining, opening, 'ms'),
    atMost(200, held.max / 1e6, 'the longest that switching laptops on holds a press, ms'),
    timesAtMost(1.2, 'its database when live, to when not', live, alone, 'MB'),
    atMost(
      1,
      link.carried.longConnections,
      `connections to join it through 1 Mbit/s and 200 ms (${took})`,
    ),
  ];
}
