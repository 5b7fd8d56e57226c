// A guest's phone and a volunteer's, from the tap until the laptop's answer.
import assert from 'node:assert/strict';
import { phoneSocket } from '../../support/phone-socket.ts';
import { staffSocket } from '../../support/staff-socket.ts';
import { phonesAddress } from '../crowd.ts';
import { timed, until } from '../figures.ts';

const addressOf = (app) => phonesAddress(({ type }) => app.ask(type));

const accepted = (send) =>
  timed(async () => {
    const reply = await send();
    assert.ok(reply.ok, JSON.stringify(reply));
  });

export async function* guestWaits(app, { players }) {
  const address = await addressOf(app);
  const [phone, stranger] = [phoneSocket(address), phoneSocket(address)];
  try {
    yield ['a guest joins by code', await accepted(() => phone.joinByCode(players.at(-1).code))];
    yield ['a guest joins by name', await accepted(() => stranger.joinByName('Passer By'))];
    await until(() => phone.room?.game?.betting);
    const bet = { betting: phone.room.game.betting, box: 1 };
    await app.does('set-bet', { box: 1, amount: 25 });
    yield ['a guest’s bet', await accepted(() => phone.send('bet', { ...bet, amount: 25 }))];
    await accepted(() => phone.send('bet', { ...bet, amount: 0 }));
    await app.does('set-bet', { box: 1, amount: 0 });
    yield ['a guest’s statement', await accepted(() => phone.send('statement', { lines: 12 }))];
    yield ['the whole of it', await accepted(() => phone.send('statement', { lines: 2000 }))];
  } finally {
    for (const each of [phone, stranger]) each.close();
  }
}

export async function* staffWaits(app, { staffKey, listed, others }) {
  const device = staffSocket(await addressOf(app));
  const [guest, text] = [others.at(-1), listed.at(-1).name.slice(0, 3)];
  const gift = { amount: 1000, chips: 1000, tickets: 0, currency: 'GBP', way: 'cash' };
  try {
    yield ['a volunteer connects', await accepted(() => device.arrive(staffKey))];
    yield [
      'a volunteer’s search',
      await accepted(() => device.send({ type: 'staff-search', text })),
    ];
    yield [
      'a volunteer opens a guest',
      await accepted(() => device.send({ type: 'staff-guest', guest })),
    ];
    yield [
      'a volunteer’s check-in',
      await accepted(() => device.enter('check-in', { guests: [guest] })),
    ];
    yield [
      'a volunteer’s donation',
      await accepted(() => device.enter('donate', { guest, ...gift })),
    ];
  } finally {
    device.close();
  }
}
