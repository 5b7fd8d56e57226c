import { kindOf, PLACES, pocketsOf, type Place, type PlaceKind } from './places.ts';
import { isZero, POCKETS, type Pocket, type Wheel } from './wheel.ts';

/** The chips on each place that has any. */
export type ChipsByPlace = Readonly<Record<Place, number>>;

/** A spin's rules and, once the ball has stopped, its number. */
export interface Spin {
  readonly wheel: Wheel;
  /** On a zero, an even chance loses only half. */
  readonly halfBack: boolean;
  readonly pocket: Pocket | null;
}

/** What each kind of bet pays, to 1. */
export const PAYS: Readonly<Record<PlaceKind, number>> = {
  straight: 35,
  split: 17,
  street: 11,
  corner: 8,
  'five-numbers': 6,
  'six-line': 5,
  dozen: 2,
  column: 2,
  'even-chance': 1,
};

export const winningsOn = (place: Place, amount: number): number => amount * PAYS[kindOf(place)];

/** What one bet gained or lost, which is nothing until the ball has stopped. */
export function netOfBet({ pocket, halfBack }: Spin, place: Place, amount: number): number {
  if (pocket === null) return 0;
  if (pocketsOf(place).includes(pocket)) return winningsOn(place, amount);
  // The odd chip is the guest's.
  return (
    0 -
    (halfBack && isZero(pocket) && kindOf(place) === 'even-chance'
      ? Math.floor(amount / 2)
      : amount)
  );
}

export interface PricedBet {
  readonly on: Place;
  readonly amount: number;
  readonly net: number;
}

export const pricedBets = (spin: Spin, places: ChipsByPlace = {}): PricedBet[] =>
  Object.entries(places).map(([on, amount]) => ({ on, amount, net: netOfBet(spin, on, amount) }));

export const netOfBets = (spin: Spin, places: ChipsByPlace): number =>
  Object.entries(places).reduce((net, [place, amount]) => net + netOfBet(spin, place, amount), 0);

export const stakedOn = (places: ChipsByPlace): number =>
  Object.values(places).reduce((sum, amount) => sum + amount, 0);

/** Whether the ball has stopped, and both its number and these bets are ones that the wheel has. */
export const isFinished = ({ wheel, pocket }: Spin, places: ChipsByPlace): boolean =>
  POCKETS[wheel].includes(pocket ?? '') &&
  Object.keys(places).every((place) => PLACES[wheel].has(place));
