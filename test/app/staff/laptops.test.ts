// Staff at an evening of several laptops.
import { describe, expect, test } from 'vitest';
import { cashBoxesAt, gift, idsOf, poundsAt, roomWith } from '../../support/crossings.ts';
import { hired } from '../../support/staff-room.ts';

describe('a guest whom another laptop holds', () => {
  async function atAnotherTable() {
    const [room, hub, table] = await roomWith('table');
    const [sam, [guest]] = [await hired(hub, 'desk'), idsOf(hub, 'Ada')];
    await table.does('seat', { box: 1, guest });
    await room.pass();
    return { room, hub, table, sam, guest };
  }

  test('the entry keeps its volunteer and can be taken back, whatever that laptop’s clock says', async () => {
    const { room, hub, table, sam, guest } = await atAnotherTable();
    await sam.does('reverse', { entry: await sam.does('chips-out', { guest, amount: 70 }) });
    const donation = await sam.does('donate', gift(10, { guest, chips: 100 }));
    await sam.does('reverse-donation', { donation });
    await sam.does('chips-out', { guest, amount: 50 });
    await room.pass();
    const { rows } = await hub.ask('staff-entries', { device: sam.view.id, limit: 9 });
    expect([rows.length, poundsAt(hub)]).toEqual([5, 0]);
    expect([hub, table].map((laptop) => laptop.guest('Ada').chipsOut)).toEqual([50, 50]);
  });

  test('while that laptop does not answer, the device is never told that the entry was not done', async () => {
    const { room, hub, table, sam, guest } = await atAnotherTable();
    const request = sam.request('chips-out', { guest, amount: 50 });
    const reply = sam.start({ type: 'send', request, attempt: 1 });
    while (table.guest('Ada').chipsOut === 0) await room.pass(1);
    room.cutOff(table);
    const refused = await room.passUntilDone(reply);
    expect(refused.refusal.message).toContain('It may yet go through, so ask the host');
    const outcome = () => sam.say({ type: 'outcome', id: request.id, attempt: 1 });
    expect(await outcome()).toEqual(refused);
    await room.heal();
    expect([(await outcome()).value, hub.guest('Ada').chipsOut]).toEqual([true, 50]);
  });
});

describe('after a take-over', () => {
  async function twoHubs() {
    const [room, old, next] = await roomWith('desk');
    const [sam, ended] = [await hired(old, 'desk'), await hired(old, 'door', 'Lee')];
    await old.does('end-key', { device: ended.view.id });
    await room.pass();
    expect(sam.view.otherAddresses).toHaveLength(1);
    room.cutOff(old);
    await next.loadPhones();
    await next.does('take-over');
    await room.pass();
    return { room, old, next, sam, ended };
  }

  test('keys work at the new hub, and an entry that both hubs were sent counts once', async () => {
    const { room, old, next, sam, ended } = await twoHubs();
    const given = gift(10, { guest: old.guest('Ada').id, chips: 100 });
    const id = await sam.does('donate', given);
    expect([(await sam.arrive(next)).ok, (await ended.arrive(next)).ok]).toEqual([true, false]);
    await sam.does('donate', { ...given, id });
    await room.heal();
    for (const laptop of [old, next])
      expect([await cashBoxesAt(laptop), laptop.guest('Ada').topUps]).toEqual([{ Sam: 10 }, 100]);
    expect([old.server, (await next.ask('check-books')).differences]).toEqual([null, []]);
  });

  test('two devices that were given one number keep their own cash boxes and counts', async () => {
    const { room, old, next } = await twoHubs();
    const devices = [await hired(old, 'desk', 'Kim'), await hired(next, 'desk', 'Jo')];
    expect(devices[0].view.number).toBe(devices[1].view.number);
    for (const [at, device] of devices.entries()) {
      await device.does('donate', gift(1 + at));
      await device.laptop.does('count-cash', {
        laptop: device.view.number,
        amount: 100 + 100 * at,
      });
    }
    await room.heal();
    for (const device of devices) await device.arrive(next);
    expect(devices.map(({ view }) => view.cashier.cashBox)).toMatchObject([
      { cash: 100, counted: 100 },
      { cash: 200, counted: 200 },
    ]);
    expect(await cashBoxesAt(old)).toEqual({ Kim: 1, Jo: 2 });
  });
});
