// Everything that the room reads at roulette.
import { figure, signed } from '../../../electron/contract/figures.ts';
import {
  colourOf,
  stakedOn,
  type Place,
  type PlaceKind,
  type Pocket,
} from '../../../electron/contract/roulette/rules.ts';
import type {
  RouletteRules,
  RouletteView,
  SpinBox,
} from '../../../electron/contract/roulette/views.ts';
import { placeWords } from '../../../electron/contract/roulette/words.ts';
import type { Call } from '../../ui/closing.ts';
import type { Announcement } from '../table/announcement.ts';

export const WORDS = {
  lastNumbers: 'Last numbers',
  number: 'The winning number',
  best: 'Best of this spin',
  onTheFelt: 'On the felt',
  scan: 'Scan to play',
  scanAgain: 'Scan this new code',
} as const;

export const spinWords = (number: number): string => `Roulette · Spin ${number}`;

export const guestsInWords = (guests: number): string =>
  guests === 1 ? 'from 1 guest' : `from ${figure(guests)} guests`;

export const wonWords = (guests: number): string =>
  guests === 1 ? '1 guest won' : `${figure(guests)} guests won`;

export const wonOnWords = (place: Place): string => `on ${placeWords(place)}`;

export function pocketWords(pocket: Pocket): string {
  const [colour, isOdd] = [colourOf(pocket), Number(pocket) % 2 === 1];
  if (colour === 'green') return pocket === '0' ? 'Zero' : 'Double zero';
  if (colour === 'red') return isOdd ? 'Red, odd' : 'Red, even';
  return isOdd ? 'Black, odd' : 'Black, even';
}

const limitsWords = ({ minBet, maxBet }: RouletteRules): string =>
  `Bets from ${figure(minBet)} to ${figure(maxBet)}`;

const HALF_BACK = 'On a zero, a bet that pays 1 to 1 loses only half';

/** `phase` is the one on show. The results are announced only if nobody has won. */
export function announce(
  spin: RouletteView,
  phase: RouletteView['phase'],
  call: Call | null,
): Announcement {
  if (phase === 'spinning') {
    const detail = spin.isRealWheel ? 'Watch the wheel at the table' : 'Good luck, everyone';
    return { headline: 'No more bets', detail };
  }
  if (phase === 'results') {
    const isHalfBack = spin.rules.halfBack && colourOf(spin.pocket ?? '') === 'green';
    return {
      headline: 'No winners this time',
      detail: isHalfBack ? HALF_BACK : 'Better luck on the next spin',
    };
  }
  if (spin.wasVoid) return { headline: 'Spin void', detail: 'Every stake has been returned' };
  if (call?.closed) return { headline: call.words, detail: 'No more bets tonight' };
  return { headline: 'Place your bets', detail: limitsWords(spin.rules) };
}

export function boxWords({ places, net }: SpinBox, isBetting: boolean): string {
  if (net !== null) return net === 0 ? 'Level' : signed(net);
  if (stakedOn(places) > 0) return `Bet ${figure(stakedOn(places))}`;
  return isBetting ? 'No bet yet' : 'Sits out';
}

export const paysWords = (pays: number): string => `${pays} to 1`;

/** A column pays as a dozen does, and is explained with it. */
export const BET_WORDS: Readonly<Record<Exclude<PlaceKind, 'column'>, string>> = {
  straight: 'One number',
  split: 'Two numbers',
  street: 'A row of three',
  corner: 'A corner of four',
  'five-numbers': '0, 00, 1, 2 and 3',
  'six-line': 'Two rows of three',
  dozen: 'A dozen or a column',
  'even-chance': 'Red, black, odd, even, low or high',
};

export const zeroWords = ({ halfBack }: RouletteRules): string =>
  halfBack ? HALF_BACK : 'A zero loses every bet that does not cover it';
