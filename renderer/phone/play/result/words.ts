// These words say how a round ended, and why.
import { figure, signed } from '../../../../electron/contract/figures.ts';
import type { RoomResults } from '../../../../electron/contract/room-round/views.ts';
import type { Move } from '../../../../electron/contract/table/controls.ts';
import { isolateName } from '../../../ui/sentences.ts';

export type Ending =
  | 'blackjack'
  | 'even-money'
  | 'beats'
  | 'dealer-bust'
  | 'ties'
  | 'both-blackjack'
  | 'beaten'
  | 'dealer-blackjack'
  | 'bust'
  | 'surrender'
  | 'returned';

export function ownEnding(ending: Ending, total: number, dealer: number): string {
  return {
    blackjack: 'You have blackjack!',
    'even-money': 'You took even money on your blackjack',
    beats: `Your ${total} beats the dealer’s ${dealer}`,
    'dealer-bust': `The dealer bust, so your ${total} wins`,
    ties: `Your ${total} ties with the dealer’s ${dealer}`,
    'both-blackjack': 'You and the dealer both have blackjack',
    beaten: `The dealer’s ${dealer} beats your ${total}`,
    'dealer-blackjack': `The dealer’s blackjack beats your ${total}`,
    bust: `You bust with ${total}`,
    surrender: 'You surrendered, and half your bet came back',
    returned: 'The dealer’s blackjack takes only your first bet',
  }[ending];
}

export function backedEnding(ending: Ending, total: number, dealer: number, guest: string): string {
  const name = isolateName(guest);
  return {
    blackjack: `${name} has blackjack!`,
    'even-money': `${name} took even money on a blackjack`,
    beats: `${name}’s ${total} beats the dealer’s ${dealer}`,
    'dealer-bust': `The dealer bust, so ${name}’s ${total} wins`,
    ties: `${name}’s ${total} ties with the dealer’s ${dealer}`,
    'both-blackjack': `${name} and the dealer both have blackjack`,
    beaten: `The dealer’s ${dealer} beats ${name}’s ${total}`,
    'dealer-blackjack': `The dealer’s blackjack beats ${name}’s ${total}`,
    bust: `${name} bust with ${total}`,
    surrender: `${name} surrendered, so half the bet came back`,
    returned: 'The dealer’s blackjack takes only the first bet',
  }[ending];
}

export const MADE: Record<Move, (total: string) => string> = {
  hit: (total) => `Hit on ${total}`,
  stand: (total) => `Stood on ${total}`,
  double: (total) => `Doubled on ${total}`,
  split: () => 'Split your pair',
  surrender: (total) => `Surrendered on ${total}`,
};

export const BEST_WAS: Record<Move, string> = {
  hit: 'Best was to hit',
  stand: 'Best was to stand',
  double: 'Best was to double',
  split: 'Best was to split',
  surrender: 'Best was to surrender',
};

export const RESULT = {
  label: 'The result',
  why: 'How it went',
  tie: 'Bet back',
  level: 'All square',
  youSplit: (hands: number): string => `You split, and played ${hands} hands`,
  theySplit: (name: string, hands: number): string =>
    `${isolateName(name)} split, and played ${hands} hands`,
  severalHands: (hands: number): string => `You had chips on ${hands} hands`,
  withInsurance: 'Your hand and your insurance together',
  insuranceWon: 'Your insurance paid 2 to 1',
  insuranceLost: 'Your insurance was lost',
  noStake: 'No stake',
  doubled: 'The bet was doubled',
  doubledTo: (from: number, to: number): string => `${figure(from)} to ${figure(to)}`,
  couldNotFollow: 'You had too few chips to follow the double or split',
  silentHit: (total: string): string => `Out of time, hit on ${total}`,
  silentStand: (total: string): string => `Out of time, stood on ${total}`,
  bestPlay: 'Best play',
  room: 'The room',
  roomCount: ({ won, level, lost }: RoomResults): string =>
    level > 0
      ? `${figure(won)} won, ${figure(level)} tied, ${figure(lost)} lost`
      : `${figure(won)} won, ${figure(lost)} lost`,
  points: (points: number): string =>
    points === 0 ? 'No points' : points === 1 ? '+1 point' : `${signed(points)} points`,
  votesOnly: 'You backed no box, but your votes scored',
  satOut: 'The box that you backed sat this round out',
  backAgain: 'Same again',
  backName: (name: string): string => `back ${isolateName(name)}`,
  changeBox: 'Change box',
};
