import fc from 'fast-check';
import { expect, test } from 'vitest';
import { CHIP_COLOURS, CHIP_SETS } from '../../../electron/contract/show/chip-sets.ts';
import { bettingChips } from '../../../electron/features/table/chip-rack.ts';
import { forAll } from '../../support/arbitraries.ts';
import { Casino } from '../../support/casino.ts';
import { blackPng } from '../../support/pictures.ts';
import { expectRefusal } from '../../support/refusal.ts';

const logo = (of, png = blackPng(30, 10)) => ({ of, png, backing: 'light' });
const kept = ({ database }) => database.prepare('SELECT count(*) FROM logos').pluck().get();

test('a logo is kept with the evening, and its pixels go when it is replaced, removed or erased', () => {
  const casino = new Casino().open().send('add-logo', logo('event'));
  casino.send('add-logo', logo('event', blackPng(8, 9))).send('add-logo', logo('sponsor'));
  const { id, show } = casino.restart().evening;
  expect([show.logo, kept(casino)]).toMatchObject([{ width: 8, height: 9 }, 2]);
  expect(new Uint8Array(casino.writer.store.logo(show.logo.id))).toEqual(blackPng(8, 9));

  casino.send('remove-logo', { logo: show.sponsors[0].id });
  expect([casino.evening.show.sponsors, kept(casino)]).toEqual([[], 1]);
  casino.play('close-session').store.erase(id);
  expect(kept(casino)).toBe(0);
});

test('only a whole PNG of the kept size is taken, and only eight sponsors', () => {
  const casino = new Casino().open();
  for (const png of [blackPng(1201, 5), blackPng(9, 9).slice(0, -1), new Uint8Array(50)]) {
    expectRefusal(casino, 'damaged, or too large', 'add-logo', logo('event', png));
  }
  for (let sponsor = 0; sponsor < 8; sponsor++) casino.send('add-logo', logo('sponsor'));
  expectRefusal(casino, 'room for 8', 'add-logo', logo('sponsor'));
});

test('the buttons and the stacks follow the host’s chips', () => {
  const casino = new Casino().open({ guests: ['Ada'] });
  const black = () => casino.controls(1).bet.chips.find(({ colour }) => colour === 'black').value;
  expect(black()).toBe(25);
  casino.send('change-show', { show: { chips: CHIP_SETS.American.toReversed() } }).restart();
  expect(black()).toBe(100);
  expect(casino.felt.rack.slice(5, 7)).toEqual([
    { value: 1000, colour: 'yellow' },
    { value: 5000, colour: 'orange' },
  ]);
});

test.each([
  [{ value: 1, colour: 'pink' }, 'same value'],
  [{ value: 2, colour: 'white' }, 'same colour'],
  [{ value: 0, colour: 'pink' }, 'whole number from 1'],
])('a set with %j in it is refused', (chip, words) => {
  const chips = [...CHIP_SETS.American, chip];
  expectRefusal(new Casino().open(), words, 'change-show', { show: { chips } });
});

test('any set gives four buttons, and the lowest is no more than the minimum bet', () => {
  const amount = fc.integer({ min: 1, max: 2000 });
  forAll(
    500,
    fc.uniqueArray(amount, { minLength: 4, maxLength: 8 }),
    amount,
    amount,
    (values, a, b) => {
      const chips = values
        .toSorted((x, y) => x - y)
        .map((value, at) => ({ value, colour: CHIP_COLOURS[at] }));
      const buttons = bettingChips({ minBet: Math.min(a, b), maxBet: Math.max(a, b) }, chips);
      expect(buttons).toHaveLength(4);
      expect(buttons[0].value).toBeLessThanOrEqual(Math.min(a, b));
    },
  );
});
