import { randomUUID } from 'node:crypto';
import { expect, test } from 'vitest';
import { Casino } from '../../support/casino.ts';
import { laptopWith, mergeInto, playHand, savedBy } from '../../support/laptops.ts';
import { expectRefusal } from '../../support/refusal.ts';

function evening() {
  const guests = [
    { name: 'Cy', team: null },
    { name: 'Ada', team: '4' },
    { name: 'Ben', team: '4', party: 1 },
    { name: 'Ada +1', team: '4', party: 1 },
  ];
  return new Casino().open().send('import-guests', { guests });
}

const ids = (casino, ...names) => ({ guests: names.map((name) => casino.guest(name).id) });
const toCome = (casino) => casino.ask('arrivals', { limit: 9 }).toCome.map(({ name }) => name);
const party = (casino, name) =>
  casino.ask('party', { guest: casino.guest(name).id }).map((guest) => guest.name);

test('guests are checked in together, counted, and taken back', () => {
  const casino = evening();
  casino.send('check-in', ids(casino, 'Ada', 'Ben')).restart();
  expect(casino.ask('arrivals', { limit: 1 })).toMatchObject({
    here: 2,
    total: 4,
    toCome: [{ name: 'Ada +1' }],
  });
  casino.send('take-back-check-in', ids(casino, 'Ben'));
  expect(toCome(casino)).toEqual(['Ada +1', 'Ben', 'Cy']);
});

test('a check-in leaves one who has cashed out as they are, and one who has played cannot be taken back', () => {
  const casino = playHand(evening(), 'Ada', 100, 'win').play('stand');
  casino.serve('Ada', 'cash-out', { amount: 0 }).send('check-in', ids(casino, 'Ada'));
  expect(casino.guest('Ada').presence).toBe('cashed-out');
  expectRefusal(casino, 'Ada has played', 'take-back-check-in', ids(casino, 'Ada'));
});

test('a party is known from any of its guests, on another laptop too', () => {
  const main = new Casino().open();
  const desk = laptopWith(savedBy(main), { seed: 2, table: 2 });
  main.send('import-guests', {
    guests: [
      { name: 'Ada', team: null },
      { name: 'Ben', team: null, party: 0 },
    ],
  });
  mergeInto(desk, savedBy(main));
  expect([party(desk, 'Ben'), party(evening(), 'Cy')]).toEqual([['Ada', 'Ben'], ['Cy']]);
});

test('a +1 whom an older version listed belongs to the guest before', () => {
  const guests = ['Ada', 'Ada', 'Ada +1', 'Ada +2'].map((name) => ({ name, team: null }));
  const casino = new Casino().open().send('import-guests', { guests });
  const numbers = casino
    .ask('party', { guest: casino.guest('Ada +1').id })
    .map(({ number }) => number);
  expect(numbers).toEqual([2, 3, 4]);
});

test('naming a +1 lets them in, and nobody else can be renamed that way', () => {
  const casino = evening().serve('Ada +1', 'name-guest', { name: 'Di' });
  expect(casino.guest('Di')).toMatchObject({ number: 4, presence: 'here' });
  expect(party(casino, 'Di')).toEqual(['Ada', 'Ben', 'Di']);
  expectRefusal(casino, 'Di has a name already', 'name-guest', {
    guest: casino.guest('Di').id,
    name: 'Eve',
  });
});

test('a walk-in is here at once, joins the party beside them, and leaves the list if taken back', () => {
  const [casino, guest] = [evening(), randomUUID()];
  casino.send('check-in-walk-in', { guest, name: 'Di', beside: casino.guest('Ben').id });
  expect(casino.guest('Di')).toMatchObject({
    number: 5,
    team: '4',
    presence: 'here',
    finalChips: 1000,
  });
  expect(party(casino, 'Ada')).toContain('Di');
  expectRefusal(casino, 'added already', 'check-in-walk-in', { guest, name: 'Di' });
  expect(casino.send('take-back-check-in', { guests: [guest] }).guest('Di')).toBeUndefined();
});

test('a guest whose check-in is taken back stays here for as long as their top-up stands', () => {
  const casino = new Casino()
    .open()
    .send('import-guests', { guests: [{ name: 'Wen', team: null }] });
  const { id: guest } = casino.guest('Wen');
  casino.send('top-up', { guest, amount: 50 }).send('check-in', { guests: [guest] });
  expect(casino.send('take-back-check-in', { guests: [guest] }).guest('Wen').presence).toBe('here');
  expect(casino.send('take-back-top-up', { guest, amount: 50 }).guest('Wen').presence).toBe(
    'expected',
  );
});
