// A room round retold, with a hand for each way that it was played.
import { counted, sentenceCase } from '../../contract/figures.ts';
import type { RoomDeed, StoryFact } from '../../contract/history/story-facts.ts';
import type { CardsStory, StoryStep } from '../../contract/history/views.ts';
import { sumOf } from '../../contract/lists.ts';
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
import { dealerOf, verdictOn } from '../room-round/index.ts';
import { cardsView, type CrowdStake } from '../table/index.ts';
import { dealersFact } from './round-story.ts';
import { deedWords, told } from './story-words.ts';

const moveDeed = ({ move, turn, wasSilent }: MadeMove): RoomDeed => ({
  kind: 'room-moves',
  move,
  total: totalOf(turn.hand.cards).best,
  wasSilent,
});

const insuranceDeeds = ({ insurance }: RoomPlayer): RoomDeed[] =>
  typeof insurance === 'number'
    ? [{ kind: 'room-insures', amount: insurance }]
    : insurance === 'even-money'
      ? [{ kind: 'room-even-money' }]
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
          [...insuranceDeeds(stake), ...room.wayOf(stake).made.map(moveDeed)]
            .map(deedWords)
            .join(', '),
        )
      : `Behind box ${stake.box}${stake.missed ? ', with too few chips to follow' : ''}`;
  return new Map(crowd.map((stake) => [guests.idOf(stake.guest), wordsFor(stake)]));
}

/** Counts the guests of whom the same can be said. */
const tally = (ways: readonly Way[], deedsOf: (way: Way) => RoomDeed[]): StoryFact[] =>
  [
    ...Map.groupBy(
      ways.flatMap((way) => deedsOf(way).map((deed) => ({ deed, way }))),
      ({ deed }) => deedWords(deed),
    ).values(),
  ].flatMap((alike) =>
    alike[0] ? { ...alike[0].deed, count: sumOf(alike, ({ way }) => way.guests) } : [],
  );

function cardFact(before: RoomRound, input: Input): StoryFact {
  if (before.awaits !== 'guest-card' || input.kind !== 'card') return dealersFact(before, input);
  if (before.cards.length < 2) return { kind: 'room-dealt', card: input.card };
  const count = sumOf(before.ways, ({ round, guests }) =>
    round.awaits.kind === 'guest-card' ? guests : 0,
  );
  return { kind: 'room-draws', card: input.card, count };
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
  const toStep = (fact: StoryFact, room: RoomRound): StoryStep => ({
    ...told(fact),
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
            { kind: 'room-bets', count: crowd.length, amount: sumOf(crowd, ({ bet }) => bet) },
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
      ...(hasInsured(way, room) && !hasInsured(way, before) ? insuranceDeeds(way.player) : []),
      ...way.made.filter((made) => made.at === at + 1).map(moveDeed),
    ]);
    steps.push(...[cardFact(before, input), ...answers].map((fact) => toStep(fact, room)));
  }

  const handsOf = roomHands(whole);
  const ending: StoryFact[] =
    status === 'settled'
      ? tally(whole.ways, ({ player }) => [
          { kind: 'room-paid', verdict: verdictOn(handsOf(player).net) },
        ])
      : [{ kind: 'event', event: status }];
  return {
    boxes: alike.map((ways, at) => {
      const guests = sumOf(ways, (way) => way.guests);
      return { number: at + 1, name: counted(guests, 'guest'), guests };
    }),
    steps: [...steps, ...ending.map((fact) => toStep(fact, whole))],
  };
}
