// Volunteers' phones, far busier than in any room: each looks a guest up and makes an entry every two seconds or so.
import assert from 'node:assert/strict';
import { setTimeout as after } from 'node:timers/promises';
import { workerData } from 'node:worker_threads';
import { serve } from '../../electron/workers/rpc.ts';
import { seededDice } from '../support/dice.ts';
import { staffSocket } from '../support/staff-socket.ts';
import { now } from './figures.ts';

const dice = seededDice(11);
const waits = { searches: [], entries: [] };
let working = [];
let isStopping = false;

/** A wait is counted from when the tap was due, so that a busy thread cannot hide one. */
async function tapAfter(ms, kind, send) {
  const due = now() + ms;
  await after(ms);
  const reply = await send();
  assert.ok(reply.ok, JSON.stringify(reply));
  waits[kind].push(now() - due);
  return reply.value;
}

function entryFor({ job }, guest) {
  if (job === 'door') return ['check-in', { guests: [guest] }];
  if (job === 'croupier') return ['chips-in', { guest, amount: 50 }];
  return dice(2) === 0
    ? ['top-up', { guest, amount: 500 }]
    : ['donate', { guest, amount: 1000, chips: 1000, tickets: 0, currency: 'GBP', way: 'cash' }];
}

async function work(device, names) {
  while (!isStopping) {
    const name = names[dice(names.length)];
    // One search in ten ends in a slip of the thumb, which finds only near misses.
    const texts = [1, 2, 3].map((letters) => name.slice(0, letters));
    if (dice(10) === 0) texts.push(`${name.slice(0, 3)}q${name.slice(4)}`);
    let guest;
    for (const text of texts) {
      const found = await tapAfter(150 + dice(200), 'searches', () =>
        device.send({ type: 'staff-search', text }),
      );
      guest = found.guests[0]?.id ?? guest;
    }
    await tapAfter(500 + dice(1500), 'entries', () =>
      device.enter(...entryFor(device.view, guest)),
    );
  }
}

serve({
  async start(keys, names) {
    const devices = keys.map(() => staffSocket(workerData.address));
    for (const [at, device] of devices.entries()) assert.ok((await device.arrive(keys[at])).ok);
    working = Promise.all(devices.map((device) => work(device, names)));
    // A failure is thrown by `stop`, from where the app is still cleared away.
    working.catch(() => undefined);
  },
  async stop() {
    isStopping = true;
    await working;
    return waits;
  },
});
