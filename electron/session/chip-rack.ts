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

/** From the first button to the fourth. */
const STEPS = 3;

/** Most bets are near the minimum, so the buttons stop at this many times it. */
const REACH = 20;

/** The four chips on a box's buttons. The lowest can make the minimum bet exactly. */
export function bettingChips({ minBet, maxBet }: Pick<Settings, 'minBet' | 'maxBet'>): Chip[] {
  const placeOf = (amount: number): number => RACK.findLastIndex(({ value }) => value <= amount);
  const highest = Math.max(STEPS, placeOf(maxBet));
  const bottom = RACK.findLastIndex(
    ({ value }, place) => minBet % value === 0 && place + STEPS <= highest,
  );
  const top = Math.min(highest, Math.max(bottom + STEPS, placeOf(REACH * minBet)));
  const places = [0, 1, 2, 3].map((step) => bottom + Math.floor((step * (top - bottom)) / STEPS));
  return RACK.filter((_, place) => places.includes(place));
}
