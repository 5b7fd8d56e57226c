import type { Chip, ChipColour } from '../../electron/contract/felt-view.ts';

/** A chip's clay, and the spots on its edge. */
export const CLAYS: Record<ChipColour, readonly [clay: string, spots: string]> = {
  white: ['#e9e4d4', '#1f58b5'],
  orange: ['#d96a16', '#fbf6e9'],
  green: ['#1e9150', '#fbf6e9'],
  black: ['#25282e', '#fbf6e9'],
  blue: ['#1f58b5', '#fbf6e9'],
  red: ['#bb1c42', '#fbf6e9'],
  purple: ['#6a38ab', '#f0d089'],
  yellow: ['#e6b422', '#14171a'],
};

export function printedValue(value: number): string {
  if (value >= 1e9) return `${value / 1e9}B`;
  if (value >= 1e6) return `${value / 1e6}M`;
  return value >= 1e3 ? `${value / 1e3}K` : String(value);
}

/** The fewest chips that make an amount, highest first, and no more of them than `most`. */
export function chipsFor(amount: number, rack: readonly Chip[], most: number): Chip[] {
  const stack: Chip[] = [];
  let left = amount;
  for (const chip of rack.toReversed()) {
    for (; left >= chip.value && stack.length < most; left -= chip.value) stack.push(chip);
  }
  return stack;
}
