import type { Chip } from '../contract/felt-view.ts';
import type { Settings } from '../contract/settings.ts';

const BRITISH: readonly Chip[] = [
  { value: 1, colour: 'white' },
  { value: 5, colour: 'orange' },
  { value: 10, colour: 'green' },
  { value: 25, colour: 'black' },
  { value: 50, colour: 'blue' },
  { value: 100, colour: 'red' },
  { value: 500, colour: 'purple' },
];

const HIGH_COLOURS = ['yellow', 'orange', 'green', 'black', 'blue', 'red', 'purple'] as const;
const HIGH_VALUES = [1e3, 5e3, 1e4, 5e4, 1e5, 5e5, 1e6, 5e6, 1e7, 5e7, 1e8, 5e8, 1e9];

export const RACK: readonly Chip[] = [
  ...BRITISH,
  ...HIGH_VALUES.map((value, place) => ({
    value,
    colour: HIGH_COLOURS[place % HIGH_COLOURS.length] ?? 'yellow',
  })),
];

const BUTTONS = 4;

/** The four chips on a box's buttons: the lowest can make the minimum bet exactly. */
export function bettingChips({ minBet, maxBet }: Pick<Settings, 'minBet' | 'maxBet'>): Chip[] {
  const top = Math.max(
    BUTTONS - 1,
    RACK.findLastIndex(({ value }) => value <= maxBet),
  );
  const bottom = RACK.findLastIndex(
    ({ value }, place) => minBet % value === 0 && place <= top - (BUTTONS - 1),
  );
  const places = [0, 1, 2, 3].map((step) => bottom + Math.round((step * (top - bottom)) / 3));
  return RACK.filter((_, place) => places.includes(place));
}
