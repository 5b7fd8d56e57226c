import { expect, test } from 'vitest';
import { CHIP_SETS } from '../../electron/contract/show/chip-sets.ts';
import { rackOf } from '../../electron/features/table/chip-rack.ts';
import { parseAmount } from '../../renderer/ui/typed-amount.ts';
import { chipsFor, formatChipValue } from '../../renderer/ui/chips.ts';
import { collapseHand } from '../../renderer/ui/collapsed-hand.ts';

test.each([
  ['250', 250],
  [' 1,000 ', 1000],
  ['12 500', 12500],
  ['１００', 100],
  ['1.000', NaN],
  ['1,5', NaN],
  ['1e3', NaN],
  ['-5', NaN],
  ['', NaN],
])('%j typed as an amount is %d', (text, amount) => {
  expect(parseAmount(text)).toBe(amount);
});

test('a stack is made of the fewest chips, and stops at its height', () => {
  const values = (amount) =>
    chipsFor(amount, rackOf(CHIP_SETS.British, 25), 5).map(({ value }) => value);
  expect([values(175), values(999)]).toEqual([
    [100, 50, 25],
    [500, 100, 100, 100, 100],
  ]);
});

test('a chip’s value is printed exactly, and briefly', () => {
  expect([25, 1000, 1250, 2500, 2e6, 1e9].map(formatChipValue).join(' ')).toBe(
    '25 1K 1250 2.5K 2M 1B',
  );
});

test('beyond six cards the earliest give way to a count', () => {
  expect([collapseHand([...'123456'], 6).hidden, collapseHand([...'1234567'], 6)]).toEqual([
    0,
    { hidden: 2, shown: [...'34567'] },
  ]);
});
