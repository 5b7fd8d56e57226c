import { readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { PIN_FILE } from '../../electron/app/host-pin.ts';
import { midHand } from '../support/mid-hand.ts';

const PIN = '90210734';

async function guarded() {
  const host = await midHand();
  await host.send('stand');
  await host.send('back-up-now');
  await host.send('set-pin', { newPin: PIN });
  host.adjust = (pin) =>
    host.send('adjust', { guest: host.ada.id, way: 'give', amount: 1, reason: 'Why not' }, pin);
  return host;
}

test(
  'each of the host’s duties needs it every time, and dealing does not',
  { tags: ['slow'] },
  async () => {
    const host = await guarded();
    const { id: evening, settings } = host.evening;
    const [{ name: backup }] = await host.backups();
    const guest = host.ada.id;
    expect((await host.send('top-up', { guest, amount: 5 }, PIN)).ok).toBe(true);
    await host.send('lock');

    for (const duty of [
      host.adjust,
      (pin) => host.send('change-settings', { settings }, pin),
      (pin) => host.send('take-back-top-up', { guest, amount: 5 }, pin),
      (pin) => host.send('back-up-now', {}, pin),
      (pin) => host.send('restore', { backup }, pin),
      (pin) => host.send('choose-second-folder', {}, pin),
      (pin) => host.send('guard-chips', { guarded: false }, pin),
      (pin) => host.send('set-pin', { newPin: PIN }, pin),
      (pin) => host.send('close-session', {}, pin),
      (pin) => host.send('reopen-session', { evening }, pin),
      (pin) => host.send('close-session', {}, pin),
      (pin) => host.send('delete-evening', { evening }, pin),
      (pin) => host.send('start-session', { settings }, pin),
      (pin) => host.send('remove-pin', {}, pin),
    ]) {
      const replies = [await duty(), await duty('0000'), await duty(PIN)];
      expect(replies.map(({ refusal }) => refusal?.code)).toEqual([
        'pin-needed',
        'wrong-pin',
        undefined,
      ]);
    }
    expect(host.view.pin.set).toBe(false);
  },
);

test('chips need it too, if the host wishes', async () => {
  const host = await guarded();
  await host.send('guard-chips', { guarded: true }, PIN);
  for (const command of [
    ['top-up', { guest: host.ada.id, amount: 5 }],
    ['add-guest', { name: 'Ben' }],
    ['seat-walk-in', { box: 2, name: 'Cy' }],
  ]) {
    expect([
      (await host.send(...command)).refusal?.code,
      (await host.send(...command, PIN)).ok,
    ]).toEqual(['pin-needed', true]);
    await host.send('lock');
  }
  expect((await host.send('same-bets')).ok).toBe(true);
});

test('five misses bring a wait that doubles, holds even for the right PIN, and outlasts a restart', async () => {
  const host = await guarded();
  for (let miss = 0; miss < 4; miss++)
    expect((await host.adjust('1111')).refusal.code).toBe('wrong-pin');
  expect((await host.adjust('1111')).refusal.message).toBe(
    'Too many wrong PINs. Try again in 30 seconds.',
  );
  host.clock += 29_000;
  await host.stop().launch();
  expect((await host.adjust(PIN)).refusal.message).toMatch('in 1 second.');
  expect((await host.send('same-bets')).ok).toBe(true);

  host.clock += 1000;
  expect((await host.adjust('1111')).refusal.message).toMatch('in 60 seconds');
  // A flat battery sets the clock back years. That must not lock the host out for years.
  host.clock = 0;
  expect((await host.adjust(PIN)).refusal.message).toMatch('in 60 seconds');
  host.clock += 60_000;
  expect([(await host.adjust(PIN)).ok, (await host.adjust('1111')).refusal.code]).toEqual([
    true,
    'wrong-pin',
  ]);
});

test('it is written nowhere, and is salted', async () => {
  const host = await guarded();
  const stored = () => readFileSync(join(host.folder, PIN_FILE), 'utf8');
  const first = stored();
  await host.adjust(PIN);
  await host.adjust(`${PIN}1`);
  await host.send('set-pin', { newPin: PIN }, PIN);
  expect(JSON.parse(stored()).hash).not.toBe(JSON.parse(first).hash);
  const everything = [
    stored(),
    ...host.logged,
    readFileSync(host.file),
    readFileSync(`${host.file}-wal`),
  ];
  expect(everything.join()).not.toContain(PIN);
});

test('a garbled PIN file admits nobody; deleting it, as the manual says, loses nothing', async () => {
  const host = await guarded();
  writeFileSync(join(host.folder, PIN_FILE), '{}');
  await host.stop().launch();
  expect((await host.adjust()).refusal.code).toBe('locked-out');
  rmSync(join(host.folder, PIN_FILE));
  await host.stop().launch();
  expect([(await host.adjust()).ok, host.ada.chips]).toEqual([true, 1101]);
});

test.each(['123', '12a4', '1'.repeat(13), 1234])('%j is no PIN', async (newPin) => {
  expect((await (await guarded()).send('set-pin', { newPin }, PIN)).refusal.message).toBe(
    'A PIN is 4 to 12 digits.',
  );
});

test('a top-up needs it until the host says otherwise, and a new PIN keeps that choice', async () => {
  const host = await guarded();
  const topUp = async () =>
    (await host.send('top-up', { guest: host.ada.id, amount: 5 })).refusal?.code;
  expect([await topUp(), (await host.send('add-guest', { name: 'Wen' })).ok]).toEqual([
    'pin-needed',
    true,
  ]);
  await host.send('guard-chips', { guarded: false, trustsTopUps: true }, PIN);
  await host.send('set-pin', { newPin: '1357' }, PIN);
  expect(await topUp()).toBeUndefined();
  await host.send('guard-chips', { guarded: false }, '1357');
  expect(await topUp()).toBe('pin-needed');
});
