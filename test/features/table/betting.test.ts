import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { CHIP_SETS } from '../../../electron/contract/show/chip-sets.ts';
import { bettingChips } from '../../../electron/features/table/chip-rack.ts';
import { forAll } from '../../support/arbitraries.ts';
import { Casino } from '../../support/casino.ts';
import { expectRefusal } from '../../support/refusal.ts';

describe('a bet', () => {
  test('builds up chip by chip, as far as the limit', () => {
    const casino = new Casino().open({ guests: ['Ada'] });
    for (const value of [100, 25]) casino.send('add-chip', { box: 1, value });
    expect(casino.box(1)).toMatchObject({ bet: 125, guest: { chips: 875 } });
    expect(casino.controls(1).bet.chips.map(({ barred }) => barred)).toEqual([
      null,
      null,
      null,
      'Over the limit',
    ]);
    expectRefusal(casino, 'over the table’s limit of 500', 'add-chip', { box: 1, value: 500 });
  });

  test('cannot be over the balance, at an empty box, or in mid-round', () => {
    const casino = new Casino().open({ guests: ['Ada'], startingChips: 200, cards: 'TS 9H TD' });
    expectRefusal(casino, 'Ada has only 200 chips', 'set-bet', { box: 1, amount: 201 });
    expectRefusal(casino, 'Nobody is sitting at box 2', 'set-bet', { box: 2, amount: 25 });
    expectRefusal(casino, 'Take a bet', 'deal');
    expectRefusal(casino.bet(25).play('deal'), 'Finish this round', 'add-chip', {
      box: 1,
      value: 25,
    });
  });

  test('under the minimum holds up the deal', () => {
    const casino = new Casino().open({ guests: ['Ada'], minBet: 50 });
    expectRefusal(casino, 'minimum of 50', 'set-bet', { box: 1, amount: 49 });
    casino.send('add-chip', { box: 1, value: 25 });
    expect(casino.evening.controls.deal.barred).toBe('Box 1: under the minimum');
    expectRefusal(casino, 'minimum of 50', 'deal');
  });

  test('may be under the minimum if it is all that the guest has', () => {
    const casino = new Casino().open({ guests: ['Ada'], startingChips: 12, cards: 'TS 9H TD' });
    expectRefusal(casino, 'Ada may bet all 12', 'set-bet', { box: 1, amount: 6 });
    expect(casino.bet(12).play('deal').hands(1)).toEqual(['TS TD']);
  });

  test('is checked against limits that changed after it was placed', () => {
    const casino = new Casino().open({ guests: ['Ada'] }).bet(500);
    expectRefusal(casino.change({ maxBet: 100 }), 'limit of 100', 'deal');
  });
});

describe('the same bets', () => {
  const afterALoss = () =>
    new Casino()
      .open({ guests: ['Ada', 'Ben'], startingChips: 600, cards: 'TS TD TH 8S 8D 9C 2S 3S 4S' })
      .bet(500, 50)
      .play('deal stand stand');

  test('are dealt in one command, leaving out a guest who cannot cover theirs', () => {
    const casino = afterALoss();
    expect(casino.evening.controls.deal).toEqual({
      sameBets: true,
      boxes: 1,
      chips: 50,
      barred: null,
    });
    expect(casino.controls(1).bet.warning).toBe('Too few chips');
    casino.play('deal');
    expect([casino.hands(1), casino.hands(2), casino.box(2).bet]).toEqual([[], ['2S 4S'], 50]);
  });

  test('fill only the boxes that have no bet yet', () => {
    const casino = afterALoss().bet(25).play('same-bets');
    expect([casino.box(1).bet, casino.box(2).bet]).toEqual([25, 50]);
    expect(
      casino
        .play('clear-bets')
        .felt.boxes.map(({ guest }) => guest?.chips)
        .slice(0, 2),
    ).toEqual([100, 550]);
  });
});

describe('the chip buttons', () => {
  test.each([
    [25, 500, [25, 50, 100, 500]],
    [5, 100, [5, 10, 25, 100]],
    [100, 10_000, [100, 500, 1000, 5000]],
    [1, 2, [1, 5, 10, 25]],
  ])('for bets of %i to %i are %j', (minBet, maxBet, values) => {
    expect(bettingChips({ minBet, maxBet }, CHIP_SETS.British).map(({ value }) => value)).toEqual(
      values,
    );
  });

  test('are always four, and the lowest makes up the minimum', () => {
    const limit = fc.oneof(fc.integer({ min: 1, max: 1000 }), fc.integer({ min: 1, max: 1e9 }));
    forAll(500, limit, limit, (a, b) => {
      const chips = bettingChips(
        { minBet: Math.min(a, b), maxBet: Math.max(a, b) },
        CHIP_SETS.British,
      );
      expect([chips.length, Math.min(a, b) % chips[0].value]).toEqual([4, 0]);
    });
  });
});

test('changing one bet keeps the rest, and a box that is cleared sits out', () => {
  const casino = new Casino().open({ guests: ['Ada', 'Ben', 'Cy'], cards: 'AS AH AD 9H KS KH KD' });
  casino.bet(100, 50, 75).play('deal').send('add-chip', { box: 1, value: 25 });
  expect(casino.evening.controls.deal).toMatchObject({ boxes: 3, chips: 150, sameBets: false });
  casino.send('set-bet', { box: 3, amount: 0 }).restart().play('deal');
  expect([1, 2, 3].map((box) => casino.box(box).bet)).toEqual([25, 50, 0]);
});

test('Clear all leaves nothing to be dealt again, until it is undone', () => {
  const casino = new Casino()
    .open({ guests: ['Ada'], cards: 'AS 9H KS' })
    .bet(100)
    .play('deal clear-bets');
  expectRefusal(casino, 'Take a bet', 'deal');
  expect(casino.play('undo').evening.controls.deal).toMatchObject({ chips: 100, sameBets: true });
});

test('a guest with no chips here is said to have them elsewhere, until they are counted', () => {
  const casino = new Casino().open({ guests: ['Ada'] }).serve('Ada', 'chips-out', { amount: 1000 });
  expect(casino.controls(1).bet.warning).toBe('Chips at other games');
  expect(casino.serve('Ada', 'final-count', { amount: 0 }).controls(1).bet.warning).toBe(
    'Out of chips',
  );
});

test.each([
  ['5S 9H 6D', true],
  ['5S 9H 7D', false],
  ['AS 9H 2D', false],
])('standing on %s is asked about: %s', (cards, asked) => {
  const casino = new Casino()
    .open({ guests: ['Ada'], cards })
    .bet(25)
    .play('deal');
  expect(casino.controls(1).moves.confirmStand).toBe(asked);
});
