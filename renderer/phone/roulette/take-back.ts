import { stakedOn, type ChipsByPlace } from '../../../electron/contract/roulette/rules.ts';

const isPartOf = (part: ChipsByPlace, whole: ChipsByPlace): boolean =>
  stakedOn(part) < stakedOn(whole) &&
  Object.entries(part).every(([place, amount]) => amount <= (whole[place] ?? 0));

/**
 * Gives the bets as they were before the last chip that is still down. `earlier` is what lay there before each tap,
 * newest first. A page that was reloaded knows no taps, so it lifts one whole bet.
 */
export const withoutLastChip = (
  places: ChipsByPlace,
  earlier: readonly ChipsByPlace[],
): ChipsByPlace =>
  earlier.find((each) => isPartOf(each, places)) ??
  Object.fromEntries(Object.entries(places).slice(0, -1));
