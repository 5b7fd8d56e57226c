import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { PIN_FILE } from '../../../electron/app/host-pin.ts';
import { DEFAULT_SETTINGS } from '../../../electron/features/settings/defaults.ts';
import { backUp, roomWith, spareFrom, wholeHand } from '../../support/crossings.ts';

const PIN = '2468';
const adjusts = (laptop, pin) =>
  laptop.send(
    'adjust',
    { guest: laptop.guest('Ada').id, way: 'give', amount: 5, reason: 'Why not' },
    pin,
  );
const isGuarded = async (laptop) => (await adjusts(laptop)).refusal?.code === 'pin-needed';

async function guardedRoom(...jobs) {
  const [room, hub, ...others] = await roomWith(...jobs);
  await hub.does('set-pin', { newPin: PIN });
  await room.pass();
  return [room, hub, ...others];
}

async function forget(laptop) {
  await laptop.die();
  rmSync(join(laptop.folder, PIN_FILE));
  await laptop.launch();
}

test('after the close, a screen exports nothing and a desk needs the PIN, even after a restart', async () => {
  const [room, hub, screen, desk] = await guardedRoom('screen', 'desk');
  const { id: evening } = hub.evening;
  await hub.does('close-session', {}, PIN);
  await room.pass();
  await room.close();
  for (const laptop of [screen, desk]) await laptop.launch();
  for (const [type, fields] of [['export-donations'], ['donations', { limit: 9 }]]) {
    expect((await screen.refusal(type, { evening, ...fields }, PIN)).code).toBe('not-allowed');
    expect((await desk.refusal(type, { evening, ...fields })).code).toBe('pin-needed');
  }
  expect((await screen.refusal('reopen-session', { evening, takeOver: true })).code).toBe(
    'pin-needed',
  );
  await desk.saved('export-donations', {}, PIN);
  // It is the evening's, and not the laptop's.
  await desk.does('start-session', { settings: DEFAULT_SETTINGS });
  expect(desk.view.pin.set).toBe(false);
});

test('it guards a spare that is restored from a backup, and a table that is opened from a file', async () => {
  const [room, hub, table] = await guardedRoom('table');
  const spare = await spareFrom(room, await backUp(table, PIN));
  const byFile = await room.laptop();
  await byFile.does('open-evening', {
    bytes: new Uint8Array((await hub.saved('save-evening', {}, PIN)).bytes),
    table: 9,
  });
  for (const laptop of [spare, byFile]) {
    expect(await isGuarded(laptop)).toBe(true);
    expect((await laptop.refusal('set-pin', { newPin: '1111' }, PIN)).message).toMatch(
      'The PIN is set on the',
    );
  }
});

test('only the hub sets it, and a laptop that has taken over does not make it its own', async () => {
  const [room, hub, table] = await roomWith('table');
  expect((await table.refusal('set-pin', { newPin: '1111' })).message).toBe(
    'The PIN is set on the hub, which is Blackjack 1.',
  );
  await table.does('take-over');
  await table.does('set-pin', { newPin: '1111' });
  await room.pass();
  expect([await isGuarded(hub), (await adjusts(hub, '1111')).ok]).toEqual([true, true]);
  await table.does('close-session', {}, '1111');
  await room.pass();
  expect([hub.view.pin.set, table.view.pin.set]).toEqual([false, false]);
});

test('a change, the guard on chips and a removal all reach every laptop', async () => {
  const [room, hub, desk] = await guardedRoom('desk');
  await hub.does('set-pin', { newPin: '1357' }, PIN);
  await hub.does('guard-chips', { guarded: true }, '1357');
  await room.pass();
  expect([(await adjusts(desk, PIN)).refusal.code, desk.view.pin.guardsChips]).toEqual([
    'wrong-pin',
    true,
  ]);
  await hub.does('remove-pin', {}, '1357');
  await room.pass();
  expect(await isGuarded(desk)).toBe(false);
});

test('the cure for a forgotten PIN, at the hub, holds for every laptop and for any that joins', async () => {
  const [room, hub, table] = await guardedRoom('table');
  await forget(hub);
  await room.pass();
  const desk = await room.join(hub, 'desk');
  expect([hub, table, desk].map(({ view }) => view.pin.set)).toEqual([false, false, false]);
});

test('with the hub dead, the cure lets another laptop take over, which then clears it for the rest', async () => {
  const [room, hub, table, desk] = await guardedRoom('table', 'desk');
  await hub.die();
  await forget(table);
  await room.pass();
  expect([table.view.pin.set, desk.view.pin.set]).toEqual([false, true]);
  await table.does('take-over');
  await room.pass();
  expect(desk.view.pin.set).toBe(false);
});

test('a restore at the hub does not bring an old PIN back', async () => {
  const [room, hub, desk] = await guardedRoom('desk');
  const { backup } = await backUp(hub, PIN);
  await hub.does('set-pin', { newPin: '1357' }, PIN);
  await hub.does('restore', { backup }, '1357');
  await room.pass();
  expect([(await adjusts(hub, '1357')).ok, (await adjusts(desk, '1357')).ok]).toEqual([true, true]);
});

test('a table needs it to void a round once the hub has given an award, until its next deal', async () => {
  const [room, hub, table] = await guardedRoom('table');
  await wholeHand(table, 'Ada', 500, 'win');
  await room.pass();
  await hub.does('give-award', { kind: 'biggest-win' }, PIN);
  await room.pass();
  expect((await table.refusal('void-round')).code).toBe('pin-needed');
  await wholeHand(table, 'Ada', 100, 'win');
  await table.does('void-round');
});
