import { counted } from '../../../electron/contract/figures.ts';

export const SPIN_REPLAY = {
  heading: (number: number): string => `Spin ${number}`,
  aside: 'Played again',
  bet: 'Bet',
  staked: 'Staked',
  result: 'Result',
  others: (bets: number): string => counted(bets, 'other bet'),
};
