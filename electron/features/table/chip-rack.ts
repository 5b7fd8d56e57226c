import { HIGHEST_TABLE_LIMIT } from '../../contract/limits.ts';
import type { Settings } from '../../contract/settings.ts';
import { CHIP_COLOURS, type Chip } from '../../contract/show/chip-sets.ts';

/** 1, 5, 10, 50 and so on. */
const ROUND_VALUES = Array.from(
  { length: 2 * Math.log10(HIGHEST_TABLE_LIMIT) + 1 },
  (_, step) => 10 ** Math.floor(step / 2) * (step % 2 ? 5 : 1),
);

/**
 * The host's chips, with higher ones to make any bet, and lower ones if theirs are all over the
 * minimum. Spare colours go first.
 */
export function rackOf(chips: readonly Chip[], minBet: number): Chip[] {
  const used = chips.map(({ colour }) => colour);
  const colours = [...CHIP_COLOURS.filter((colour) => !used.includes(colour)), ...used];
  const [lowest, highest] = [chips[0]?.value ?? 0, chips.at(-1)?.value ?? 0];
  const added = ROUND_VALUES.filter(
    (value) => value > highest || (value < lowest && minBet < lowest),
  ).map((value, place): Chip => ({ value, colour: colours[place % colours.length] ?? 'grey' }));
  return [...chips, ...added].sort((a, b) => a.value - b.value);
}

/** There are three steps from the first button to the fourth. */
const STEPS = 3;
/** Most bets are near the minimum, so the buttons stop at this many times it. */
const REACH = 20;

/** The four chips on a box's buttons. The lowest makes the minimum bet exactly, if any chip can. */
export function bettingChips(
  { minBet, maxBet }: Pick<Settings, 'minBet' | 'maxBet'>,
  chips: readonly Chip[],
): Chip[] {
  const rack = rackOf(chips, minBet);
  const placeOf = (amount: number): number => rack.findLastIndex(({ value }) => value <= amount);
  const highest = Math.max(STEPS, placeOf(maxBet));
  const exact = rack.findLastIndex(
    ({ value }, place) => minBet % value === 0 && place + STEPS <= highest,
  );
  const bottom = exact >= 0 ? exact : Math.max(0, Math.min(placeOf(minBet), highest - STEPS));
  const top = Math.min(highest, Math.max(bottom + STEPS, placeOf(REACH * minBet)));
  const places = [0, 1, 2, 3].map((step) => bottom + Math.floor((step * (top - bottom)) / STEPS));
  return rack.filter((_, place) => places.includes(place));
}
