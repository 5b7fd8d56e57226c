// Where phones' stakes cross what the dealer, the cashier and the host do. The simulated evenings found most of these.
import { describe, expect, test } from 'vitest';
import { auditOf, Casino } from '../../support/casino.ts';
import { laptopWith, mergeInto, savedBy } from '../../support/laptops.ts';
import { phonesAt } from '../../support/phone-room.ts';

/** Ada has box 1. Ben and Cy are on the list, and all three have their phones out. */
async function evening(options = {}, game = 'boxes') {
  const casino = new Casino().open({ guests: ['Ada'], startingChips: 1000, ...options });
  for (const name of ['Ben', 'Cy']) casino.send('add-guest', { name });
  const room = await phonesAt(casino, 'chips');
  casino.send('change-game', { game });
  for (const name of ['Ada', 'Ben', 'Cy']) await room.joinAs(name);
  await room.pass();
  return { casino, room };
}

/** In hand, and on the felt. */
function chipsOf(casino, name) {
  const { purse, felt } = casino.writer.evening.guests.get(casino.guest(name).id).balances;
  expect(auditOf(casino).differences).toEqual([]);
  return [purse, felt];
}

describe('a void with real cards', () => {
  async function wonAtBox1() {
    const { casino, room } = await evening({ realCards: true });
    await room.bet('Ada', 1, 100);
    await room.bet('Ben', 1, 50);
    casino.play('deal').key('T 9 T').play('stand').key('9');
    expect(chipsOf(casino, 'Ben')).toEqual([1050, 0]);
    return { casino, room };
  }

  test('leaves a seated guest’s own bet on, so that the same cards go to the same boxes', async () => {
    const { casino } = await wonAtBox1();
    casino.play('void-round');
    expect([chipsOf(casino, 'Ada'), casino.box(1).bet]).toEqual([[900, 100], 100]);
    casino.restart().play('deal').key('T 9 T').play('stand').key('9');
    expect([chipsOf(casino, 'Ada'), chipsOf(casino, 'Ben')]).toEqual([
      [1100, 0],
      [1050, 0],
    ]);
    expect(casino.controls(1).bet.standing).toBe(0);
  });

  test('leaves a seated guest’s bet on a room round on', async () => {
    const { casino, room } = await evening({ realCards: true }, 'room-round');
    await room.bet('Ada', null, 100);
    casino.play('deal').key('T 9').play('void-round');
    expect(chipsOf(casino, 'Ada')).toEqual([900, 100]);
    expect(chipsOf(casino.play('undo'), 'Ada')).toEqual([900, 100]);
  });

  test('is not held up by a backer who can no longer cover their stake', async () => {
    const { casino } = await wonAtBox1();
    casino.serve('Ben', 'chips-out', { amount: 990 }).play('void-round');
    expect(chipsOf(casino, 'Ben')).toEqual([10, 0]);
  });

  test('stakes nothing for a backer who has cashed out', async () => {
    const { casino } = await wonAtBox1();
    casino.serve('Ben', 'cash-out', { amount: 0 }).play('void-round');
    expect(chipsOf(casino, 'Ben')).toEqual([1000, 0]);
  });

  test('leaves one stake on for two backers who have proved to be one', async () => {
    const { casino, room } = await evening({ realCards: true });
    casino.bet(100);
    await room.pass();
    await room.bet('Ben', 1, 50);
    await room.bet('Cy', 1, 50);
    casino.play('deal').key('T 9');
    casino.serve('Ben', 'merge-guests', { duplicate: casino.guest('Cy').id }).play('void-round');
    expect(chipsOf(casino, 'Ben')).toEqual([950, 50]);
  });
});

describe('a room round', () => {
  async function deciding() {
    const { casino, room } = await evening({ realCards: true }, 'room-round');
    await room.bet('Ben', null, 50);
    await room.bet('Cy', null, 50);
    casino.play('deal').key('6 9 5').send('hold', { on: true });
    await room.pass();
    return { casino, room };
  }

  test('keeps its answers when the dealer undoes a seating', async () => {
    const { casino, room } = await deciding();
    await room.answer('Ben', 'double');
    casino.send('seat-walk-in', { box: 2, name: 'Di' }).play('undo');
    expect(chipsOf(casino, 'Ben')).toEqual([900, 100]);
    casino.play('hurry').key('T').play('hurry').key('9');
    expect(chipsOf(casino, 'Ben')).toEqual([1100, 0]);
  });

  test('is not gone back into once the table is the seven boxes again', async () => {
    const { casino } = await deciding();
    casino
      .play('hurry')
      .key('T 9')
      .send('change-phones', { phones: { mode: 'points' } });
    expect(casino.attempt('undo').ok).toBe(false);
    casino.send('change-phones', { phones: { mode: 'chips' } }).play('void-round');
    expect(chipsOf(casino, 'Ben')).toEqual([1000, 0]);
  });

  test('is finished before two of its players are merged', async () => {
    const { casino } = await deciding();
    const both = { guest: casino.guest('Ben').id, duplicate: casino.guest('Cy').id };
    expect(casino.attempt('merge-guests', both).refusal.message).toMatch(/^Both have a hand/);
    casino.play('hurry').key('T 9').send('merge-guests', both);
    expect(chipsOf(casino, 'Ben')).toEqual([1100, 0]);
  });
});

test('a seated guest who repeats their bet after the deal is told that it is on', async () => {
  const { casino, room } = await evening({ cards: 'TS 9H 8D' });
  const { betting } = room.room.game;
  await room.bet('Ada', 1, 100);
  casino.play('deal');
  expect(await room.bet('Ada', 1, 100, betting)).toEqual({ ok: true });
  expect(await room.bet('Ada', 1, 50, betting)).toEqual({ ok: false, why: 'too-late' });
});

test('a stake comes back when its guest is merged with one who has cashed out', async () => {
  const { casino, room } = await evening();
  casino.bet(100).serve('Cy', 'cash-out', { amount: 0 });
  await room.pass();
  await room.bet('Ben', 1, 50);
  casino.serve('Cy', 'merge-guests', { duplicate: casino.guest('Ben').id });
  expect(chipsOf(casino, 'Cy')).toEqual([1000, 0]);
});

test('a stake comes back once another table’s file says that they have cashed out', async () => {
  const { casino, room } = await evening();
  const other = laptopWith(savedBy(casino.bet(100)), { seed: 2, table: 2 });
  await room.pass();
  await room.bet('Ben', 1, 50);
  mergeInto(casino, savedBy(other.serve('Ben', 'cash-out', { amount: 0 })));
  expect(chipsOf(casino.bet(125), 'Ben')).toEqual([1000, 0]);
});

describe('a typed name that has been removed', () => {
  async function removed() {
    const { casino, room } = await evening();
    await room.join('Zed');
    const { id } = casino.guest('Zed');
    casino.serve('Zed', 'chips-out', { amount: 300 }).serve('Zed', 'remove-name');
    return { casino, id };
  }

  test('has its chips at the other games again if it is let back in after a restart', async () => {
    const { casino, id } = await removed();
    expect(casino.ask('chips-away')).toEqual([]);
    casino.restart().send('confirm-names', { guests: [id] });
    expect(casino.ask('chips-away')).toMatchObject([{ name: 'Zed', away: 300 }]);
  });

  test('cannot take a guest off the list with it, by a merge', async () => {
    const { casino, id } = await removed();
    const merge = { guest: id, duplicate: casino.guest('Ben').id };
    expect(casino.attempt('merge-guests', merge).refusal.code).toBe('not-found');
  });
});
