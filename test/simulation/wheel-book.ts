// Roulette's payouts and limits, as a host would tell them. It shares no code with the game.
import { sum } from './crowd-book.ts';

const REDS = [1, 3, 5, 7, 9, 12, 14, 16, 18, 19, 21, 23, 25, 27, 30, 32, 34, 36];
const EVEN_CHANCES = {
  red: (number) => REDS.includes(number),
  black: (number) => !REDS.includes(number),
  odd: (number) => number % 2 === 1,
  even: (number) => number % 2 === 0,
  low: (number) => number < 19,
  high: (number) => number >= 19,
};
const WITH_ZEROS = {
  'single-zero': ['0', '0-1', '0-2', '0-3', '0-1-2', '0-2-3', '0-1-2-3'],
  'double-zero': '0 00 0-00 0-1 0-2 00-2 00-3 0-1-2 0-00-2 00-2-3 0-00-1-2-3'.split(' '),
};

function covered(place) {
  const [kind, which] = place.split('-');
  const holds = {
    ...EVEN_CHANCES,
    dozen: (number) => number > 12 * (which - 1) && number <= 12 * which,
    column: (number) => (number - which) % 3 === 0,
  }[kind];
  const numbers = Array.from({ length: 36 }, (_, at) => at + 1);
  return holds ? numbers.filter(holds).map(String) : place.split('-');
}

export const totalOn = (places) => sum(Object.values(places));

/** A winning bet on n numbers comes back 36/n times over, less any fraction. */
export const netOfSpin = (places, pocket, halfBack) =>
  sum(
    Object.entries(places).map(([place, amount]) => {
      const numbers = covered(place);
      if (numbers.includes(pocket)) return amount * Math.floor(36 / numbers.length) - amount;
      const isHalved = halfBack && ['0', '00'].includes(pocket) && place in EVEN_CHANCES;
      return (isHalved ? Math.ceil(amount / 2) : 0) - amount;
    }),
  );

/** Whether a guest who has `owned` chips may have these bets on one spin. */
export const isWithinLimits = (places, { wheel, minBet, maxBet, limitsEachBet }, owned) =>
  totalOn(places) <= maxBet &&
  Object.entries(places).every(
    ([place, amount]) =>
      (!place.startsWith('0') || WITH_ZEROS[wheel].includes(place)) &&
      (amount >= minBet || amount === owned) &&
      (!limitsEachBet || amount <= minBet || amount * 18 <= covered(place).length * maxBet),
  );
