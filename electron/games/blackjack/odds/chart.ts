import { ACE, valueOf, type Card } from '../card.ts';
import { totalOf } from '../hand.ts';
import type { Move } from '../moves.ts';
import { bestOf, type Analyser, type Values } from './analyser.ts';
import { VALUES } from './card-set.ts';

export interface ChartCell {
  readonly move: Move;
  /** The fallback is for a hand that may not make `move`, as one of three cards may not double. */
  readonly otherwise: 'hit' | 'stand';
}

export interface ChartRow {
  /** Totals; for pairs, the card's value, with aces as 11. Neighbours that are played alike share a row. */
  readonly from: number;
  readonly to: number;
  /** The cells are for up cards of 2 to 10, and then an ace. */
  readonly cells: readonly ChartCell[];
}

export type Chart = Readonly<Record<'hard' | 'soft' | 'pairs', readonly ChartRow[]>>;

const UP_CARDS = [...VALUES.slice(1), ACE];

function placeOf(cards: readonly Card[]): [table: keyof Chart, row: number] {
  const [first = 0, second] = cards.map(valueOf);
  const { best, soft } = totalOf(cards);
  if (first === second) return ['pairs', first === ACE ? 11 : first];
  return [soft ? 'soft' : 'hard', best];
}

/** The best move over all the ways of being dealt a hand, each by its chance. */
function cellFor(analyser: Analyser, deals: ReturnType<Analyser['deals']>, up: number): ChartCell {
  const sums: Values = {};
  for (const { cards, chance } of deals) {
    for (const [move, value] of Object.entries(analyser.values(cards, up)) as [Move, number][]) {
      sums[move] = (sums[move] ?? 0) + chance * value;
    }
  }
  return { move: bestOf(sums), otherwise: (sums.hit ?? 0) > (sums.stand ?? 0) ? 'hit' : 'stand' };
}

const movesKeyOf = ({ cells }: ChartRow): string =>
  cells.map(({ move, otherwise }) => (move === 'split' ? move : move + otherwise)).join();

function tableOf(analyser: Analyser, table: keyof Chart): ChartRow[] {
  const columns = UP_CARDS.map((up) => ({
    up,
    deals: analyser
      .deals(up)
      .map((deal) => ({ ...deal, place: placeOf(deal.cards) }))
      .filter(({ place }) => place[0] === table),
  }));
  const rows: ChartRow[] = [];
  for (let total = 2; total <= 20; total++) {
    const cells = columns.flatMap(({ up, deals }) => {
      const alike = deals.filter(({ place }) => place[1] === total);
      return alike.length > 0 ? cellFor(analyser, alike, up) : [];
    });
    if (cells.length === 0) continue;
    const [row, last] = [{ from: total, to: total, cells }, rows.at(-1)];
    if (last && table !== 'pairs' && movesKeyOf(last) === movesKeyOf(row))
      rows.splice(-1, 1, { ...last, to: total });
    else rows.push(row);
  }
  return rows;
}

export const chartOf = (analyser: Analyser): Chart => ({
  hard: tableOf(analyser, 'hard'),
  soft: tableOf(analyser, 'soft'),
  pairs: tableOf(analyser, 'pairs'),
});
