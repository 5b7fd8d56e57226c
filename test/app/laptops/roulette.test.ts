// Roulette on whole apps, with their own clocks, among other laptops.
import { expect, test } from 'vitest';
import { SPIN_MS } from '../../../electron/contract/roulette/views.ts';
import { POCKETS } from '../../../electron/games/roulette/wheel.ts';
import { alone, idsOf, roomWith } from '../../support/crossings.ts';

async function spinAt(laptop, name, pocket = '17') {
  await laptop.does('change-settings', { settings: { roulette: true } });
  await laptop.does('change-game', { game: 'roulette' });
  await laptop.does('seat', { box: 1, guest: laptop.guest(name).id });
  await laptop.does('place-chip', { box: 1, on: 'odd', value: 100 });
  laptop.world.randomBelow = () => POCKETS['single-zero'].indexOf(pocket);
  await laptop.does('deal');
}

const chipsAt = (name, ...laptops) => laptops.map((laptop) => laptop.guest(name).finalChips);

test('a laptop that is killed in mid-spin opens on the same number, and pays it', async () => {
  const [room, laptop] = await alone();
  await spinAt(laptop, 'Ada');
  await room.pass(SPIN_MS / 2);
  await laptop.die();
  laptop.world.randomBelow = () => 0;
  await laptop.launch();
  await room.pass(SPIN_MS + 5000);
  expect(laptop.evening.roulette.spin.pocket).toBe('17');
  expect(chipsAt('Ada', laptop)).toEqual([1100]);
});

test('a joined table spins with no phones while the hub’s records arrive', async () => {
  const [room, hub, table] = await roomWith('table');
  await hub.does('change-phones', { phones: { mode: 'chips' } });
  await spinAt(table, 'Ada');
  await table.does('deal-itself', { on: true });
  await hub.does('change-settings', { settings: { title: 'The Gala' } });
  await hub.does('top-up', { guest: idsOf(hub, 'Ada')[0], amount: 5 });
  await room.pass(SPIN_MS + 5000);
  expect(table.evening.roulette).toMatchObject({ dealsItself: true, spin: { pocket: '17' } });
  expect(chipsAt('Ada', hub, table)).toEqual([1105, 1105]);
});

test.each([
  ['off', 1100],
  ['chips', 1000],
])('with phones %s, a take-over in mid-spin leaves %i chips everywhere', async (mode, chips) => {
  const [room, hub, table] = await roomWith('table');
  await hub.does('change-phones', { phones: { mode } });
  await spinAt(hub, 'Ada');
  await table.does('take-over');
  await room.pass(SPIN_MS + 5000);
  expect(chipsAt('Ada', hub, table)).toEqual([chips, chips]);
  expect(hub.state.guests.get(hub.guest('Ada').id).balances.felt).toBe(0);
});

test('a desk that loses the hub with a spin and no seats leaves no spin unfinished', async () => {
  const [room, hub, desk] = await roomWith('desk');
  await desk.does('take-over');
  await room.pass();
  await spinAt(desk, 'Ada');
  await desk.does('unseat', { box: 1 });
  await hub.does('take-over');
  await room.pass();
  expect(desk.state.table).toBeNull();
  expect(desk.app.writer.store.file(desk.state.id).rounds).toMatchObject([{ status: 'void' }]);
  expect(chipsAt('Ada', hub, desk)).toEqual([1000, 1000]);
});

test('a close at the hub leaves no stake on a table that is in mid-spin', async () => {
  const [room, hub, table] = await roomWith('table');
  await spinAt(table, 'Ada');
  await hub.does('close-session', {}, undefined, true);
  await room.pass(30_000);
  const [here, there] = chipsAt('Ada', hub, table);
  expect([here, table.state.guests.get(table.guest('Ada').id).balances.felt]).toEqual([there, 0]);
});
