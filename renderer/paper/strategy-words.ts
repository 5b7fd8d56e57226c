import type { Rules } from '../../electron/contract/table/rules.ts';
import { m } from '../ui/messages.ts';
import { oddsWords } from '../ui/sentences.ts';

/** Lists the rules that the chart is right for. */
export function rulesWords({
  decks,
  holeCard,
  blackjackPays,
  dealerHitsSoft17,
  doubleOn,
}: Rules): string {
  const [from = '', to = ''] = doubleOn.split('-');
  const rules = [
    m.paper_rule_decks({ count: decks }),
    holeCard === 'peek' ? m.paper_rule_peeks() : m.paper_rule_no_hole_card(),
    m.paper_rule_pays({ odds: oddsWords(blackjackPays) }),
    dealerHitsSoft17 ? m.paper_rule_hits_soft_17() : m.paper_rule_stands_soft_17(),
    doubleOn === 'any' ? m.paper_rule_double_any() : m.paper_rule_double_on({ from, to }),
  ];
  return m.paper_for_rules({ rules: rules.join(', ') });
}

export function edgeWords(houseEdge: number): string {
  const count = Number(Math.abs(houseEdge).toFixed(1));
  if (count === 0) return m.paper_edge_level();
  return houseEdge < 0 ? m.paper_edge_gain({ count }) : m.paper_edge_lose({ count });
}
