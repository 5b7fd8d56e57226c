// A room round retold, with a hand for each way that it was played.
import { counted, figure, sentenceCase } from '../../contract/figures.ts';
import type { CardsStory, StoryStep } from '../../contract/history/views.ts';
import { sumOf } from '../../contract/lists.ts';
import { cardWords } from '../../contract/table/card-words.ts';
import type { Move } from '../../contract/table/controls.ts';
import type { GuestBook } from '../../core/guests/guest-book.ts';
import type { StoredRound } from '../../core/history.ts';
import { roomHands } from '../../games/blackjack/crowd.ts';
import { isBlackjack, totalOf } from '../../games/blackjack/hand.ts';
import {
  playRoom,
  type MadeMove,
  type RoomPlayer,
  type RoomRound,
  type Way,
} from '../../games/blackjack/room.ts';
import type { Input } from '../../games/blackjack/round.ts';
import { dealerOf } from '../room-round/index.ts';
import { cardsView, type CrowdStake } from '../table/index.ts';
import { dealersLine, ENDINGS } from './round-story.ts';

const MOVES_MADE: Record<Move, string> = {
  hit: 'hit',
  stand: 'stood',
  double: 'doubled',
  split: 'split',
  surrender: 'surrendered',
};

const moveWords = ({ move, turn, wasSilent }: MadeMove): string =>
  `${MOVES_MADE[move]} on ${totalOf(turn.hand.cards).best}${wasSilent ? ' when time ran out' : ''}`;

const insuranceWords = ({ insurance }: RoomPlayer): string[] =>
  typeof insurance === 'number'
    ? [`insured for ${figure(insurance)}`]
    : insurance === 'even-money'
      ? ['took even money']
      : [];

/** What each guest in a round's crowd did, by the id that they now go by. */
export function crowdPlayWords(
  { rules, inputs, isRoom, crowd = [] }: StoredRound,
  guests: GuestBook,
): Map<string, string> {
  const room = isRoom && crowd.length > 0 ? playRoom(rules, crowd, inputs) : null;
  const wordsFor = (stake: CrowdStake): string =>
    room
      ? sentenceCase(
          [...insuranceWords(stake), ...room.wayOf(stake).made.map(moveWords)].join(', '),
        )
      : `Behind box ${stake.box}${stake.missed ? ', with too few chips to follow' : ''}`;
  return new Map(crowd.map((stake) => [guests.idOf(stake.guest), wordsFor(stake)]));
}

/** Counts the guests of whom the same can be said. */
const tally = (ways: readonly Way[], wordsFor: (way: Way) => string[]): string[] =>
  [
    ...Map.groupBy(
      ways.flatMap((way) => wordsFor(way).map((words) => ({ words, way }))),
      ({ words }) => words,
    ),
  ].map(
    ([words, alike]) =>
      `${counted(
        sumOf(alike, ({ way }) => way.guests),
        'guest',
      )} ${words}.`,
  );

function cardWordsIn(before: RoomRound, input: Input): string {
  if (before.awaits !== 'guest-card' || input.kind !== 'card') return dealersLine(before, input);
  if (before.cards.length < 2) return `Everybody is dealt the ${cardWords(input.card)}.`;
  const drawing = sumOf(before.ways, ({ round, guests }) =>
    round.awaits.kind === 'guest-card' ? guests : 0,
  );
  return `The next card is the ${cardWords(input.card)}, for ${counted(drawing, 'guest')}.`;
}

export function roomStory(
  round: StoredRound,
  crowd: readonly CrowdStake[],
): Pick<CardsStory, 'boxes' | 'steps'> {
  const { rules, inputs, status } = round;
  const whole = playRoom(rules, crowd, crowd.length > 0 ? inputs : []);
  const alike = [
    ...Map.groupBy(whole.ways, ({ made }) => made.map(({ move }) => move).join()).values(),
  ].sort((a, b) => sumOf(b, ({ guests }) => guests) - sumOf(a, ({ guests }) => guests));
  const players = whole.ways.map(({ player }) => player);
  const toStep = (words: string, room: RoomRound): StoryStep => ({
    words,
    box: null,
    dealer: dealerOf(room),
    hands: alike.map(([way]) =>
      (way ? (room.wayOf(way.player).round.boxes[0]?.hands ?? []) : []).map((hand) =>
        cardsView(hand.cards, isBlackjack(hand), false),
      ),
    ),
  });

  let room = playRoom(rules, players, []);
  const steps =
    crowd.length > 0
      ? [
          toStep(
            `${counted(crowd.length, 'guest')} bet ${figure(sumOf(crowd, ({ bet }) => bet))} in all.`,
            room,
          ),
        ]
      : [];
  for (const [at, input] of crowd.length > 0 ? inputs.entries() : []) {
    // The ways are counted by their guests, and played once each.
    const before = {
      ...room,
      ways: whole.ways.map((way) => ({ ...room.wayOf(way.player), guests: way.guests })),
    };
    room = playRoom(rules, players, inputs.slice(0, at + 1));
    const hasInsured = (way: Way, when: RoomRound): boolean =>
      when.wayOf(way.player).round.boxes[0]?.insurance !== null;
    const answers = tally(whole.ways, (way) => [
      ...(hasInsured(way, room) && !hasInsured(way, before) ? insuranceWords(way.player) : []),
      ...way.made.filter((made) => made.at === at + 1).map(moveWords),
    ]);
    steps.push(...[cardWordsIn(before, input), ...answers].map((words) => toStep(words, room)));
  }

  const handsOf = roomHands(whole);
  const ending =
    status === 'settled'
      ? tally(whole.ways, ({ player }) => [
          ['lost', 'came out level', 'won'][Math.sign(handsOf(player).net) + 1] ?? '',
        ])
      : [ENDINGS[status]];
  return {
    boxes: alike.map((ways, at) => ({
      number: at + 1,
      name: counted(
        sumOf(ways, ({ guests }) => guests),
        'guest',
      ),
    })),
    steps: [...steps, ...ending.map((words) => toStep(words, whole))],
  };
}
