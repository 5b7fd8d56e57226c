// A guest asks from their phone, and a cashier comes to them.
import { expect, test } from 'vitest';
import { phoneCaller } from '../../../electron/app/caller.ts';
import { alone, gift, idsOf, poundsAt } from '../../support/crossings.ts';
import { hired } from '../../support/staff-room.ts';

async function adaHasAsked() {
  const [room, hub] = await alone();
  const [sam, kim] = [await hired(hub, 'desk'), await hired(hub, 'desk', 'Kim')];
  const [ada, ben] = idsOf(hub, 'Ada', 'Ben');
  const fromPhone = (type, fields) =>
    hub.router.handle(phoneCaller('real'), hub.request(type, fields));
  const asks = (guest, wish, amount) => fromPhone('ask-cashier', { guest, wish, amount });
  await asks(ada, 'package', 1000);
  const [{ id: request, chips, tickets }] = await hub.ask('guest-requests');
  const paid = gift(10, { guest: ada, chips, tickets, request });
  async function listOf(device) {
    await room.pass(100);
    return device.view.cashier.requests.map(({ guest, amount, takenBy }) =>
      [guest.name, amount / 100, takenBy?.name].join(' ').trim(),
    );
  }
  return { hub, sam, kim, ada, ben, fromPhone, asks, request, paid, listOf };
}

test('one cashier takes a request, and the chips arrive when the money is recorded, once', async () => {
  const { hub, sam, kim, request, paid, listOf } = await adaHasAsked();
  await sam.does('take-request', { request, taken: true });
  expect([await listOf(kim), hub.guest('Ada').topUps, poundsAt(hub)]).toEqual([
    ['Ada 10 Sam'],
    0,
    0,
  ]);
  for (const refused of [
    await kim.refusal('take-request', { request, taken: true }),
    await kim.refusal('drop-request', { request }),
    await kim.refusal('donate', paid),
  ])
    expect(refused.message).toBe('Sam has taken that request.');
  await sam.does('donate', paid);
  expect((await kim.refusal('donate', paid)).message).toBe('That has been recorded already.');
  expect([await listOf(kim), hub.guest('Ada').topUps, poundsAt(hub)]).toEqual([[], paid.chips, 10]);
});

test('a cashier’s own come first, and one whose key is ended lets theirs go', async () => {
  const { hub, sam, kim, ben, asks, request, listOf } = await adaHasAsked();
  await asks(ben, 'gift', 2500);
  await sam.does('take-request', { request, taken: true });
  expect([await listOf(sam), await listOf(kim)]).toEqual([
    ['Ada 10 Sam', 'Ben 25'],
    ['Ben 25', 'Ada 10 Sam'],
  ]);
  await hub.does('end-key', { device: sam.view.id });
  expect(await listOf(kim)).toEqual(['Ada 10', 'Ben 25']);
});

test('asking again replaces a request, and neither that one nor a withdrawn one can be confirmed', async () => {
  const { sam, ada, asks, fromPhone, paid, listOf } = await adaHasAsked();
  for (const amount of [2000, 2000]) await asks(ada, 'package', amount);
  expect((await asks(ada, 'package', 1234)).refusal.code).toBe('stale');
  expect(await listOf(sam)).toEqual(['Ada 20']);
  const [{ id }] = sam.view.cashier.requests;
  await fromPhone('withdraw-request', { guest: ada, wish: 'package' });
  for (const request of [paid.request, id])
    expect((await sam.refusal('donate', { ...paid, request })).code).toBe('stale');
});

test('a guest who walks up to a cashier leaves the list, but keeps their pledge in it', async () => {
  const { sam, ada, asks, paid, listOf } = await adaHasAsked();
  await asks(ada, 'gift', 5000);
  await sam.does('donate', { ...paid, request: undefined });
  expect(await listOf(sam)).toEqual(['Ada 50']);
});

test('a request follows a merged guest, and is nobody else’s to pay', async () => {
  const { hub, sam, ada, ben, paid, listOf } = await adaHasAsked();
  expect((await sam.refusal('donate', { ...paid, guest: ben })).code).toBe('malformed');
  await hub.does('merge-guests', { guest: ben, duplicate: ada });
  expect(await listOf(sam)).toEqual(['Ben 10']);
  await sam.does('donate', { ...paid, guest: ben });
  expect(await listOf(sam)).toEqual([]);
});

test('a request goes with a guest who is removed', async () => {
  const { hub, sam, ada, asks, paid, listOf } = await adaHasAsked();
  await hub.does('remove-guests', { guests: [ada] });
  expect(await listOf(sam)).toEqual([]);
  expect([(await sam.send('donate', paid)).ok, (await asks(ada, 'gift', 500)).ok]).toEqual([
    false,
    false,
  ]);
});

test('a cashier who takes back a slip has the request again, but the host’s reversal ends it', async () => {
  const { hub, sam, request, paid, listOf } = await adaHasAsked();
  await sam.does('take-request', { request, taken: true });
  await sam.does('reverse-donation', { donation: await sam.does('donate', paid) });
  expect(await listOf(sam)).toEqual(['Ada 10 Sam']);
  await hub.does('reverse-donation', {
    donation: await sam.does('donate', { ...paid, way: 'card' }),
  });
  expect([await listOf(sam), poundsAt(hub)]).toEqual([[], 0]);
});

test('a request for pounds is not read as one for yen', async () => {
  const { hub, sam, paid, listOf } = await adaHasAsked();
  await hub.does('change-cause', { cause: { currency: 'JPY' } });
  expect(await listOf(sam)).toEqual([]);
  expect((await sam.refusal('donate', { ...paid, currency: 'JPY' })).code).toBe('stale');
});
