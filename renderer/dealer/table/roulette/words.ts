// What the dealer says aloud at roulette. Each line is a whole sentence.
import { figure } from '../../../../electron/contract/figures.ts';
import { colourOf, type Pocket } from '../../../../electron/contract/roulette/rules.ts';

export const CALLS = {
  tableOpen: 'The wheel is open. Who would like to play?',
  placeBets: 'Place your bets, please.',
  moreBets: 'Any more bets?',
  noMoreBets: 'No more bets, thank you. Good luck, everyone.',
  noWinners: 'No winners this time.',
  halfBack: 'Even chances get half back.',
  toTheBox: (name: string, box: number): string => `${name}, box ${box}.`,
  oneWinner: (name: string, net: number): string => `${name} wins ${figure(net)}.`,
  winners: (count: number, best: string, net: number): string =>
    `${figure(count)} guests win. Best: ${best}, ${figure(net)}.`,
};

export function numberCall(pocket: Pocket): string {
  const colour = colourOf(pocket);
  if (colour === 'green') return pocket === '00' ? 'Double zero.' : 'Zero.';
  const isOdd = Number(pocket) % 2 === 1;
  if (colour === 'red') return isOdd ? `${pocket}, red, odd.` : `${pocket}, red, even.`;
  return isOdd ? `${pocket}, black, odd.` : `${pocket}, black, even.`;
}
