// The dealer's window and the projector share these words for a hand, a stake and a result.
import { figure, signed } from './formats.ts';
import type {
  BoxView,
  CardsView,
  FinalistView,
  FinalView,
  HandView,
} from '../../electron/contract/table/felt-view.ts';
import { oddsWords } from '../../electron/contract/table/rule-words.ts';
import type { Rules } from '../../electron/contract/table/rules.ts';
import { m } from './messages.ts';

export type Tone = 'plain' | 'to-play' | 'won' | 'lost';

export const totalWords = ({ total, lowTotal }: CardsView): string =>
  lowTotal === null ? String(total) : `${lowTotal} / ${total}`;

export const stakeWords = ({ bet, extra }: HandView): string =>
  extra > 0 ? `${figure(bet)} + ${figure(extra)}` : figure(bet);

export const netWords = (net: number): string => (net === 0 ? m.common_push() : signed(net));

export function toneOfNet(net: number | null | undefined): Tone {
  if (!net) return 'plain';
  return net > 0 ? 'won' : 'lost';
}

export function toneOf(hand: HandView): Tone {
  if (hand.status === 'to-play') return 'to-play';
  return hand.bust ? 'lost' : toneOfNet(hand.result?.net);
}

export function briefWords(hand: HandView): string {
  if (hand.result?.outcome === 'returned') return m.common_hand_returned();
  if (hand.result) return netWords(hand.result.net);
  if (hand.bust) return m.common_bust();
  if (hand.closedBy === 'double') return m.common_doubled();
  return m.common_hand_status({ status: hand.status });
}

/** Only the dealer's window has room for these words. */
export function fullWords(hand: HandView, rules: Rules): string {
  if (!hand.result) return hand.blackjack ? 'Waits for the dealer' : briefWords(hand);
  const [net, lost] = [signed(hand.result.net), figure(-hand.result.net)];
  return {
    blackjack: `Pays ${oddsWords(rules.blackjackPays)}, ${net}`,
    'even-money': `Even money, ${net}`,
    win: `Wins ${net}`,
    push: 'Push, bet returned',
    lose: `Loses ${lost}`,
    bust: `Loses ${lost}`,
    surrender: `Surrenders ${lost}`,
    'original-bet-lost': `Loses ${lost}`,
    returned: 'Stake returned',
  }[hand.result.outcome];
}

export const insuranceWords = ({ amount, net }: NonNullable<BoxView['insurance']>): string =>
  net === null
    ? m.common_insured({ amount: figure(amount) })
    : m.common_insurance_net({ net: signed(net) });

/** The dealer's backers and the phones' crowd are counted as one. */
export const countBehind = ({ backers, crowd }: BoxView): number =>
  backers.length + (crowd?.guests ?? 0);

/** The stakes behind a box are shown together until it is known what they have won or lost. */
export function backingWords({ backers, crowd }: BoxView): string {
  const stakes = crowd ? [...backers, crowd] : backers;
  const settled = stakes.every(({ net }) => net !== null);
  const sum = stakes.reduce((total, { staked, net }) => total + (settled ? (net ?? 0) : staked), 0);
  return settled ? netWords(sum) : figure(sum);
}

export function finalHandWords({ hand, hands }: FinalView, words = m): string {
  return hand > hands
    ? words.common_extra_hand({ hand: hand - hands })
    : words.common_hand_of({ hand, hands });
}

export function gapWords({ gap, leading, out, won }: FinalistView): string {
  if (won) return m.common_finalist_won();
  if (out) return m.common_finalist_out();
  if (leading) return m.common_finalist_leading();
  return gap === 0 ? m.common_finalist_level() : m.common_finalist_trails({ gap: figure(gap) });
}
