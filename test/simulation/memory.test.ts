import { expect, test } from 'vitest';
import { copyOf, differenceBetween } from './memory.ts';

const sample = () => ({
  shoe: { stock: ['TS', '9H'] },
  stacks: new Map([['ada', { purse: 5 }]]),
  seen: new Set(['a']),
  final: null,
});

test.for([
  ['.shoe.stock[1]: "9H" against "2C"', (it) => (it.shoe.stock[1] = '2C')],
  ['.shoe.stock[1]: "9H" against nothing', (it) => it.shoe.stock.pop()],
  ['.shoe.stock[2]: nothing against "2C"', (it) => it.shoe.stock.push('2C')],
  ['.stacks.ada.purse: 5 against 6', (it) => it.stacks.get('ada').purse++],
  ['.stacks.ben: nothing against {}', (it) => it.stacks.set('ben', {})],
  ['.seen[1]: nothing against "b"', (it) => it.seen.add('b')],
  ['.final: null against nothing', (it) => delete it.final],
  ['.shoe: {"stock":["TS","9H"]} against []', (it) => (it.shoe = [])],
])('a change made in place is found: %s', ([found, change]) => {
  const value = sample();
  const before = copyOf(value);
  expect(differenceBetween(before, value)).toBeNull();
  change(value);
  expect(differenceBetween(before, value)).toBe(found);
});

test('the order of keys, and an undefined value, make no difference', () => {
  expect(differenceBetween({ a: 1, b: 2, c: undefined }, { d: undefined, b: 2, a: 1 })).toBeNull();
});
