// What staff enter counts once, is theirs, and can be taken back for a minute.
import { describe, expect, test } from 'vitest';
import { alone, cashBoxesAt, gift, idsOf, poundsAt } from '../../support/crossings.ts';
import { hired } from '../../support/staff-room.ts';

const HOSTS = { code: 'not-allowed', message: 'Only the host can do that. Ask them.' };

async function twoCashiers() {
  const [room, hub] = await alone();
  const [sam, kim] = [await hired(hub, 'desk'), await hired(hub, 'desk', 'Kim')];
  const [ada, ben] = idsOf(hub, 'Ada', 'Ben');
  return { room, hub, sam, kim, ada, ben };
}

describe('taking back', () => {
  /** Each makes an entry, and gives the request that takes it back. */
  const ENTRIES = {
    'a check-in': async (device, guest) => {
      await device.does('check-in', { guests: [guest] });
      return ['take-back-check-in', { guests: [guest] }];
    },
    'chips out': async (device, guest) => [
      'reverse',
      { entry: await device.does('chips-out', { guest, amount: 50 }) },
    ],
    'a donation': async (device, guest) => [
      'reverse-donation',
      { donation: await device.does('donate', gift(10, { guest, chips: 100 })) },
    ],
  };

  test.each(Object.keys(ENTRIES))('%s: one’s own, the last, and for a minute', async (kind) => {
    const { room, hub, sam, kim, ada, ben } = await twoCashiers();
    const before = hub.guest('Ben');
    const [earlier, last] = [await ENTRIES[kind](sam, ada), await ENTRIES[kind](sam, ben)];
    expect([await sam.refusal(...earlier), await kim.refusal(...last)]).toEqual([HOSTS, HOSTS]);
    hub.setClock(3_600_000);
    await room.pass(59_000);
    await sam.does(...last);
    expect([hub.guest('Ben'), await sam.refusal(...earlier)]).toEqual([before, HOSTS]);
    const late = await ENTRIES[kind](sam, ben);
    await room.pass(61_000);
    expect(await sam.refusal(...late)).toEqual(HOSTS);
    await hub.does(...late);
  });

  test('not a check-in that somebody else had made already', async () => {
    const { sam, kim, ada } = await twoCashiers();
    for (const device of [sam, kim]) await device.does('check-in', { guests: [ada] });
    expect(await kim.refusal('take-back-check-in', { guests: [ada] })).toEqual(HOSTS);
  });

  test('what to do about spent chips is the host’s to choose', async () => {
    const { sam, ada } = await twoCashiers();
    const donation = await sam.does('donate', gift(10, { guest: ada, chips: 100 }));
    expect(await sam.refusal('reverse-donation', { donation, chips: 'keep' })).toEqual(HOSTS);
  });
});

test('a tap that is sent twice counts once', async () => {
  const { hub, sam } = await twoCashiers();
  const request = sam.request('donate', gift(10));
  const tap = (attempt) => sam.start({ type: 'send', request, attempt });
  const replies = [...(await Promise.all([tap(1), tap(1)])), await tap(2)];
  expect([replies.map(({ ok }) => ok), poundsAt(hub)]).toEqual([[true, true, true], 10]);
});

test('a try that a device was told was not done is never done, but its next try is', async () => {
  const { hub, sam } = await twoCashiers();
  const request = sam.request('donate', gift(10));
  const wasDone = async (attempt) =>
    (await sam.say({ type: 'outcome', id: request.id, attempt })).value;
  const tap = async (attempt) => (await sam.say({ type: 'send', request, attempt })).ok;
  expect([await wasDone(1), await tap(1), poundsAt(hub)]).toEqual([false, false, 0]);
  expect([await tap(2), await wasDone(2), poundsAt(hub)]).toEqual([true, true, 10]);
});

test('each device has its own cash box, and the host sees what it did', async () => {
  const { room, hub, sam, kim, ada } = await twoCashiers();
  await sam.does('check-in', { guests: [ada] });
  await sam.does('donate', gift(10, { guest: ada }));
  await sam.does('donate', gift(30, { way: 'card' }));
  const pledge = await kim.does('donate', gift(50, { way: 'pledge' }));
  await kim.does('donate', gift(5));
  await hub.does('pay-pledge', { donation: pledge, way: 'cash', amount: 2000 });
  await kim.does('count-cash', { laptop: kim.view.number, amount: 400 });
  await room.pass();
  expect(await cashBoxesAt(hub)).toEqual({ 1: 20, Sam: 10, Kim: 5 });
  expect([sam.view.cashier.cashBox, kim.view.cashier.cashBox]).toMatchObject([
    { cash: 1000, card: 3000, pledged: 0, counted: null },
    { cash: 500, card: 0, pledged: 3000, counted: 400 },
  ]);
  const { rows } = await hub.ask('staff-entries', { device: sam.view.id, limit: 9 });
  expect(rows.map(({ words }) => words)).toEqual([
    expect.stringContaining('£30'),
    expect.stringContaining('£10'),
    'Checked in Ada',
  ]);
  expect((await hub.ask('check-books')).differences).toEqual([]);
});

test('a search gives the eight likeliest: for the door those to come, for a cashier those here', async () => {
  const { hub, sam } = await twoCashiers();
  const names = [...'JIHGFEDCBA'].map((letter) => `Mo ${letter}`);
  await hub.does('import-guests', { guests: names.map((name) => ({ name, team: null })) });
  await sam.does('check-in', { guests: idsOf(hub, 'Mo A', 'Mo J') });
  async function foundBy(device) {
    const { guests, more } = await device.does('staff-search', { text: 'mo' });
    return [guests.map(({ name }) => name.at(-1)).join(''), more];
  }
  expect(await foundBy(sam)).toEqual(['AJBCDEFG', true]);
  expect(await foundBy(await hired(hub, 'door'))).toEqual(['BCDEFGHI', true]);
});
