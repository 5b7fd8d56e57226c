// A room round as everybody may see it. No answer shows until its step has ended.
import { BOX_NUMBERS } from '../../contract/limits.ts';
import type {
  HandGroup,
  Position,
  RailBox,
  RoomResults,
  RoomRoundView,
  Verdict,
} from '../../contract/room-round/views.ts';
import type { FeltView } from '../../contract/table/felt-view.ts';
import { roomHands } from '../../games/blackjack/crowd.ts';
import { isBlackjack, isBust, isTwoCard21, totalOf } from '../../games/blackjack/hand.ts';
import type { RoomRound, Way } from '../../games/blackjack/room.ts';
import { byGuest, cardsView, seatAt, type Play } from '../table/index.ts';
import { guestsAsked, roomOf, stakeAtBox, type Room } from './room.ts';

const WINNERS = 5;

function positionOf(room: RoomRound, way: Way): Position {
  const { awaits, boxes } = way.round;
  if (awaits.kind === 'move' || (awaits.kind === 'insurance' && room.awaits === 'insurance'))
    return 'deciding';
  if (awaits.kind === 'guest-card' || awaits.kind === 'hole-card') return 'drawing';
  const hands = boxes[0]?.hands ?? [];
  if (hands.some(({ closedBy }) => closedBy === 'even-money')) return 'even-money';
  if (hands.some(({ closedBy }) => closedBy === 'surrender')) return 'surrendered';
  if (hands.some(isBlackjack)) return 'blackjack';
  if (hands.every(({ cards }) => isBust(cards))) return 'bust';
  if (way.made.length === 0 && hands.every(({ cards }) => totalOf(cards).best < 21))
    return 'deciding';
  return hands.every(({ closedBy }) => closedBy === 'double') ? 'doubled' : 'stood';
}

const totalsOf = ({ round }: Way): number[] =>
  (round.boxes[0]?.hands ?? []).map(({ cards }) => totalOf(cards).best);

export const verdictOn = (net: number): Verdict => (net > 0 ? 'won' : net < 0 ? 'lost' : 'level');

function groupsOf(room: RoomRound): HandGroup[] {
  if (room.cards.length < 2) return [];
  const handsOf = roomHands(room);
  const cardsTaken = ({ round }: Way): number =>
    (round.boxes[0]?.hands ?? []).flatMap(({ cards }) => cards).length;
  const groups = room.ways
    .toSorted((a, b) => cardsTaken(a) - cardsTaken(b))
    .map((way) => {
      const results = handsOf(way.player).results.filter(({ hand }) => hand !== null);
      const position = positionOf(room, way);
      return {
        // A dealer's blackjack ends the round before anybody has decided.
        position: position === 'deciding' && results.length > 0 ? 'stood' : position,
        totals: totalsOf(way),
        guests: way.guests,
        verdict:
          results.length > 0 ? verdictOn(results.reduce((sum, { net }) => sum + net, 0)) : null,
      };
    });
  const isPlaying = ({ position }: HandGroup): number =>
    Number(position === 'deciding' || position === 'drawing');
  return [
    ...Map.groupBy(groups, ({ position, totals, verdict }) =>
      [position, totals, verdict].join(),
    ).values(),
  ]
    .map((alike) => ({
      ...(alike[0] as HandGroup),
      guests: alike.reduce((sum, { guests }) => sum + guests, 0),
    }))
    .sort((a, b) => isPlaying(a) - isPlaying(b));
}

/** Every view has the groups, which change only with a card or a step. */
const knownGroups = new WeakMap<RoomRound['ways'], HandGroup[]>();

function groupsIn(room: RoomRound): HandGroup[] {
  const groups = knownGroups.get(room.ways) ?? groupsOf(room);
  knownGroups.set(room.ways, groups);
  return groups;
}

function phaseOf(room: Room): RoomRoundView['phase'] {
  if (room.awaits === 'nothing') return 'results';
  if (room.awaits === 'insurance') return 'insurance';
  if (room.awaits === 'move') return 'deciding';
  if (room.cards.length < 2 || room.awaits === 'hole-card' || room.awaits === 'peek')
    return 'dealing';
  return room.awaits === 'guest-card' ? 'drawing' : 'dealer';
}

function resultsIn({ played: { stakes } }: Room, { guests }: Play): RoomResults {
  const count = (verdict: Verdict): number =>
    stakes.filter(({ net }) => verdictOn(net) === verdict).length;
  return {
    won: count('won'),
    level: count('level'),
    lost: count('lost'),
    net: stakes.reduce((sum, { net }) => sum + net, 0),
    winners: stakes
      .filter(({ net }) => net > 0)
      .sort((a, b) => b.net - a.net)
      .slice(0, WINNERS)
      .map(({ guest, net }) => ({ name: guests.nameOnProjector(guests.get(guest)), net })),
  };
}

function railBox(play: Play, room: Room | null, number: number): RailBox {
  const seat = seatAt(play.table, number);
  const name = seat ? play.guests.nameOnProjector(play.guests.get(seat.guest)) : null;
  const stake = room && stakeAtBox(play, room, number);
  if (!stake)
    return {
      number,
      name,
      bet: room ? 0 : (seat?.bet ?? 0),
      position: null,
      totals: [],
      net: null,
    };
  const way = room.wayOf(stake);
  const [isOver, position] = [room.awaits === 'nothing', positionOf(room, way)];
  const hasAnswered = byGuest(room.played.answers, play.guests).has(play.guests.idOf(stake.guest));
  return {
    number,
    name,
    bet: stake.staked,
    position:
      room.cards.length < 2
        ? null
        : hasAnswered
          ? 'decided'
          : isOver && position === 'deciding'
            ? 'stood'
            : position,
    totals: totalsOf(way),
    net: isOver ? stake.net : null,
  };
}

export const dealerOf = (room: RoomRound | null): FeltView['dealer'] => {
  const cards = room?.dealer ?? [];
  return {
    ...cardsView(cards, isTwoCard21(cards), false),
    holeCardDown: room?.holeCardDown ?? false,
  };
};

/** `dealt` is the round to show, which is the one on the felt unless it is given. */
export function roomRoundView(play: Play, dealt = play.table.round): RoomRoundView {
  const { table } = play;
  const room = roomOf(table, dealt);
  const stakes = room?.played.stakes ?? [];
  const next = [
    ...table.crowd.bets.map(({ amount }) => amount),
    ...table.seats.map(({ bet }) => bet),
  ].filter(Boolean);
  return {
    number: room?.dealt.number ?? table.roundsDealt + 1,
    phase: room ? phaseOf(room) : 'betting',
    players: stakes.length,
    staked: stakes.reduce((sum, { staked }) => sum + staked, 0),
    next: { players: next.length, staked: next.reduce((sum, amount) => sum + amount, 0) },
    cards: room?.cards ?? [],
    dealer: dealerOf(room),
    groups: room ? groupsIn(room) : [],
    asked: room ? guestsAsked(room) : 0,
    answered: room?.played.answers.length ?? 0,
    boxes: BOX_NUMBERS.map((number) => railBox(play, room, number)),
    results: room?.awaits === 'nothing' ? resultsIn(room, play) : null,
    wasVoid: !room && table.crowd.round?.status === 'void',
  };
}
