// A staff device's life at one laptop: its code, its key, the close, and the evening's file.
import { gunzipSync } from 'node:zlib';
import { describe, expect, test } from 'vitest';
import { alone, backUp, cashBoxesAt, gift, idsOf, poundsAt } from '../../support/crossings.ts';
import { hired, invitationTo, VirtualDevice } from '../../support/staff-room.ts';

const NO_KEY = { ok: false, why: 'unknown-code' };
const statesAt = async (hub) => (await hub.ask('staff')).devices.map(({ state }) => state);

describe('a job’s code', () => {
  const joinBy = async (hub, code, name = 'Sam') =>
    (await new VirtualDevice(hub.room).join(hub, code, name)).why ?? 'joined';

  test('is good for one device, which may ask twice', async () => {
    const [room, hub] = await alone();
    const [code, sam] = [await invitationTo(hub, 'door'), new VirtualDevice(room)];
    expect(await joinBy(hub, code, '')).toBe('name-needed');
    expect((await sam.join(hub, code.toLowerCase(), 'Sam')).ok).toBe(true);
    expect((await sam.join(hub, code, 'Sam')).ok).toBe(true);
    expect([await joinBy(hub, code), await statesAt(hub)]).toEqual([
      'wrong-invitation',
      ['connected'],
    ]);
  });

  test('is good for two minutes, ten wrong guesses, and until another is shown', async () => {
    const [room, hub] = await alone();
    const inTime = await invitationTo(hub, 'door');
    await room.pass(119_000);
    expect(await joinBy(hub, inTime)).toBe('joined');
    for (const end of [
      () => room.pass(120_000),
      () => invitationTo(hub, 'desk'),
      () => Promise.all(Array.from({ length: 10 }, () => joinBy(hub, 'WRONG'))),
    ]) {
      const code = await invitationTo(hub, 'door');
      await end();
      expect(await joinBy(hub, code)).toBe('wrong-invitation');
    }
  });

  test('admits nobody after the close', async () => {
    const [, hub] = await alone();
    const code = await invitationTo(hub, 'door');
    await hub.does('close-session');
    const reply = await new VirtualDevice(hub.room).join(hub, code, 'Sam');
    expect(reply.refusal.message).toBe('The evening has been closed.');
  });
});

test('an ended key gets nothing, on any connection, and its cash box stays', async () => {
  const [room, hub] = await alone();
  const [sam, kim] = [await hired(hub, 'desk'), await hired(hub, 'desk', 'Kim')];
  const id = await sam.does('donate', gift(10));
  await hub.does('end-key', { device: sam.view.id });
  sam.heard = [];
  await sam.send('staff-search', { text: 'Ada' });
  await sam.send('donate', gift(10));
  await sam.say({ type: 'outcome', id, attempt: 1 });
  await kim.does('check-in', { guests: idsOf(hub, 'Ada') });
  await room.pass();
  await sam.arrive();
  await sam.join(hub, await invitationTo(hub, 'desk'), 'Sam');
  expect(sam.heard.filter((each) => each !== null)).toEqual(Array(5).fill(NO_KEY));
  expect([sam.view, await statesAt(hub), await cashBoxesAt(hub)]).toEqual([
    null,
    ['ended', 'connected'],
    { Sam: 10 },
  ]);
});

test('nothing listens unless a code is shown, staff are at work or guests’ phones are on', async () => {
  const [room, hub] = await alone();
  const listens = async (ms) => (await room.pass(ms), Boolean(hub.server));
  expect(await listens()).toBe(false);
  await invitationTo(hub, 'door');
  expect([await listens(), await listens(120_000)]).toEqual([true, false]);
  const sam = await hired(hub, 'door');
  expect(await listens(130_000)).toBe(true);
  await hub.does('end-key', { device: sam.view.id });
  expect([await listens(), sam.view]).toEqual([false, null]);
});

