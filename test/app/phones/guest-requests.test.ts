import { expect, test } from 'vitest';
import { donate, fundraiser } from '../../support/fundraiser.ts';
import { Casino } from '../../support/casino.ts';
import { phonesForChips } from '../../support/phone-room.ts';

const OK = { ok: true };
const TWENTY = { amount: 2000, chips: 2000, tickets: 2 };

async function phones(casino = fundraiser(), names = ['Ada', 'Ben']) {
  const room = await phonesForChips(casino, ...names);
  const later = async (...tap) => (await room.pass(1000)).tap(...tap);
  return {
    casino,
    room,
    ask: (name, wish, amount, after = null) => later(name, 'ask-cashier', { wish, amount, after }),
    withdraw: (name, wish) => later(name, 'withdraw-request', { wish }),
    shown: async (name) => (await room.pass(2000)).own.get(name).requests,
    listed: () => casino.ask('guest-requests'),
  };
}

test('a guest sees their request asked, taken, and paid with what was really given', async () => {
  const { casino, room, ask, shown, listed } = await phones();
  expect(room.room.offer.packages).toContainEqual(TWENTY);
  expect(await ask('Ada', 'package', 2000)).toEqual(OK);
  const [{ id }] = listed();
  const asked = { id, wish: 'package', ...TWENTY, state: 'open', cashier: null };
  expect(room.own.get('Ada').requests).toEqual([asked]);

  casino.send('take-request', { request: id, taken: true });
  expect(await shown('Ada')).toEqual([{ ...asked, cashier: { kind: 'host' } }]);

  const donation = donate(casino, 'Ada', 1000, { chips: 1000, request: id });
  expect(await shown('Ada')).toEqual([
    { ...asked, state: 'paid', amount: 1000, chips: 1000, tickets: 0 },
  ]);
  expect(room.own.get('Ada').chips).toBe(2000);

  casino.send('reverse-donation', { donation });
  expect(await shown('Ada')).toEqual([{ ...asked, state: 'dropped' }]);
});

test('a package and a gift are withdrawn or dropped each by itself', async () => {
  const { casino, ask, withdraw, shown, listed } = await phones();
  await ask('Ada', 'package', 2000);
  await ask('Ada', 'gift', 1234);
  expect(await withdraw('Ada', 'package')).toEqual(OK);
  expect(listed()).toMatchObject([{ wish: 'gift', amount: 1234 }]);
  casino.send('drop-request', { request: listed()[0].id });
  expect(await shown('Ada')).toMatchObject([{ wish: 'gift', state: 'dropped' }]);
});

test('a pledge that is sent again after it was paid counts once, and a new one is heard', async () => {
  const { casino, ask, listed } = await phones();
  await ask('Ada', 'gift', 5000);
  const [{ id }] = listed();
  donate(casino, 'Ada', 5000, { request: id });
  expect([await ask('Ada', 'gift', 5000), listed()]).toEqual([OK, []]);
  expect(await ask('Ada', 'gift', 5000, id)).toEqual(OK);
  expect(listed()).toHaveLength(1);
});

test('nothing is sent to the room, or to another guest, when a guest asks', async () => {
  const { casino, room, ask, listed } = await phones();
  await room.pass();
  room.sent.length = 0;
  await ask('Ada', 'gift', 5000);
  casino.send('take-request', { request: listed()[0].id, taken: true });
  await room.pass();
  expect(room.sent.map(({ name }) => name)).toEqual(['Ada', 'Ada']);
});

test('each refusal has its own reason', async () => {
  const { casino, ask, withdraw } = await phones();
  expect((await ask('Ada', 'package', 1999)).why).toBe('not-offered');
  casino.serve('Ben', 'cash-out', { amount: 0 });
  expect((await ask('Ben', 'package', 2000)).why).toBe('cashed-out');
  expect(await ask('Ben', 'gift', 2000)).toEqual(OK);
  for (let times = 0; times < 30; times++) {
    await ask('Ada', 'gift', 100);
    await withdraw('Ada', 'gift');
  }
  expect((await ask('Ada', 'gift', 100)).why).toBe('asked-too-often');
});

test('an evening that raises no money offers nothing', async () => {
  const { room, ask } = await phones(new Casino().open({ guests: ['Ada', 'Ben'] }));
  expect([room.room.offer, (await ask('Ada', 'gift', 100)).why]).toEqual([null, 'not-offered']);
});

test('no ticket is offered once the raffle has been drawn', async () => {
  const { casino, room } = await phones();
  donate(casino, 'Ada', 2000, TWENTY);
  casino.send('add-prize', { name: 'A hamper' });
  casino.send('draw', { prize: casino.stored.prizes.rafflePrizes[0].id });
  await room.pass(60_000);
  expect(room.room.offer.packages.map(({ tickets }) => tickets)).toEqual([0, 0, 0]);
});

test('a room that asks at once is stored one guest at a time, and nobody is lost', async () => {
  const names = Array.from({ length: 40 }, (_, at) => `Guest ${at}`);
  const { room, listed } = await phones(fundraiser(), names);
  const gift = { wish: 'gift', amount: 1000, after: null };
  for (let left = names; left.length > 0; await room.pass(50)) {
    const replies = await room.tapTogether(left.map((name) => [name, 'ask-cashier', gift]));
    left = left.filter((_, at) => replies[at].why === 'try-again');
    expect(replies.filter(({ ok }) => ok)).toHaveLength(1);
    expect(listed()).toHaveLength(names.length - left.length);
  }
});
