import { signed } from '../../../electron/contract/figures.ts';
import type { OwnSpin } from '../../../electron/contract/roulette/views.ts';
import { SPIN_RESULT } from './words.ts';

export interface BetLine {
  readonly words: string;
  readonly value: string;
  readonly isGood?: boolean;
}

const MOST_LOSERS_NAMED = 2;

/** Every bet that won is named, the best first. The lines add up to the spin's result. */
export function resultLines({ bets }: OwnSpin): BetLine[] {
  const settled = bets.map((bet) => ({ ...bet, net: bet.net ?? 0 })).sort((a, b) => b.net - a.net);
  const lost = settled.filter(({ amount, net }) => net === -amount);
  const areSummed = lost.length > MOST_LOSERS_NAMED;
  const lines = settled
    .filter((bet) => !areSummed || !lost.includes(bet))
    .map(({ on, amount, net }): BetLine => {
      if (net > 0) return { words: SPIN_RESULT.won(on), value: signed(net), isGood: true };
      const words = net === -amount ? SPIN_RESULT.lost(on) : SPIN_RESULT.halfBack(on);
      return { words, value: signed(net) };
    });
  if (!areSummed) return lines;
  const total = lost.reduce((sum, { net }) => sum + net, 0);
  return [...lines, { words: SPIN_RESULT.severalLost(lost.length), value: signed(total) }];
}
