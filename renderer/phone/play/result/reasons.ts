// A result is explained from the same hands that the guest is looking at.
import type {
  OwnMove,
  OwnPlay,
  PhoneHand,
  PointsLine,
} from '../../../../electron/contract/crowd/phone-views.ts';
import { signed } from '../../../../electron/contract/figures.ts';
import type { CardsView } from '../../../../electron/contract/table/felt-view.ts';
import { POINTS_REASONS } from '../../parts/words.ts';
import { totalName } from '../words.ts';
import { backedEnding, BEST_WAS, MADE, ownEnding, RESULT, type Ending } from './words.ts';

export interface Reason {
  readonly words: string;
  readonly value: string;
  readonly isGood?: boolean;
}

export interface Explanation {
  readonly headline: string;
  readonly why: string;
  readonly reasons: readonly Reason[];
}

function endingOf({ outcome, blackjack }: PhoneHand, dealer: CardsView): Ending {
  switch (outcome) {
    case 'win':
      return dealer.bust ? 'dealer-bust' : 'beats';
    case 'push':
      return blackjack ? 'both-blackjack' : 'ties';
    case 'lose':
      return dealer.blackjack ? 'dealer-blackjack' : 'beaten';
    case 'original-bet-lost':
      return 'dealer-blackjack';
    default:
      return outcome ?? 'ties';
  }
}

/** `name` is the backed guest's, or `null` for the reader's own hand. */
export function explainHand(hand: PhoneHand, dealer: CardsView, name: string | null): string {
  const ending = endingOf(hand, dealer);
  return name === null
    ? ownEnding(ending, hand.total, dealer.total)
    : backedEnding(ending, hand.total, dealer.total, name);
}

function judgeMove({ move, total, isSoft, wasSilent, best }: OwnMove): Reason {
  const silent = move === 'hit' ? RESULT.silentHit : RESULT.silentStand;
  const words = (wasSilent ? silent : MADE[move])(totalName(total, isSoft));
  if (best === null) return { words, value: '' };
  return best === move
    ? { words, value: RESULT.bestPlay, isGood: true }
    : { words, value: BEST_WAS[best] };
}

const netReason = (words: string, net: number): Reason => ({
  words,
  value: signed(net),
  isGood: net > 0,
});

/** A result that has several parts lists each with its chips, and they add up to the headline. */
function partsOf({ hands, insurance, bet, dealer }: OwnPlay, name: string | null): Reason[] {
  const [first] = hands;
  if (first && hands.length === 1 && !insurance)
    return first.staked > bet
      ? [{ words: RESULT.doubled, value: RESULT.doubledTo(bet, first.staked) }]
      : [];
  const parts = hands.map((hand) => {
    const words = explainHand(hand, dealer, name);
    return hand.staked === 0 ? { words, value: RESULT.noStake } : netReason(words, hand.net ?? 0);
  });
  if (!insurance) return parts;
  const net = insurance.net ?? 0;
  return [...parts, netReason(net > 0 ? RESULT.insuranceWon : RESULT.insuranceLost, net)];
}

/** A guest with stakes at several boxes also has several hands, but only a split's all begin alike. */
const isSplit = (hands: readonly PhoneHand[]): boolean =>
  new Set(hands.map(({ cards }) => cards[0]?.charAt(0).replace(/[JQK]/, 'T'))).size === 1;

export function explainHands(
  hands: readonly PhoneHand[],
  dealer: CardsView,
  name: string | null,
): string {
  const [first] = hands;
  if (!first) return RESULT.satOut;
  if (hands.length === 1) return explainHand(first, dealer, name);
  if (!isSplit(hands)) return RESULT.severalHands(hands.length);
  return name === null ? RESULT.youSplit(hands.length) : RESULT.theySplit(name, hands.length);
}

export function explainPlay(play: OwnPlay, name: string | null): Explanation {
  const { hands, insurance, dealer, net } = play;
  const level = hands.length > 1 || insurance ? RESULT.level : RESULT.tie;
  return {
    headline: net ? signed(net) : level,
    why: insurance && hands.length === 1 ? RESULT.withInsurance : explainHands(hands, dealer, name),
    reasons: [
      ...partsOf(play, name),
      ...(play.couldNotFollow ? [{ words: RESULT.couldNotFollow, value: '' }] : []),
      ...play.moves.map(judgeMove),
    ],
  };
}

/** Several votes for the best play make one line. */
export function explainPoints(lines: readonly PointsLine[]): Reason[] {
  const sums = new Map<PointsLine['reason'], number>();
  for (const { reason, points } of lines) sums.set(reason, (sums.get(reason) ?? 0) + points);
  return [...sums].map(([reason, points]) => ({
    words: POINTS_REASONS[reason],
    value: RESULT.points(points),
    isGood: true,
  }));
}
