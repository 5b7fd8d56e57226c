// What the rest of the evening may do to a table with chips on the layout, or a ball in the wheel.
import { describe, expect, test } from 'vitest';
import { SPIN_MS } from '../../../electron/contract/roulette/views.ts';
import { auditOf } from '../../support/casino.ts';
import { backedUp, laptopWith, mergeInto, savedBy } from '../../support/laptops.ts';
import { chipsOf, PhoneRoom, phonesForChips } from '../../support/phone-room.ts';
import { atRoulette, placeChips, spinTo } from '../../support/roulette.ts';

const table = (settings) =>
  placeChips(placeChips(atRoulette(undefined, settings), 1, { 17: 25, red: 100 }), 2, { odd: 50 });
const spinning = () => spinTo(table(), '17');

/** Each guest's chips, none of which is on the felt. */
function expectPaid(casino, chips) {
  for (const [name, purse] of Object.entries(chips))
    expect(chipsOf(casino, name), name).toEqual([purse, 0]);
  expect(auditOf(casino).differences).toEqual([]);
}

async function withCysPhone(casino = table()) {
  const room = await phonesForChips(casino, 'Cy');
  const bet = { betting: room.room.game.betting, box: null, amount: 50, places: { black: 50 } };
  expect(await room.tap('Cy', 'bet', bet)).toEqual({ ok: true });
  return [casino, room];
}

describe('in mid-spin', () => {
  test.each([
    ['a restore', (casino) => backedUp(casino)(2)],
    ['a saved file opened elsewhere', (casino) => laptopWith(savedBy(casino), { seed: 2 })],
  ])('%s lands on the same number, by the clock', async (_, reopened) => {
    const casino = reopened(spinning());
    await new PhoneRoom(casino).pass(SPIN_MS + 1);
    expect(casino.evening.roulette.spin.pocket).toBe('17');
    expectPaid(casino, { Ada: 1775, Ben: 1050 });
  });

  test('a spin that two laptops finish counts once', () => {
    const casino = spinning();
    const spare = laptopWith(savedBy(casino), { seed: 2 }).send('hurry');
    mergeInto(casino.send('hurry'), savedBy(spare));
    expectPaid(casino, { Ada: 1775, Ben: 1050 });
  });

  test.each([
    ['close-session', {}],
    ['change-game', { game: 'boxes' }],
    ['change-settings', { settings: { halfBack: true } }],
    ['same-bets', {}],
    ['pocket', { pocket: '1' }],
  ])('%s is refused', (type, fields) => {
    expect(spinning().attempt(type, fields).refusal.code).toBe('wrong-moment');
  });

  test.each([
    ['leaves their box', (casino) => casino.send('unseat', { box: 1 })],
    ['moves', (casino) => casino.send('move-seat', { from: 1, to: 2 })],
    ['cashes out', (casino) => casino.serve('Ada', 'cash-out', { amount: 0 })],
  ])('a guest who %s is still paid', (_, act) => {
    expectPaid(act(spinning()).send('hurry'), { Ada: 1775, Ben: 1050 });
  });

  test('two guests who prove to be one are paid both stakes, and their box shows both', () => {
    const casino = spinning();
    casino.serve('Ada', 'merge-guests', { duplicate: casino.guest('Ben').id }).send('hurry');
    expectPaid(casino, { Ada: 1825 });
    const { boxes, results } = casino.evening.roulette.spin;
    expect(boxes[0]).toMatchObject({ places: { 17: 25, red: 100, odd: 50 }, net: 825 });
    expect(results).toMatchObject({ won: 1, winners: [{ name: 'Ada', net: 825, on: '17' }] });
  });

  test('phones that are switched off still have their stakes played', async () => {
    const [casino, room] = await withCysPhone();
    spinTo(casino, '17').send('change-phones', { phones: { mode: 'off' } });
    await room.pass(SPIN_MS + 1);
    expectPaid(casino, { Cy: 1050 });
  });
});

describe('with bets down', () => {
  test('switching phones off hands their bets back, and the boxes play on', async () => {
    const [casino] = await withCysPhone();
    casino.send('change-phones', { phones: { mode: 'off' } });
    expectPaid(spinTo(casino, '17').send('hurry'), { Ada: 1775, Cy: 1000 });
  });

  test('a final hands every bet back, and is blackjack', async () => {
    const [casino] = await withCysPhone();
    const guests = ['Ada', 'Cy'].map((name) => casino.guest(name).id);
    casino.send('deal-itself', { on: true }).send('start-final', { guests, chips: 200, hands: 1 });
    expect(casino.evening.roulette).toBeNull();
    expect(casino.bet(25, 25).send('deal').hands(1)).toHaveLength(1);
    expectPaid(casino, { Ada: 1000, Ben: 1000, Cy: 1000 });
  });

  test('a close hands every bet back, and the evening reopens at roulette', async () => {
    const [casino] = await withCysPhone();
    const evening = casino.evening.id;
    casino.send('close-session').send('reopen-session', { evening });
    expect(casino.evening.roulette.spin.next.staked).toBe(0);
    expectPaid(casino, { Ada: 1000, Ben: 1000, Cy: 1000 });
  });

  test.each([{ wheel: 'double-zero' }, { roulette: false }])('%o is refused', (settings) => {
    expect(table().attempt('change-settings', { settings }).refusal.code).toBe('wrong-moment');
  });

  test.each([
    [{ limitsEachBet: true }, 'Box 1: over the limit'],
    [{ minBet: 75 }, 'Box 1: under the minimum'],
  ])('%o holds the spin up for a bet that it forbids', (settings, barred) => {
    const casino = placeChips(atRoulette(undefined, { limitsEachBet: false }), 1, {
      17: 50,
      red: 100,
    });
    expect(casino.change(settings).evening.controls.deal.barred).toBe(barred);
    expect(casino.attempt('deal').ok).toBe(false);
    expectPaid(casino.send('set-bet', { box: 1, amount: 0 }), { Ada: 1000 });
  });

  test('a guest who takes a second box keeps one stake, and one limit', () => {
    const casino = table().serve('Ada', 'seat', { box: 3 });
    expect(casino.attempt('place-chip', { box: 3, on: '17', value: 25 }).refusal.message).toBe(
      'Ada plays this game at their first box only.',
    );
    expectPaid(spinTo(casino, '17').send('hurry'), { Ada: 1775 });
  });
});

test('a real wheel’s number is voided, brought back, taken back and keyed afresh', () => {
  const casino = table({ realWheel: true, halfBack: true }).send('deal');
  casino.send('pocket', { pocket: '17' }).play('void-round same-bets undo undo');
  expectPaid(casino, { Ada: 1775, Ben: 1050 });
  casino.play('undo void-round undo').send('pocket', { pocket: '0' });
  expectPaid(casino, { Ada: 925, Ben: 975 });
  expect(casino.evening.roulette.spin.lastPockets).toEqual(['0']);
});

test('a table that spins by itself stops after the last hands', async () => {
  const casino = table().send('call-last-hands').send('deal-itself', { on: true });
  const { handsLeft } = casino.evening.closing;
  const room = new PhoneRoom(casino);
  for (let second = 0; second < 300; second++) {
    casino.attempt('same-bets');
    await room.pass(1000);
  }
  const { spin, dealsItself } = casino.evening.roulette;
  expect([spin.lastPockets.length, dealsItself]).toEqual([handsLeft, false]);
});
