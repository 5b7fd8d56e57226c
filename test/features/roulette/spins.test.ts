import { expect, test } from 'vitest';
import { SPIN_MS } from '../../../electron/contract/roulette/views.ts';
import { auditOf } from '../../support/casino.ts';
import { chipsOf, phonesForChips } from '../../support/phone-room.ts';
import { atRoulette, placeChips, spinTo } from '../../support/roulette.ts';

const table = (settings) =>
  placeChips(placeChips(atRoulette(undefined, settings), 1, { 17: 25, red: 100 }), 2, { odd: 50 });
const chips = (casino, names = ['Ada', 'Ben']) => names.map((name) => chipsOf(casino, name));
const expectSoundBooks = (casino) => expect(auditOf(casino).differences).toEqual([]);

test('a spin pays only once the ball has stopped, and from roulette’s own account', () => {
  const casino = spinTo(table(), '17');
  expect(chips(casino)).toEqual([
    [875, 125],
    [950, 50],
  ]);
  expect(casino.projectorView).toMatchObject({
    landing: '17',
    spin: { phase: 'spinning', pocket: null, lastPockets: [] },
  });
  expect(JSON.stringify(casino.dealerView)).not.toMatch(/:\[?"17"/);

  casino.restart().send('hurry');
  expect(chips(casino)).toEqual([
    [1775, 0],
    [1050, 0],
  ]);
  expect(casino.stored.guests.get(casino.guest('Ada').id).balances).toMatchObject({
    house: 0,
    wheel: -775,
  });
  expect(casino.projectorView.spin).toMatchObject({
    pocket: '17',
    lastPockets: ['17'],
    results: {
      won: 2,
      net: 825,
      winners: [
        { name: 'Ada', net: 775, on: '17' },
        { name: 'Ben', net: 50, on: 'odd' },
      ],
    },
  });
  expect(casino.attempt('undo').ok).toBe(false);
  expectSoundBooks(casino);
});

test('Same bets is one press, and Undo takes back one chip', () => {
  const casino = spinTo(table(), '2').play('hurry same-bets');
  expect(casino.evening.roulette.spin.next).toEqual({
    players: 2,
    staked: 175,
    places: { 17: 25, red: 100, odd: 50 },
  });
  placeChips(casino, 2, { odd: 25 }).send('undo');
  expect(chips(casino)).toEqual([
    [750, 125],
    [900, 50],
  ]);
  expectSoundBooks(casino);
});

test('a wrong number from a real wheel is undone with the stakes still locked', () => {
  const casino = table({ realWheel: true })
    .send('deal')
    .send('pocket', { pocket: '17' })
    .send('undo');
  expect(chips(casino)).toEqual([
    [875, 125],
    [950, 50],
  ]);
  expect(casino.attempt('place-chip', { box: 1, on: '1', value: 25 }).refusal.code).toBe(
    'wrong-moment',
  );
  expect(casino.attempt('undo').ok).toBe(false);
  expect(casino.attempt('pocket', { pocket: '00' }).refusal.message).toBe('This wheel has no 00.');

  casino.send('pocket', { pocket: '1' });
  expect(chips(casino)).toEqual([
    [1075, 0],
    [1050, 0],
  ]);
  expect(casino.evening.roulette.spin.lastPockets).toEqual(['1']);
  expectSoundBooks(casino);
});

test.each(['void-round', 'hurry void-round'])(
  '%s hands every stake back, and can be undone',
  (commands) => {
    const casino = spinTo(table(), '17').play(commands);
    expect(chips(casino)).toEqual([
      [1000, 0],
      [1000, 0],
    ]);
    expect(casino.evening.roulette.spin).toMatchObject({ wasVoid: true, lastPockets: [] });
    expectSoundBooks(casino);

    casino.play(commands === 'void-round' ? 'undo hurry' : 'undo');
    expect(chips(casino)).toEqual([
      [1775, 0],
      [1050, 0],
    ]);
    expectSoundBooks(casino);
  },
);

test('a spin that is put right moves roulette’s winnings', () => {
  const casino = spinTo(table(), '17').send('hurry');
  casino.serve('Ben', 'put-right', {
    round: casino.stored.table.round.id,
    way: 'give',
    amount: 5,
    reason: 'A slip',
  });
  expect(casino.stored.guests.get(casino.guest('Ben').id).balances).toMatchObject({
    house: 0,
    wheel: -55,
  });
  expectSoundBooks(casino);
});

test('a phone’s bets are checked, played by the clock, and told only with the result', async () => {
  const casino = atRoulette();
  const room = await phonesForChips(casino, 'Cy');
  const bet = (amount, places) =>
    room.tap('Cy', 'bet', { betting: room.room.game.betting, box: null, amount, places });
  expect(await bet(50, { 17: 50 })).toEqual({ ok: false, why: 'outside-limits' });
  expect(await bet(25, { 17: 25, red: 100 })).toEqual({ ok: false, why: 'outside-limits' });
  expect(await bet(25)).toEqual({ ok: false, why: 'too-late' });
  expect(await bet(75, { 17: 25, odd: 50 })).toEqual({ ok: true });
  expect(await bet(75, { 17: 25, red: 50 })).toEqual({ ok: true });

  spinTo(casino, '17');
  await room.pass(SPIN_MS - 100);
  expect(room.own.get('Cy')).toMatchObject({
    chips: 925,
    staked: 75,
    spin: { pocket: null, net: null },
  });
  expect(JSON.stringify(room.sent)).not.toMatch(/ockets?":\[?"17"/);

  await room.pass(1000);
  expect(room.room.table.roulette).toMatchObject({ phase: 'results', pocket: '17' });
  expect(room.own.get('Cy')).toMatchObject({
    chips: 1825,
    spin: {
      net: 825,
      bets: [
        { on: '17', amount: 25, net: 875 },
        { on: 'red', amount: 50, net: -50 },
      ],
    },
  });
  expect(room.faults).toEqual([]);
  expectSoundBooks(casino);
});