test('staff go on after a restart, and an entry from before it counts once', async () => {
  const [room, hub] = await alone();
  const sam = await hired(hub, 'desk');
  const id = await sam.does('donate', gift(10));
  await hub.die();
  await hub.launch();
  await hub.loadPhones();
  await room.pass();
  expect([await statesAt(hub), (await sam.arrive()).ok]).toEqual([['cut-off'], true]);
  expect((await sam.say({ type: 'outcome', id, attempt: 1 })).value).toBe(true);
  await sam.does('donate', gift(10, { id }));
  expect(sam.view.cashier.cashBox.cash).toBe(1000);
});

test('a backup that is restored does not bring an ended key back', async () => {
  const [room, hub] = await alone();
  const [sam, kim] = [await hired(hub, 'desk'), await hired(hub, 'desk', 'Kim')];
  const { backup } = await backUp(hub);
  await hub.does('end-key', { device: sam.view.id });
  await hub.does('restore', { backup });
  await room.pass();
  expect([await sam.arrive(), (await kim.arrive()).ok]).toEqual([NO_KEY, true]);
});

test('practice means nothing to staff', async () => {
  const [room, hub] = await alone();
  const sam = await hired(hub, 'desk');
  await hub.does('start-practice');
  await room.pass();
  await sam.does('donate', gift(10));
  expect([(await sam.does('staff-search', { text: 'Ada' })).guests.length, poundsAt(hub)]).toEqual([
    1, 10,
  ]);
  await hub.does('leave-practice');
  expect(await cashBoxesAt(hub)).toEqual({ Sam: 10 });
});

test('clearing a trial keeps those who are at work, with empty cash boxes', async () => {
  const [room, hub] = await alone();
  const [sam, kim] = [await hired(hub, 'desk'), await hired(hub, 'desk', 'Kim')];
  await sam.does('donate', gift(10));
  await hub.does('end-key', { device: kim.view.id });
  await hub.does('clear-trial');
  await room.pass();
  expect([(await sam.arrive()).ok, await kim.arrive()]).toEqual([true, NO_KEY]);
  await sam.does('donate', gift(3));
  expect([await cashBoxesAt(hub), await statesAt(hub)]).toEqual([{ Sam: 3 }, ['connected']]);
});

