import { describe, expect, test } from 'vitest';
import { Casino } from '../../support/casino.ts';
import { expectRefusal } from '../../support/refusal.ts';

const seated = (casino) => casino.felt.boxes.map(({ guest }) => guest?.name ?? '');

describe('guests', () => {
  test('are numbered as they arrive, may share a name, and keep number and chips when renamed', () => {
    const casino = new Casino().open({ guests: ['Tom', 'Tom'] });
    casino.send('edit-guest', { guest: casino.box(2).guest.id, changes: { name: '  Tom\t B. ' } });
    expect(casino.restart().standings).toMatchObject([
      { number: 1, name: 'Tom', finalChips: 1000 },
      { number: 2, name: 'Tom B.', finalChips: 1000 },
    ]);
  });

  test.each([
    ['', 'Type a guest’s name'],
    [' \n\t', 'Type a guest’s name'],
    ['\u200B\u3164', 'Type a guest’s name'],
    [null, 'Type a guest’s name'],
    ['x'.repeat(500), '60 characters'],
  ])('cannot be called %j', (name, words) => {
    expectRefusal(new Casino().open(), words, 'add-guest', { name });
  });

  test.each([`Robert'); DROP TABLE guests;--`, '<img src=x>', '%_\\', '𠮷'.repeat(60)])(
    'may be called %s',
    (name) => {
      expect(
        new Casino()
          .open({ guests: [name] })
          .restart()
          .box(1).guest.name,
      ).toBe(name);
    },
  );

  test('start with the starting chips in force when they arrive', () => {
    const casino = new Casino().open({ guests: ['Ada'] });
    casino.change({ startingChips: 300 }).send('add-guest', { name: 'Ben' });
    expect(casino.standings.map(({ startingChips }) => startingChips)).toEqual([1000, 300]);
  });
});

describe('seating', () => {
  test('a guest who leaves takes their bet back, and returns with the same chips', () => {
    const casino = new Casino()
      .open({ guests: ['Ada'], cards: 'TS 9H TD 9C' })
      .bet(100)
      .play('deal stand');
    casino
      .bet(200)
      .send('unseat', { box: 1 })
      .send('seat', { box: 6, guest: casino.guest('Ada').id });
    expect(casino.box(6)).toMatchObject({ guest: { name: 'Ada', chips: 1100 }, bet: 0 });
  });

  test('a move carries the bet, and swaps with whoever is there', () => {
    const casino = new Casino().open({ guests: ['Ada', 'Ben'] }).bet(100, 25);
    casino.send('move-seat', { from: 1, to: 2 }).send('move-seat', { from: 1, to: 7 });
    expect(seated(casino)).toEqual(['', 'Ada', '', '', '', '', 'Ben']);
    expect([casino.box(2).bet, casino.box(7).bet]).toEqual([100, 25]);
  });

  test('two boxes play from one balance', () => {
    const casino = new Casino().open({ guests: ['Ada'], startingChips: 600 });
    casino.send('seat', { box: 2, guest: casino.guest('Ada').id }).bet(500);
    expectRefusal(casino, 'Ada has only 100 chips', 'set-bet', { box: 2, amount: 125 });
  });

  test('in mid-round, an empty box can be taken but a box with cards cannot be left', () => {
    const casino = new Casino()
      .open({ guests: ['Ada'], cards: 'TS 9H TD' })
      .bet(100)
      .play('deal');
    casino.send('seat-walk-in', { box: 2, name: 'Ben' });
    expectRefusal(casino, 'Box 1 is in this round', 'unseat', { box: 1 });
    expectRefusal(casino, 'Box 1 is in this round', 'move-seat', { from: 2, to: 1 });
    expectRefusal(casino, 'Ben is already sitting', 'seat-walk-in', { box: 2, name: 'Cy' });
    expectRefusal(casino, 'not on this evening’s list', 'seat', {
      box: 3,
      guest: casino.evening.id,
    });
  });
});

describe('a top-up', () => {
  test('can be spent at once, even in mid-hand, and is not counted as winnings', () => {
    const casino = new Casino()
      .open({ guests: ['Ada'], startingChips: 100, cards: '8S 9H 8D' })
      .bet(100)
      .play('deal');
    expect(casino.controls(1).moves.barred.split).toBe('Too few chips');
    casino.send('top-up', { guest: casino.guest('Ada').id, amount: 100 }).play('split');
    expect(casino.guest('Ada')).toMatchObject({ topUps: 100, finalChips: 200, netGain: 0 });
  });

  test('can be taken back, as far as it was given and is still in hand', () => {
    const casino = new Casino().open({ guests: ['Ada'], startingChips: 100 });
    const guest = casino.guest('Ada').id;
    casino.send('top-up', { guest, amount: 500 });
    expectRefusal(casino, 'only 500 chips in top-ups', 'take-back-top-up', { guest, amount: 501 });
    expectRefusal(casino.bet(200), 'only 400 chips in hand', 'take-back-top-up', {
      guest,
      amount: 450,
    });
    casino.send('take-back-top-up', { guest, amount: 400 });
    expect(casino.guest('Ada')).toMatchObject({ topUps: 100, finalChips: 200 });
  });

  test.each([0, -5, 2.5, NaN, '100', 1e13])('of %s is refused', (amount) => {
    const casino = new Casino().open({ guests: ['Ada'] });
    expectRefusal(casino, 'A top-up must be a whole number', 'top-up', {
      guest: casino.guest('Ada').id,
      amount,
    });
  });
});
