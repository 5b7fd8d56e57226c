import { ConciergeBell, Presentation, Spade } from '@lucide/vue';

export const JOB_ICONS = { table: Spade, desk: ConciergeBell, screen: Presentation };

export const JOB_WORDS = {
  table: 'Deals blackjack',
  desk: 'Door and cashier',
  screen: 'Leaderboard and scenes',
};
