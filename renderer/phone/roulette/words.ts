// A guest reads these words at roulette.
import { figure } from '../../../electron/contract/figures.ts';
import {
  colourOf,
  kindOf,
  MOST_PLACES,
  PAYS,
  pocketsOf,
  winningsOn,
  type Place,
  type Pocket,
} from '../../../electron/contract/roulette/rules.ts';
import { placeWords } from '../../../electron/contract/roulette/words.ts';

export const oddsWords = (pays: number): string => `${pays} to 1`;

export const pocketWords = (pocket: Pocket): string =>
  ({
    red: `${pocket}, red`,
    black: `${pocket}, black`,
    green: pocket === '0' ? 'Zero' : 'Double zero',
  })[colourOf(pocket)];

/** This stands beside the number. */
export const colourWords = (pocket: Pocket): string =>
  ({ red: 'Red', black: 'Black', green: pocketWords(pocket) })[colourOf(pocket)];

export function betName(place: Place): string {
  const words = placeWords(place);
  return {
    straight: `Number ${words}`,
    split: `Split ${words}`,
    street: `Street ${words}`,
    corner: `Corner ${words}`,
    'five-numbers': `Five numbers ${words}`,
    'six-line': `Six line ${words}`,
    dozen: `Dozen ${words}`,
    column: words,
    'even-chance': words,
  }[kindOf(place)];
}

/** What is printed on an outside bet: its name, and under it what it covers or pays. */
export function feltWords(place: Place): readonly [name: string, note: string] {
  const [kind, pockets] = [kindOf(place), pocketsOf(place)];
  const range = `${pockets[0]}–${pockets[pockets.length - 1]}`;
  if (kind === 'column') return [oddsWords(PAYS.column), 'Column'];
  if (kind === 'dozen') return [range, oddsWords(PAYS.dozen)];
  return [placeWords(place), place === 'low' || place === 'high' ? range : oddsWords(PAYS[kind])];
}

export const SPIN_BET = {
  label: 'Place your bets',
  layout: 'The layout',
  limits: (least: number, most: number): string => `${figure(least)} to ${figure(most)} a spin`,
  invitation: 'Tap red, black or any number.',
  invitationHelp: 'Slide to aim between numbers.',
  clear: 'Clear',
  sameAgain: 'Same again',
  place: 'Place it',
  betWith: (place: Place, amount: number): string => `${betName(place)}, ${figure(amount)} on it`,
  wouldWin: (place: Place, amount: number): string =>
    `${figure(amount)} would win ${figure(winningsOn(place, amount))}, at ${oddsWords(PAYS[kindOf(place)])}.`,
  latest: (place: Place, amount: number): string =>
    `${betName(place)}: ${figure(amount)} would win ${figure(winningsOn(place, amount))}.`,
  on: (bets: number, amount: number): string =>
    bets === 1
      ? `Your bet of ${figure(amount)} is on.`
      : `Your ${bets} bets are on, ${figure(amount)} in all.`,
  playsWhenSpun: 'Watch the big screen for the spin.',
  noSuchPlace: 'This wheel has no such bet.',
  underTheMinimum: (least: number): string => `The smallest bet is ${figure(least)}.`,
  placeIsFull: (most: number): string => `This bet takes ${figure(most)} at most.`,
  spinIsFull: (most: number): string => `You may bet ${figure(most)} a spin at most.`,
  tooManyPlaces: `You may have ${MOST_PLACES} bets a spin at most.`,
};

export const SPIN_RETURNED = {
  void: 'The spin was called off.',
  other: 'The table changed before the spin.',
};

export const SPIN_WATCH = {
  label: 'The wheel',
  noMoreBets: 'No more bets',
  spinning: 'The wheel is spinning. Watch the big screen.',
  roulette: 'Roulette',
  takingBets: 'The dealer is taking bets.',
  yourBets: 'Your bets',
  sittingOut: 'You can bet when the ball has stopped.',
  lastChipLate: 'Your last change came too late. These bets stand.',
  lastNumbers: 'Last numbers',
  lastNumber: 'Last',
  forPoints: 'Roulette scores no points.',
  forPointsHelp: 'To play, give your bet to the dealer.',
  elsewhere: 'Phones only watch this table.',
  elsewhereHelp: (table: number): string => `Change to table ${table} to play for chips.`,
};

export const SPIN_RESULT = {
  label: 'The result',
  bets: 'How your bets did',
  level: 'All square',
  howManyWon(won: number, bets: number): string {
    if (bets === 1) return won === 1 ? 'Your bet won' : 'Your bet lost';
    if (won === 0) return 'None of your bets won';
    return won === bets ? 'All of your bets won' : `${won} of your ${bets} bets won`;
  },
  won: (place: Place): string => `${betName(place)} pays ${oddsWords(PAYS[kindOf(place)])}`,
  lost: (place: Place): string => `${betName(place)} lost`,
  halfBack: (place: Place): string => `${betName(place)}: half came back`,
  severalLost: (bets: number): string => `${bets} bets lost`,
  changeBets: 'Change bets',
  nextSpin: 'Next spin',
};
