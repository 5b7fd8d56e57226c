import { expect, test } from 'vitest';
import { connected, roomAt, serving } from '../../support/phone-server.ts';
import { phoneSocket } from '../../support/phone-socket.ts';

test('a phone with no code sees the first table, then the one that it follows, while that lasts', async () => {
  const { server, address, heard } = await serving();
  const phone = await connected(address);
  const nextTable = async () => (await phone.next('room')).table.number;
  await server.showRooms([roomAt(1), roomAt(2)]);
  expect(await nextTable()).toBe(1);
  phone.follow(2);
  expect(await nextTable()).toBe(2);
  await server.showRooms([roomAt(1, { tables: [1] })]);
  expect(await nextTable()).toBe(1);
  await server.showRooms([roomAt(3, { tables: [3, 1] })]);
  expect(await nextTable()).toBe(3);
  await server.showRooms([roomAt(0, { tables: [] })]);
  expect(await nextTable()).toBe(0);
  expect(heard).toEqual([]);
});

test.each([
  ['running', 1, (msLeft) => expect(msLeft).toBeLessThan(15_000)],
  ['held', null, (msLeft) => expect(msLeft).toBe(15_000)],
])('a phone that comes late is told what is left on a %s clock', async (_, endsAt, check) => {
  const { server, address } = await serving();
  await server.showRooms([roomAt(1, { game: { clock: { ms: 15_000, msLeft: 15_000, endsAt } } })]);
  await connected(address, { transports: ['polling'] });
  check((await phoneSocket(address).next('room')).game.clock.msLeft);
});

test('the server has a picture only for the evening that it serves', async () => {
  const { address } = await serving();
  const isServed = async (evening) => (await fetch(`${address}evening/${evening}`)).ok;
  expect([await isServed('gala'), await isServed('wedding')]).toEqual([true, false]);
});
