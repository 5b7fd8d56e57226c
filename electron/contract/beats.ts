import type { Beat } from './views/felt-view.ts';

/** How long each beat is held. Both windows and the phones use these, which is how they keep time. */
export const HOLD_MS: Record<Beat['kind'], number> = {
  shuffle: 1400,
  deal: 200,
  blackjack: 1300,
  split: 600,
  'guest-card': 750,
  peek: 1100,
  'dealer-card': 950,
};
