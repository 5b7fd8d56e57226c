// A box's bets and results, and the chip about to land, as the dealer reads them.
import { counted, figure, signed } from '../../../../electron/contract/figures.ts';
import {
  chipThatFits,
  kindOf,
  mostOn,
  netOfBet,
  PAYS,
  stakedOn,
  winningsOn,
  type BetFoul,
  type ChipsByPlace,
  type Place,
  type PlaceKind,
  type Spin,
} from '../../../../electron/contract/roulette/rules.ts';
import type {
  RouletteRules,
  SpinBoxControls,
} from '../../../../electron/contract/roulette/views.ts';
import { placeWords } from '../../../../electron/contract/roulette/words.ts';

export type BetLine = readonly [words: string, amount: string];

/** A box has room for this many lines, so the last may stand for several bets. */
const MOST_LINES = 3;

/** A result has no room for all of these bets' numbers. */
const KIND_NAMES: Partial<Record<PlaceKind, string>> = {
  split: 'Split',
  street: 'Street',
  corner: 'Corner',
  'five-numbers': 'Five numbers',
};

const paysWords = (place: Place): string => `pays ${PAYS[kindOf(place)]} to 1`;

function fitted(
  bets: readonly (readonly [words: string, amount: number])[],
  write: (amount: number) => string,
): BetLine[] {
  const shown = bets.length > MOST_LINES ? bets.slice(0, MOST_LINES - 1) : bets;
  const rest = bets.slice(shown.length);
  const others = [
    counted(rest.length, 'more bet'),
    rest.reduce((sum, [, amount]) => sum + amount, 0),
  ] as const;
  return [...shown, ...(rest.length > 0 ? [others] : [])].map(([words, amount]) => [
    words,
    write(amount),
  ]);
}

export const stakeLines = (places: ChipsByPlace): BetLine[] =>
  fitted(
    Object.entries(places).map(([place, amount]) => [`On ${placeWords(place)}`, amount]),
    figure,
  );

/** The best win comes first. */
export function resultLines(spin: Spin, places: ChipsByPlace): BetLine[] {
  const bets = Object.entries(places).map(([place, amount]) => {
    const net = netOfBet(spin, place, amount);
    const outcome = net > 0 ? paysWords(place) : net > -amount ? 'loses half' : 'loses';
    return [`${KIND_NAMES[kindOf(place)] ?? placeWords(place)} ${outcome}`, net] as const;
  });
  return fitted(
    bets.sort(([, a], [, b]) => b - a),
    signed,
  );
}

function foulWords(foul: BetFoul, rules: RouletteRules, place: Place): string {
  return {
    'no-such-place': 'Not on this wheel',
    'under-the-minimum': `${figure(rules.minBet)} at least`,
    'place-is-full': `${figure(mostOn(rules, place))} at most here`,
    'spin-is-full': `${figure(rules.maxBet)} a spin at most`,
    'too-many-places': 'Too many bets',
    'too-few-chips': 'Too few chips',
  }[foul];
}

/** What a tap would put down and what that would win, or why it would put down nothing. */
export function aimWords(
  rules: RouletteRules,
  box: SpinBoxControls | null,
  place: Place,
  value: number,
): string {
  if (!box) return `It ${paysWords(place)}`;
  const amount = chipThatFits(rules, box.places, place, value, box.owned);
  if (typeof amount === 'string') return box.barred ?? foulWords(amount, rules, place);
  return `${figure(amount)} ${paysWords(place)}: ${signed(winningsOn(place, amount))}`;
}

export const stakedWords = (places: ChipsByPlace): string =>
  stakedOn(places) > 0 ? `Bets ${figure(stakedOn(places))}` : 'No bet';
