import { kindOf, PAYS } from '../../../electron/contract/roulette/rules.ts';
import type { OwnSpin } from '../../../electron/contract/roulette/views.ts';
import { signed } from '../../ui/formats.ts';
import { m } from '../../ui/messages.ts';
import { betName, paysWords } from '../../ui/roulette/words.ts';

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
      const [bet, value] = [betName(on), signed(net)];
      if (net > 0)
        return {
          words: m.phone_spin_bet_pays({ bet, odds: paysWords(PAYS[kindOf(on)]) }),
          value,
          isGood: true,
        };
      const words =
        net === -amount ? m.phone_spin_bet_lost({ bet }) : m.phone_spin_bet_half_back({ bet });
      return { words, value };
    });
  if (!areSummed) return lines;
  const total = lost.reduce((sum, { net }) => sum + net, 0);
  return [
    ...lines,
    { words: m.phone_spin_several_lost({ count: lost.length }), value: signed(total) },
  ];
}

export function howManyWon(won: number, bets: number): string {
  if (bets === 1) return won === 1 ? m.phone_spin_only_bet_won() : m.phone_spin_only_bet_lost();
  if (won === 0) return m.phone_spin_none_won();
  return won === bets ? m.phone_spin_all_won() : m.phone_spin_some_won({ count: won, bets });
}
