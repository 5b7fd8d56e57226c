// The analyser, as the app asks it. In the app it is on a thread of its own.
import type { Rules } from '../contract/requests/settings.ts';
import type { Situation, Strategy } from '../contract/views/odds.ts';
import { adviceFor } from '../odds/advice.ts';
import { analyserFor } from '../odds/analyser.ts';
import { chartOf } from '../odds/chart.ts';

export const oddsService = {
  async strategy(rules: Rules): Promise<Strategy> {
    const analyser = analyserFor(rules);
    return { houseEdge: analyser.houseEdge(), chart: chartOf(analyser) };
  },
  advice: async (rules: Rules, situation: Situation) => adviceFor(analyserFor(rules), situation),
};

export type OddsService = typeof oddsService;
