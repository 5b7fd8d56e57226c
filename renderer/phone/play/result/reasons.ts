// A result is explained from the same hands that the guest is looking at.
import type {
  OwnMove,
  OwnPlay,
  PhoneHand,
  PointsLine,
} from '../../../../electron/contract/crowd/phone-views.ts';
import type { RoomResults } from '../../../../electron/contract/room-round/views.ts';
import type { CardsView } from '../../../../electron/contract/table/felt-view.ts';
import { figure, signed } from '../../../ui/formats.ts';
import { m } from '../../../ui/messages.ts';
import { isolateName } from '../../../ui/sentences.ts';
import { calledTotal } from '../felt/totals.ts';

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

type Ending = Parameters<typeof m.phone_result_own>[0]['ending'];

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
  const facts = { ending: endingOf(hand, dealer), total: hand.total, dealer: dealer.total };
  return name === null
    ? m.phone_result_own(facts)
    : m.phone_result_backed({ ...facts, name: isolateName(name) });
}

function moveWords({ move, total, isSoft, wasSilent }: OwnMove): string {
  const called = calledTotal(total, isSoft);
  if (wasSilent)
    return move === 'hit' ? m.phone_result_silent_hit(called) : m.phone_result_silent_stand(called);
  return move === 'split' ? m.phone_result_split_pair() : m.phone_result_move({ ...called, move });
}

function judgeMove(made: OwnMove): Reason {
  const { move, best } = made;
  const words = moveWords(made);
  if (best === null) return { words, value: '' };
  return best === move
    ? { words, value: m.phone_result_best_play(), isGood: true }
    : { words, value: m.phone_result_best_was({ move: best }) };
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
      ? [
          {
            words: m.phone_result_doubled(),
            value: m.phone_result_doubled_to({ from: figure(bet), to: figure(first.staked) }),
          },
        ]
      : [];
  const parts = hands.map((hand) => {
    const words = explainHand(hand, dealer, name);
    return hand.staked === 0
      ? { words, value: m.phone_result_no_stake() }
      : netReason(words, hand.net ?? 0);
  });
  if (!insurance) return parts;
  const net = insurance.net ?? 0;
  return [
    ...parts,
    netReason(net > 0 ? m.phone_result_insurance_won() : m.phone_result_insurance_lost(), net),
  ];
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
  if (!first) return m.phone_result_sat_out();
  if (hands.length === 1) return explainHand(first, dealer, name);
  if (!isSplit(hands)) return m.phone_result_several_hands({ hands: hands.length });
  return name === null
    ? m.phone_result_you_split({ hands: hands.length })
    : m.phone_result_they_split({ name: isolateName(name), hands: hands.length });
}

export function explainPlay(play: OwnPlay, name: string | null): Explanation {
  const { hands, insurance, dealer, net } = play;
  const level = hands.length > 1 || insurance ? m.phone_result_level() : m.phone_result_bet_back();
  return {
    headline: net ? signed(net) : level,
    why:
      insurance && hands.length === 1
        ? m.phone_result_with_insurance()
        : explainHands(hands, dealer, name),
    reasons: [
      ...partsOf(play, name),
      ...(play.couldNotFollow ? [{ words: m.phone_result_could_not_follow(), value: '' }] : []),
      ...play.moves.map(judgeMove),
    ],
  };
}

export function explainRoom({ won, level, lost }: RoomResults): Reason {
  const counts = { won: figure(won), level: figure(level), lost: figure(lost) };
  return {
    words: m.phone_result_room(),
    value:
      level > 0 ? m.phone_result_room_count_with_ties(counts) : m.phone_result_room_count(counts),
  };
}

export const pointsScored = (count: number): string =>
  count === 0 ? m.phone_result_no_points() : m.phone_result_points({ count });

/** Several votes for the best play make one line. */
export function explainPoints(lines: readonly PointsLine[]): Reason[] {
  const sums = new Map<PointsLine['reason'], number>();
  for (const { reason, points } of lines) sums.set(reason, (sums.get(reason) ?? 0) + points);
  return [...sums].map(([reason, points]) => ({
    words: m.phone_points_reason({ reason }),
    value: pointsScored(points),
    isGood: true,
  }));
}
