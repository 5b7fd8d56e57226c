// Staff devices and the whole app, through the real server on loopback.
import { expect, onTestFinished, test, vi } from 'vitest';
import { PhoneServer } from '../../../electron/network/phones/phone-server.ts';
import { builtPages } from '../../support/built-pages.ts';
import { scratchFolder } from '../../support/folder.ts';
import { raising } from '../../support/fundraiser.ts';
import { HeadlessApp } from '../../support/headless-app.ts';
import { keepToLoopback, listensOn } from '../../support/network.ts';
import { staffSocket } from '../../support/staff-socket.ts';

const until = (look) => vi.waitFor(look, { timeout: 30_000, interval: 10 });
const NO_KEY = { ok: false, why: 'unknown-code' };

async function serving() {
  const host = new HeadlessApp(scratchFolder());
  host.phoneNetwork = (events) => new PhoneServer(builtPages(), events);
  await keepToLoopback(host.folder);
  const guests = [{ name: 'Ada Okafor', team: null }];
  host.prepare((casino) => raising(casino.open().send('import-guests', { guests })));
  await host.launch();
  onTestFinished(() => host.app.close());
  host.connect = () => {
    const device = staffSocket(host.address);
    onTestFinished(device.close);
    return device;
  };
  host.invite = async (job) => {
    await host.send('invite-staff', { job });
    await until(async () =>
      expect((host.address = (await host.ask('staff')).address)).toBeTruthy(),
    );
    return (await host.ask('staff')).invitation.code;
  };
  return host;
}

async function searchAndDonate(sam) {
  const [{ id: guest }] = (await sam.send({ type: 'staff-search', text: 'oka' })).value.guests;
  expect(await sam.enter('check-in', { guests: [guest] })).toMatchObject({ ok: true });
  const { packages, currency } = sam.view.cashier.cause;
  const given = { guest, ...packages[0], currency: currency.code, way: 'cash' };
  expect(await sam.enter('donate', given)).toMatchObject({ ok: true });
  return given;
}

test('a volunteer scans a code, checks a guest in and takes a donation, until the key is ended', async () => {
  const host = await serving();
  const code = await host.invite('desk');
  const sam = host.connect();
  expect(await sam.join(code, 'Sam')).toMatchObject({ ok: true });
  expect(sam.view).toMatchObject({ volunteer: 'Sam', job: 'desk', door: { here: 0, total: 1 } });
  const { amount } = await searchAndDonate(sam);
  expect(sam.view).toMatchObject({ door: { here: 1 }, cashier: { cashBox: { cash: amount } } });
  expect(await host.ask('cashing-up')).toContainEqual(
    expect.objectContaining({ volunteer: 'Sam', cash: amount }),
  );
  const again = host.connect();
  expect(await again.arrive(sam.key)).toMatchObject({ ok: true });
  expect(again.view).toEqual(sam.view);

  // Another device keeps the server listening.
  await host.connect().join(await host.invite('door'), 'Kim');
  const ended = sam.next('view');
  await host.send('end-key', { device: sam.view.id });
  expect(await ended).toBeNull();
  expect(await sam.send({ type: 'staff-search', text: 'oka' })).toEqual(NO_KEY);
  const late = host.connect();
  expect([await late.arrive(sam.key), late.view]).toEqual([NO_KEY, null]);
});

test('a recording of the traffic holds no key, code or name', async () => {
  const host = await serving();
  const code = await host.invite('desk');
  const sam = host.connect();
  const recording = [];
  for (const event of ['packet', 'packetCreate'])
    sam.socket.io.engine.on(event, ({ data }) => recording.push(String(data)));
  await sam.join(code, 'Samantha');
  await searchAndDonate(sam);
  expect(recording.length).toBeGreaterThan(12);
  for (const secret of [sam.key, code, 'Samantha', 'Okafor', 'Hospice', 'staff-search'])
    expect(recording.join()).not.toContain(secret);
});

test('the port is closed once the last key has been ended', async () => {
  const host = await serving();
  const code = await host.invite('door');
  const sam = host.connect();
  await sam.join(code, 'Sam');
  const ended = sam.next('view');
  await host.send('end-key', { device: sam.view.id });
  expect(await ended).toBeNull();
  host.clock += 10_000;
  await until(async () => expect(await listensOn(new URL(host.address).port)).toBe(false));
});
