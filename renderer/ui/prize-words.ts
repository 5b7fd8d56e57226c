// Places, awards and scores, in the page's language.
import type { RankBy } from '../../electron/contract/prizes/plan.ts';
import {
  roundTo,
  type Feat,
  type PrizeFor,
  type TieBreak,
} from '../../electron/contract/prizes/views.ts';
import type { Leader } from '../../electron/contract/projector-view.ts';
import { figure, signed } from './formats.ts';
import { m } from './messages.ts';

/** "1,200", or "+200" for a net gain. */
export const scoreWords = (score: number, rankBy: RankBy, decimals = 1): string =>
  (rankBy === 'gain' ? signed : figure)(roundTo(score, decimals));

/** A leader's score has already been rounded. */
export const leaderScore = ({ score, isGain }: Leader): string => (isGain ? signed : figure)(score);

/** "First place", "Biggest win", "Raffle". */
export function titleWords(won: PrizeFor): string {
  if (won.kind === 'raffle') return m.common_prize_raffle();
  if (won.kind === 'award') return m.common_award({ award: won.award });
  const title = won.of === 'guests' ? m.common_prize_place : m.common_prize_team;
  return title({ place: won.place });
}

/** "won the play-off". */
export const tieBreakWords = (tieBreak: TieBreak): string =>
  m.common_tie_break({ hand: '', ...tieBreak });

/** "4,250 chips", "3 blackjacks". */
export function featWords(feat: Feat): string {
  if (typeof feat === 'string') return feat;
  const { amount, measure, decidedBy } = feat;
  const inputs = { count: amount, gain: signed(amount) };
  const words = {
    chips: m.common_chips,
    'chips-each': m.common_feat_chips_each,
    gain: m.common_feat_gain,
    'gain-each': m.common_feat_gain_each,
    final: m.common_feat_final,
    blackjacks: m.common_feat_blackjacks,
    'biggest-win': m.common_feat_biggest_win,
    comeback: m.common_feat_comeback,
    crowd: m.common_feat_crowd,
  }[measure](inputs);
  return decidedBy
    ? m.common_feat_with_tie_break({ feat: words, reason: tieBreakWords(decidedBy) })
    : words;
}
