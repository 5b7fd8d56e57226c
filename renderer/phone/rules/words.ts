// The rules in force are put as a croupier would put them to a beginner.
import type { PhoneTable, RoomView } from '../../../electron/contract/crowd/phone-views.ts';
import { POINTS } from '../../../electron/contract/crowd/views.ts';
import { figure } from '../../../electron/contract/figures.ts';
import type { Card } from '../../../electron/contract/table/felt-view.ts';
import type { Rules } from '../../../electron/contract/table/rules.ts';
import { COMMON } from '../parts/words.ts';
import { topic, type Chapter, type Topic } from './topics.ts';

const BLACKJACK_PAYS: Record<Rules['blackjackPays'], string> = {
  '2:1': 'It pays 2 to 1, so a bet of 100 wins 200.',
  '3:2': 'It pays 3 to 2, so a bet of 100 wins 150.',
  '6:5': 'It pays 6 to 5, so a bet of 100 wins 120.',
  '1:1': 'It pays 1 to 1, like any other win.',
};

const DOUBLE_ON: Record<Rules['doubleOn'], string> = {
  any: 'On any two cards, you may double your bet and take exactly one more card.',
  '9-11':
    'On two cards that make 9, 10 or 11, you may double your bet and take exactly one more card.',
  '10-11':
    'On two cards that make 10 or 11, you may double your bet and take exactly one more card.',
};

/** Each value that a pair may have comes with an example, the likeliest to be split first. */
const PAIRS: readonly (readonly [number, readonly Card[]])[] = [...'8A9762354T'].map((rank) => [
  rank === 'A' ? 1 : rank === 'T' ? 10 : Number(rank),
  [`${rank}S`, `${rank}H`] as Card[],
]);

function splitTopics({ maxHands, noSplit, hitSplitAces, resplitAces }: Rules): Topic[] {
  const example = PAIRS.find(([value]) => !noSplit.includes(value));
  if (maxHands === 1 || !example) return [];
  const barred = new Intl.ListFormat('en-GB', { type: 'disjunction' }).format(
    noSplit.map((value) => (value === 1 ? 'aces' : `${value}s`)),
  );
  const splitsAces = !noSplit.includes(1);
  const sentences = [
    'You may play a pair as two hands, for a second bet.',
    noSplit.length > 0 && `You may not split ${barred}.`,
    maxHands > 2 && `A box may split into as many as ${maxHands} hands.`,
    splitsAces && !hitSplitAces && 'Split aces get one card each.',
    splitsAces && maxHands > 2 && !resplitAces && 'Aces split only once.',
  ];
  return [topic('Split', sentences, example[1])];
}

function gameChapter({ rules, minBet, maxBet }: PhoneTable): Chapter {
  return {
    heading: 'Tonight’s rules',
    topics: [
      topic(
        'The aim',
        [
          'Get nearer to 21 than the dealer, without going over.',
          'Pictures count 10, and an ace counts 1 or 11.',
          'A win pays as much as you bet, and a tie gives your bet back.',
        ],
        ['KD', 'QS'],
      ),
      topic('Bets', [
        `Bets are from ${figure(minBet)} to ${figure(maxBet)}.`,
        'With fewer chips than that, you may bet them all on your own hand.',
        COMMON.noCashValue,
      ]),
      topic(
        'Blackjack',
        [
          'An ace with a ten or a picture, as your first two cards, is a blackjack.',
          BLACKJACK_PAYS[rules.blackjackPays],
        ],
        ['AS', 'JH'],
      ),
      topic(
        'Hit or stand',
        ['Hit to take a card, and stand when you are happy.', 'Over 21 you are bust, and lose.'],
        ['9C', '4D'],
      ),
      topic(
        'Double',
        [
          DOUBLE_ON[rules.doubleOn],
          rules.maxHands > 1 && !rules.doubleAfterSplit && 'You may not double after a split.',
        ],
        ['6H', '5C'],
      ),
      ...splitTopics(rules),
      ...(rules.surrender
        ? [
            topic(
              'Surrender',
              ['As your first choice, you may give up your hand and get half your bet back.'],
              ['TC', '6D'],
            ),
          ]
        : []),
      topic(
        'Insurance',
        [
          'When the dealer shows an ace, you may put up to half your bet on their having blackjack.',
          'It pays 2 to 1.',
          rules.evenMoney &&
            'With a blackjack of your own, you may take even money instead: a sure win of your bet.',
        ],
        ['AD'],
      ),
      topic(
        'The dealer',
        [
          rules.dealerHitsSoft17
            ? 'The dealer draws on 16 or less, and on a 17 that counts an ace as 11.'
            : 'The dealer draws on 16 or less, and stands on 17 or more.',
          rules.holeCard === 'peek'
            ? 'The dealer checks for blackjack before anybody plays.'
            : 'The dealer’s second card comes after everybody has played.',
          rules.holeCard === 'none' &&
            (rules.originalBetsOnly
              ? 'A dealer’s blackjack takes only your first bet.'
              : 'A dealer’s blackjack takes doubles and splits too.'),
        ],
        ['TS', '7D'],
      ),
    ],
  };
}

const BACKING = topic('Backing a box', [
  'Tap a box and a chip before the deal.',
  'The guest at that box makes every choice, and your chips win or lose with their hand.',
  'If they double or split, your stake follows when you can afford it.',
  'If the box sits the round out, your chips come back.',
  'A bet is for one round only.',
]);

const ROOM_ROUND = topic('A room round', [
  'Everybody gets the same two cards, and chooses on their own phone before the clock runs out.',
  'The next card goes to everybody who asked for one.',
  'You may split once at most, if tonight’s rules allow splitting.',
  'If time runs out, you hit on 11 or less, or on a soft 17 or less, and otherwise stand.',
  'A hand is soft while its ace counts 11.',
]);

const SCORING = topic('Points', [
  `A box that you back for points scores ${POINTS.win} for a win, ${POINTS.blackjack} for a blackjack and ${POINTS.push} for a tie.`,
  `Voting for the best play on a hand scores ${POINTS.bestPlay}.`,
  'The best play is the one that does best in the long run.',
  'Points come when the round ends, and never become chips.',
]);

export function writeChapters({ mode, game, table }: RoomView): Chapter[] {
  const forChips = game?.roomRound ? [ROOM_ROUND, BACKING] : [BACKING, ROOM_ROUND];
  const byPhone = {
    heading: 'Playing by phone',
    topics: [...(mode === 'chips' ? forChips : []), SCORING],
  };
  return table ? [byPhone, gameChapter(table)] : [byPhone];
}
