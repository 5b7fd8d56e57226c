// The analyser, as the app asks it. In the app it is on a thread of its own.
import type { Situation, Strategy } from '../contract/table/odds.ts';
import type { Rules } from '../contract/table/rules.ts';
import { adviceFor } from '../games/blackjack/odds/advice.ts';
import { analyserFor } from '../games/blackjack/odds/analyser.ts';
import { chartOf } from '../games/blackjack/odds/chart.ts';

export const oddsService = {
  async strategy(rules: Rules): Promise<Strategy> {
    const analyser = analyserFor(rules);
    return { houseEdge: analyser.houseEdge(), chart: chartOf(analyser) };
  },
  advice: async (rules: Rules, situation: Situation) => adviceFor(analyserFor(rules), situation),
};

export type OddsService = typeof oddsService;
