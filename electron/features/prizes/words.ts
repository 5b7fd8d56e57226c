// The prizes in English, for the spreadsheets and the record of the evening. Pages make their own words.
import { counted, figure, signed } from '../../contract/figures.ts';
import {
  AWARD_NAMES,
  PLACE_NAMES,
  type Feat,
  type PrizeFor,
  type TieBreak,
} from '../../contract/prizes/views.ts';

export function titleWords(won: PrizeFor): string {
  if (won.kind === 'raffle') return 'Raffle';
  if (won.kind === 'award') return AWARD_NAMES[won.award];
  return `${PLACE_NAMES[won.place - 1]} ${won.of === 'guests' ? 'place' : 'team'}`;
}

function tieBreakWords(tieBreak: TieBreak): string {
  const hand = 'hand' in tieBreak ? tieBreak.hand : 0;
  return {
    'stayed-in': 'stayed in longer',
    'went-out': 'went out sooner',
    'out-in-hand': `out in hand ${hand}`,
    'out-in-play-off-hand': `out in play-off hand ${hand}`,
    'missed-play-off': 'missed the play-off',
    'level-in-play-off': 'level in the play-off',
    'won-play-off': 'won the play-off',
  }[tieBreak.kind];
}

export function featWords(feat: Feat): string {
  if (typeof feat === 'string') return feat;
  const { amount, measure, decidedBy } = feat;
  const words = {
    chips: `${figure(amount)} chips`,
    'chips-each': `${figure(amount)} chips a guest`,
    gain: `${signed(amount)} net gain`,
    'gain-each': `${signed(amount)} net gain a guest`,
    final: `${figure(amount)} chips in the final`,
    blackjacks: counted(amount, 'blackjack'),
    'biggest-win': `${counted(amount, 'chip')} in one round`,
    comeback: `Up ${counted(amount, 'chip')} from the lowest point`,
    crowd: `${counted(amount, 'point')} by phone`,
  }[measure];
  return decidedBy ? `${words}, ${tieBreakWords(decidedBy)}` : words;
}
