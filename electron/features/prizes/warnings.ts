import { counted } from '../../contract/figures.ts';
import { isMain } from '../../core/evening.ts';
import type { Warning } from '../../core/feature.ts';
import { check, warnIf } from '../../core/warnings.ts';
import { prizesNotGiven } from './honours.ts';
import { closingOf } from './last-hands.ts';

export const noPrizeLeft: Warning = (evening) => {
  const left = isMain(evening) ? prizesNotGiven(evening) : [];
  const missing = left.length > 0 && `Not given: ${left.join('; ')}`;
  return [check('No prize is left to give', missing, 'prizes')];
};

export const lastHandsPlayed: Warning = (evening) => {
  const { handsLeft } = closingOf(evening);
  if (handsLeft === null) return [];
  const missing = handsLeft > 0 && `${counted(handsLeft, 'hand')} to play`;
  return [check('The last hands are played', missing, 'table')];
};

export const raffleHasPrizes: Warning = ({ prizes, ticketSales }) =>
  warnIf(
    prizes.rafflePrizes.length === 0 && ticketSales.sold.length > 0,
    'Tickets have been sold, and the raffle has no prize',
    'prizes',
  );
