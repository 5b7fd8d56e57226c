import type { Chip, ChipColour } from '../../electron/contract/show/chip-sets.ts';

export const CLAYS: Record<ChipColour, readonly [clay: string, spots: string]> = {
  white: ['#e9e4d4', '#1f58b5'],
  orange: ['#d96a16', '#fbf6e9'],
  green: ['#1e9150', '#fbf6e9'],
  black: ['#25282e', '#fbf6e9'],
  blue: ['#1f58b5', '#fbf6e9'],
  red: ['#bb1c42', '#fbf6e9'],
  purple: ['#6a38ab', '#f0d089'],
  yellow: ['#e6b422', '#14171a'],
  pink: ['#e879a8', '#14171a'],
  grey: ['#80878c', '#fbf6e9'],
};

/** A value is written as briefly as it can be exactly: 5K, but 1250. */
export function formatChipValue(value: number): string {
  const forms = [`${value}`, `${value / 1e3}K`, `${value / 1e6}M`, `${value / 1e9}B`];
  return forms.reduce((best, form, power) =>
    value >= 1000 ** power && form.length <= best.length ? form : best,
  );
}

/** An amount is made of the fewest chips, highest first, and of no more than `most`. */
export function chipsFor(amount: number, rack: readonly Chip[], most: number): Chip[] {
  const stack: Chip[] = [];
  let left = amount;
  for (const chip of [...rack].reverse()) {
    for (; left >= chip.value && stack.length < most; left -= chip.value) stack.push(chip);
  }
  return stack;
}
