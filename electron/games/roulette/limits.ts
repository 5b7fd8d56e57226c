import { stakedOn, type ChipsByPlace } from './payout.ts';
import { PLACES, pocketsOf, type Place } from './places.ts';
import type { Wheel } from './wheel.ts';

export interface Limits {
  readonly wheel: Wheel;
  readonly minBet: number;
  /** The most that a guest may stake on one spin. */
  readonly maxBet: number;
  /** A bet on few numbers takes less, so that one lucky number does not outweigh a night's blackjack. */
  readonly limitsEachBet: boolean;
}

/** One guest's bets on a spin must fit in one message from a phone. */
export const MOST_PLACES = 40;

export type BetFoul =
  | 'no-such-place'
  | 'under-the-minimum'
  | 'place-is-full'
  | 'spin-is-full'
  | 'too-many-places'
  | 'too-few-chips';

export const mostOn = ({ minBet, maxBet, limitsEachBet }: Limits, place: Place): number =>
  limitsEachBet ? Math.max(minBet, Math.floor((pocketsOf(place).length * maxBet) / 18)) : maxBet;

/** Why a guest who has `owned` chips cannot have just these bets down. One with less than the minimum may bet all of it. */
export function betsFoul(limits: Limits, places: ChipsByPlace, owned: number): BetFoul | null {
  const bets = Object.entries(places);
  if (bets.some(([place]) => !PLACES[limits.wheel].has(place))) return 'no-such-place';
  if (bets.length > MOST_PLACES) return 'too-many-places';
  if (bets.some(([place, amount]) => amount > mostOn(limits, place))) return 'place-is-full';
  if (stakedOn(places) > limits.maxBet) return 'spin-is-full';
  if (stakedOn(places) > owned) return 'too-few-chips';
  return bets.some(([, amount]) => amount < limits.minBet && amount !== owned)
    ? 'under-the-minimum'
    : null;
}

export const withChips = (places: ChipsByPlace, place: Place, amount: number): ChipsByPlace => ({
  ...places,
  [place]: (places[place] ?? 0) + amount,
});

/**
 * What a tap with a chip adds to a place, or why it adds nothing. A first chip is made up to the minimum,
 * and one that is too large becomes as many minimums as there is room for.
 */
export function chipThatFits(
  limits: Limits,
  places: ChipsByPlace,
  place: Place,
  value: number,
  owned: number,
): number | BetFoul {
  const down = places[place] ?? 0;
  const least = Math.max(1, Math.min(limits.minBet, owned));
  const wanted = down > 0 ? value : Math.max(value, least);
  const room = Math.min(
    mostOn(limits, place) - down,
    Math.min(limits.maxBet, owned) - stakedOn(places),
  );
  const amount = wanted <= room ? wanted : Math.max(least, room - (room % least));
  return betsFoul(limits, withChips(places, place, amount), owned) ?? amount;
}
