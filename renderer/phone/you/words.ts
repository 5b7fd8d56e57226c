// Each of the guest's own figures comes with how it is worked out.
import type {
  ChipsLine,
  OwnView,
  PointsLine,
  RoomView,
} from '../../../electron/contract/crowd/phone-views.ts';
import { counted, figure, signed } from '../../../electron/contract/figures.ts';
import type { Raffle } from '../../../electron/contract/prizes/plan.ts';
import { COMMON, ordinal } from '../parts/words.ts';

export const YOU = {
  label: 'You',
  notJoined: 'Join the game to see your chips, your place and your points here.',
  join: 'Join the game',
  unconfirmed: (number: number): string =>
    `You can play already. Until the host confirms your name, the big screen calls you Guest ${number}, and you have no place, prize or ticket.`,
  seat: (box: number): string => `Box ${box} is yours.`,
  seatAt: (box: number, table: number): string => `Box ${box} is yours, at ${COMMON.table(table)}.`,
  chips: 'Chips',
  staked: (chips: number): string => `You also have ${figure(chips)} on the table.`,
  away: (chips: number): string => `You have ${figure(chips)} out at the other games.`,
  place: 'Place',
  placeOf: (rank: number, of: number): string => `${ordinal(rank)} of ${figure(of)}`,
  points: 'Points',
  pointsHelp:
    'Points come from backing a box for points and from voting for the best play. They are not chips.',
  pointsRank: (rank: number): string => `You are ${ordinal(rank)} on points.`,
  tickets: 'Raffle tickets',
  waitingList: 'Waiting list',
  waitingPlace: (place: number): string => (place === 1 ? 'Next' : ordinal(place)),
  waitingOrder:
    'Those who have played the fewest hands at a box go first, and then those who joined first.',
  waitingPlayed: (played: number): string => `You have played ${counted(played, 'hand')}.`,
  turn: (hands: number): string => `A turn at a box is ${counted(hands, 'hand')}.`,
  joinQueue: 'Join the waiting list',
  leaveQueue: 'Leave the waiting list',
  oneMoment: 'One moment…',
  statement: 'Your chips tonight',
  total: 'You have',
  broughtForward: 'From earlier',
  earlier: 'Earlier',
  fetching: 'Fetching your statement…',
  pointsStatement: 'Your points tonight',
};

export function placeHelp({ place, state }: OwnView, { rankBy, chipLeaders }: RoomView): string[] {
  const rule =
    rankBy === 'chips'
      ? 'Places go by chips, counting any on the table. A tie shares a place.'
      : 'Places go by chips won at play, so topping up does not help. A tie shares a place.';
  if (!place) {
    if (state !== 'confirmed') return ['You get a place once the host has confirmed your name.'];
    return [
      chipLeaders.length === 0
        ? 'The places are a secret until the prizes.'
        : 'You have no place just now. Staff are never given one.',
      rule,
    ];
  }
  const places = counted(Math.abs(place.climbed), 'place');
  const move =
    place.climbed > 0
      ? `You are up ${places} since the round before.`
      : `You are down ${places} since the round before.`;
  return [
    ...(place.climbed === 0 ? [] : [move]),
    rule,
    ...(rankBy === 'gain' ? [`Your score is ${signed(place.score)}.`] : []),
  ];
}

function chipTicketsHelp(chips: number, rounding: Raffle['rounding']): string {
  return {
    down: `You get a ticket for every full ${counted(chips, 'chip')} that you finish with.`,
    nearest: `You get a ticket for every ${counted(chips, 'chip')} that you finish with, to the nearest ticket.`,
    up: `You get a ticket for every ${counted(chips, 'chip')} that you finish with, and one for any left over.`,
  }[rounding];
}

export function ticketsHelp({ free, chipsPerTicket, rounding, cap }: Raffle): string[] {
  return [
    free > 0 && `Everybody who is here gets ${counted(free, 'free ticket')}.`,
    chipsPerTicket !== null && chipTicketsHelp(chipsPerTicket, rounding),
    cap !== null && `Nobody gets more than ${figure(cap)} that way.`,
  ].filter((sentence) => sentence !== false);
}

const OTHER_LINES: Record<ChipsLine['kind'], string> = {
  'starting-chips': 'Starting chips',
  round: 'A round',
  'round-voided': 'A round was called off',
  'round-undone': 'A round was taken back',
  'round-put-right': 'A round was put right',
  'top-up': 'Top-up',
  'chips-out': 'Taken to the other games',
  'chips-in': 'Brought back from the other games',
  adjustment: 'Put right by the cashier',
  reversal: 'An earlier entry was taken back',
};

function spinLineWords(kind: ChipsLine['kind'], number: number, change: number): string {
  if (kind === 'round-voided') return `Spin ${number} was called off`;
  if (kind === 'round-undone') return `Spin ${number} was taken back`;
  if (kind === 'round-put-right') return `Spin ${number} was put right`;
  if (kind !== 'round') return OTHER_LINES[kind];
  if (change === 0) return `Level on spin ${number}`;
  return change > 0 ? `Won on spin ${number}` : `Lost on spin ${number}`;
}

export function chipsLineWords({ kind, round, change }: ChipsLine): string {
  if (!round) return OTHER_LINES[kind];
  const { number } = round;
  if (round.isSpin) return spinLineWords(kind, number, change);
  if (kind === 'round-voided') return `Round ${number} was called off`;
  if (kind === 'round-undone') return `Round ${number} was taken back`;
  if (kind === 'round-put-right') return `Round ${number} was put right`;
  if (kind !== 'round') return OTHER_LINES[kind];
  return change > 0
    ? `Won in round ${number}`
    : change < 0
      ? `Lost in round ${number}`
      : `Level in round ${number}`;
}

export const pointsLineWhere = ({ round, table }: PointsLine, hasTables: boolean): string =>
  hasTables ? `Round ${round} at ${COMMON.table(table)}` : `Round ${round}`;
