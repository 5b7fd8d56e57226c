// The rules in force are put as a croupier would put them to a beginner.
import type { PhoneTable, RoomView } from '../../../electron/contract/crowd/phone-views.ts';
import { POINTS } from '../../../electron/contract/crowd/views.ts';
import type { Card } from '../../../electron/contract/table/felt-view.ts';
import type { Rules } from '../../../electron/contract/table/rules.ts';
import { figure } from '../../ui/formats.ts';
import { language, m } from '../../ui/messages.ts';
import { oddsWords } from '../../ui/sentences.ts';
import { topic, type Chapter, type Topic } from './topics.ts';

const WINS_ON_100 = { '2:1': 200, '3:2': 150, '6:5': 120 };

const blackjackPays = (odds: Rules['blackjackPays']): string =>
  odds === '1:1'
    ? m.phone_rules_blackjack_pays_evens()
    : m.phone_rules_blackjack_pays({ odds: oddsWords(odds), win: WINS_ON_100[odds] });

/** Each value that a pair may have comes with an example, the likeliest to be split first. */
const PAIRS: readonly (readonly [number, readonly Card[]])[] = [...'8A9762354T'].map((rank) => [
  rank === 'A' ? 1 : rank === 'T' ? 10 : Number(rank),
  [`${rank}S`, `${rank}H`] as Card[],
]);

function splitTopics({ maxHands, noSplit, hitSplitAces, resplitAces }: Rules): Topic[] {
  const example = PAIRS.find(([value]) => !noSplit.includes(value));
  if (maxHands === 1 || !example) return [];
  const pairs = new Intl.ListFormat(language.value, { type: 'disjunction' }).format(
    noSplit.map((value) => m.phone_rules_pair({ value: String(value) })),
  );
  const splitsAces = !noSplit.includes(1);
  const sentences = [
    m.phone_rules_split_text(),
    noSplit.length > 0 && m.phone_rules_no_split({ pairs }),
    maxHands > 2 && m.phone_rules_most_hands({ hands: maxHands }),
    splitsAces && !hitSplitAces && m.phone_rules_split_aces_one_card(),
    splitsAces && maxHands > 2 && !resplitAces && m.phone_rules_aces_split_once(),
  ];
  return [topic(m.common_move({ move: 'split' }), sentences, example[1])];
}

function gameChapter({ rules, minBet, maxBet }: PhoneTable): Chapter {
  return {
    heading: m.phone_rules_tonight(),
    topics: [
      topic(m.phone_rules_aim(), [m.phone_rules_aim_text()], ['KD', 'QS']),
      topic(m.phone_rules_bets(), [
        m.phone_rules_bets_text({ least: figure(minBet), most: figure(maxBet) }),
        m.phone_no_cash_value(),
      ]),
      topic(
        m.common_blackjack(),
        [m.phone_rules_blackjack_text(), blackjackPays(rules.blackjackPays)],
        ['AS', 'JH'],
      ),
      topic(m.phone_rules_hit_or_stand(), [m.phone_rules_hit_or_stand_text()], ['9C', '4D']),
      topic(
        m.common_move({ move: 'double' }),
        [
          m.phone_rules_double_on({ cards: rules.doubleOn }),
          rules.maxHands > 1 && !rules.doubleAfterSplit && m.phone_rules_no_double_after_split(),
        ],
        ['6H', '5C'],
      ),
      ...splitTopics(rules),
      ...(rules.surrender
        ? [
            topic(
              m.common_move({ move: 'surrender' }),
              [m.phone_rules_surrender_text()],
              ['TC', '6D'],
            ),
          ]
        : []),
      topic(
        m.common_insurance(),
        [m.phone_rules_insurance_text(), rules.evenMoney && m.phone_rules_even_money()],
        ['AD'],
      ),
      topic(
        m.phone_rules_dealer(),
        [
          rules.dealerHitsSoft17
            ? m.phone_rules_dealer_hits_soft_17()
            : m.phone_rules_dealer_stands_on_17(),
          rules.holeCard === 'peek'
            ? m.phone_rules_dealer_peeks()
            : m.phone_rules_dealer_card_last(),
          rules.holeCard === 'none' &&
            (rules.originalBetsOnly
              ? m.phone_rules_dealer_takes_first_bet()
              : m.phone_rules_dealer_takes_all()),
        ],
        ['TS', '7D'],
      ),
    ],
  };
}

export function writeChapters({ mode, game, table }: RoomView): Chapter[] {
  const backing = topic(m.phone_rules_backing(), [m.phone_rules_backing_text()]);
  const roomRound = topic(m.phone_rules_room_round(), [m.phone_rules_room_round_text()]);
  const scoring = topic(m.phone_rules_points(), [m.phone_rules_points_text(POINTS)]);
  const forChips = game?.roomRound ? [roomRound, backing] : [backing, roomRound];
  const byPhone = {
    heading: m.phone_rules_by_phone(),
    topics: [...(mode === 'chips' ? forChips : []), scoring],
  };
  return table ? [byPhone, gameChapter(table)] : [byPhone];
}
