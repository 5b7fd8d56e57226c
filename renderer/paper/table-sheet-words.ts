import { POINTS } from '../../electron/contract/crowd/views.ts';
import type { TableSheet } from '../../electron/contract/exports/papers.ts';
import { PAYS } from '../../electron/contract/roulette/rules.ts';
import { m } from '../ui/messages.ts';
import { oddsWords } from '../ui/sentences.ts';

type Step = readonly [heading: string, words: string];

export const invitation = ({ isForChips, hasRoulette }: TableSheet): string =>
  isForChips && hasRoulette ? m.paper_invitation_roulette() : m.paper_invitation();

export function aboutRoulette({ isForChips, hasRoulette }: TableSheet): Step | null {
  if (!hasRoulette) return null;
  const odds = {
    colour: oddsWords(`${PAYS['even-chance']}:1`),
    number: oddsWords(`${PAYS.straight}:1`),
  };
  return [
    m.paper_roulette(),
    isForChips ? m.paper_roulette_for_chips(odds) : m.paper_roulette_to_watch(),
  ];
}

export function howToPlay({ isForChips, blackjackPays }: TableSheet): Step[] {
  const pays = m.paper_blackjack_pays({ odds: oddsWords(blackjackPays) });
  if (isForChips)
    return [
      [m.paper_aim(), `${m.paper_aim_words()} ${pays}`],
      [m.paper_back_a_box(), m.paper_back_for_chips()],
      [m.paper_room_round(), m.paper_room_round_words()],
    ];
  return [
    [m.paper_aim(), m.paper_aim_words()],
    [m.paper_back_a_box(), m.paper_back_for_points(POINTS)],
    [m.paper_vote(), m.paper_vote_words({ points: POINTS.bestPlay })],
  ];
}
