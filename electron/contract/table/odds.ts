import type { Advice, Situation } from '../../games/blackjack/odds/advice.ts';
import type { Chart, ChartCell, ChartRow } from '../../games/blackjack/odds/chart.ts';

export type { Advice, Chart, ChartCell, ChartRow, Situation };

export interface Strategy {
  /** In percent of the opening bet. Negative favours the guests. */
  readonly houseEdge: number;
  readonly chart: Chart;
}

/** As much of the advice on the hand in play as the host lets one window have. */
export interface AdviceView {
  readonly hint: Advice['hint'] | null;
  readonly chances: Pick<Advice, 'bust' | 'win'> | null;
}

/** What the projector is sent besides the scene. Each is `null` until it has been worked out. */
export interface ProjectorOdds {
  readonly advice: AdviceView | null;
  readonly strategy: Strategy | null;
}

export function edgeWords(houseEdge: number): string {
  const size = Math.abs(houseEdge);
  if (size < 0.05) return 'With best play, guests come out about level.';
  return `With best play, guests ${houseEdge < 0 ? 'gain' : 'lose'} about ${size.toFixed(1)} chips for every 100 bet.`;
}