describe('at the close', () => {
  async function closed(phones = {}) {
    const [room, hub] = await alone();
    await hub.does('change-phones', { phones });
    const [sam, kim] = [await hired(hub, 'desk'), await hired(hub, 'door', 'Kim')];
    await hired(hub, 'screen');
    const { id: evening } = hub.state;
    expect((await sam.say({ type: 'sign-off' })).refusal.code).toBe('wrong-moment');
    const entry = await sam.does('donate', gift(10));
    await hub.does('close-session');
    await room.pass();
    const missing = async () =>
      JSON.parse((await hub.saved('export', { evening, what: 'report' })).bytes).missing;
    return { room, hub, sam, kim, evening, entry, missing };
  }

  test('exports name each device until it has signed off or is written off', async () => {
    const { hub, sam, kim, evening, entry, missing } = await closed();
    expect([sam.view.state, await missing()]).toEqual([
      'closed',
      ['Sam (Cashier 2)', 'Kim (Door 3)'],
    ]);
    expect((await sam.refusal('donate', gift(5))).message).toBe('The evening has been closed.');
    expect((await sam.say({ type: 'outcome', id: entry, attempt: 1 })).value).toBe(true);
    await sam.say({ type: 'sign-off' });
    expect([sam.view.state, await missing()]).toEqual(['signed-off', ['Kim (Door 3)']]);
    await hub.does('end-key', { evening, device: kim.view.id });
    expect([await missing(), await hub.ask('missing-laptops', { evening })]).toEqual([[], []]);
  });

  test('the last device is waited for, and hears that it has signed off', async () => {
    const { room, hub, sam, kim } = await closed();
    await sam.say({ type: 'sign-off' });
    await room.pass(6 * 60_000);
    expect([(await kim.say({ type: 'sign-off' })).ok, kim.view.state]).toEqual([
      true,
      'signed-off',
    ]);
    await room.pass();
    expect(hub.server).toBeNull();
  });

  test('a hub that is restarted waits for a straggler, and then no longer listens', async () => {
    const { room, hub, sam, kim, entry, missing } = await closed();
    await kim.say({ type: 'sign-off' });
    async function restart() {
      await hub.die();
      hub.clock += 12 * 3_600_000;
      await hub.launch();
      await hub.loadPhones();
      await room.pass();
    }
    await restart();
    expect([(await sam.arrive()).ok, sam.view.state]).toEqual([true, 'closed']);
    expect((await sam.say({ type: 'outcome', id: entry, attempt: 1 })).value).toBe(true);
    await sam.say({ type: 'sign-off' });
    expect([sam.view.state, await missing()]).toEqual(['signed-off', []]);
    expect(hub.app.projectorView().scene).toBe('welcome');
    await room.pass();
    expect(hub.server).toBeNull();
    await restart();
    expect(hub.server).toBeNull();
  });

  test('a straggler is waited for as long as a laptop is, but not during a rehearsal', async () => {
    const { room, hub } = await closed({ mode: 'chips' });
    async function listensAfter(days) {
      await hub.die();
      hub.clock += days * 24 * 3_600_000;
      await hub.launch();
      await hub.loadPhones();
      await room.pass();
      return hub.server !== null;
    }
    expect(await listensAfter(29)).toBe(true);
    await hub.does('rehearse', { phones: false });
    expect(hub.app.phones).toBeNull();
    expect(await listensAfter(2)).toBe(false);
  });

  test('reopening puts staff back to work, and they sign off again', async () => {
    const { room, hub, sam, kim, evening, missing } = await closed();
    for (const device of [sam, kim]) await device.say({ type: 'sign-off' });
    await hub.does('reopen-session', { evening });
    await room.pass();
    expect(sam.view.state).toBe('at-work');
    await sam.does('donate', gift(5));
    await hub.does('close-session');
    expect(await missing()).toEqual(['Sam (Cashier 2)', 'Kim (Door 3)']);
  });
});

test('an evening’s file has no key, and is opened and merged with its staff’s cash boxes', async () => {
  const [room, hub] = await alone();
  const [sam, [guest]] = [await hired(hub, 'desk'), idsOf(hub, 'Ada')];
  await sam.does('donate', gift(10, { guest, chips: 100 }));
  await sam.does('check-in-walk-in', { guest: crypto.randomUUID(), name: 'Zed' });
  await sam.does('count-cash', { laptop: 2, amount: 900 });
  const { bytes } = await hub.saved('save-evening');
  expect(gunzipSync(bytes).toString()).not.toContain(sam.key);
  const [table, heir] = [await room.laptop(), await room.laptop()];
  await table.does('open-evening', { bytes, table: 3 });
  await heir.does('open-evening', { bytes });
  await table.does('donate', gift(7));
  await (await hired(hub, 'desk', 'Kim')).does('donate', gift(4));
  await hub.does('merge-table', { bytes: (await table.saved('save-evening')).bytes });
  await table.does('merge-table', { bytes: (await hub.saved('save-evening')).bytes });
  await sam.does('chips-out', { guest, amount: 5 });
  await room.pass();
  expect(await Promise.all([hub, table, heir].map(cashBoxesAt))).toEqual([
    { Sam: 10, Kim: 4, 3: 7 },
    { Sam: 10, Kim: 4, 3: 7 },
    { Sam: 10 },
  ]);
  expect([await statesAt(heir), Boolean(heir.server)]).toEqual([['ended'], false]);
  for (const laptop of [hub, table, heir]) {
    expect((await laptop.ask('check-books')).differences).toEqual([]);
    expect((await laptop.ask('cashing-up')).find((box) => box.laptop === 2).counted).toBe(900);
  }
});
