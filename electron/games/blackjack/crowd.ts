// The hands of a crowd, whether it backs the seven boxes or plays a room round. The engine plays each
// different stake once, so a thousand guests cost little more than ten.
import type { Box, OpeningBet } from './box.ts';
import { playRoom, type RoomPlayer, type RoomRound } from './room.ts';
import { advance, IllegalPlay, isOver, openRound, type Input, type Round } from './round.ts';
import type { Rules } from './rules.ts';
import { settle, type Result } from './settlement.ts';

export interface CrowdPlayer extends RoomPlayer {
  /** The box that the guest backs, unless the round is a room round. */
  readonly box?: number;
  /** The places, among the round's inputs, of the doubles and splits that the guest could not afford to follow. */
  readonly missed?: readonly number[];
}

export interface Deal {
  readonly rules: Rules;
  readonly bets: readonly OpeningBet[];
  readonly inputs: readonly Input[];
  readonly isRoom?: true;
}

/** One guest's chips in an engine's round, where they go by the name `owner`. */
export interface CrowdHands {
  readonly round: Round;
  readonly box: Box;
  readonly owner: string;
  readonly staked: number;
  /** Empty until the round is over for everybody. */
  readonly results: readonly Result[];
  readonly net: number;
}

export function handsOf(
  round: Round,
  box: Box,
  owner: string,
  settled: readonly Result[],
): CrowdHands {
  const stakes = box.hands.flatMap((hand) => hand.stakes.filter(({ guest }) => guest === owner));
  const insurance = owner === box.guest ? (box.insurance ?? 0) : 0;
  const results = settled.filter((result) => result.guest === owner && result.box === box.number);
  return {
    round,
    box,
    owner,
    staked: stakes.reduce((sum, { bet, extra }) => sum + bet + extra, insurance),
    results,
    net: results.reduce((sum, { net }) => sum + net, 0),
  };
}

export function roomHands(room: RoomRound): (player: RoomPlayer) => CrowdHands {
  const hands = new Map(
    room.ways.map((way) => {
      const { round } = way;
      return [
        way,
        handsOf(round, round.boxes[0] as Box, '', room.awaits === 'nothing' ? settle(round) : []),
      ];
    }),
  );
  return (player) => hands.get(room.wayOf(player)) as CrowdHands;
}

/** Each different stake is put behind its box, in place of the dealer's own backers. */
function handsBehind(
  { rules, bets, inputs }: Deal,
  crowd: readonly CrowdPlayer[],
): (player: CrowdPlayer) => CrowdHands {
  const keyOf = ({ box, bet, missed = [] }: CrowdPlayer): string =>
    `${box} ${bet} ${missed.join()}`;
  const different = [...new Map(crowd.map((player) => [keyOf(player), player]))];
  const backed = bets.map((opening) => ({
    ...opening,
    backers: different.flatMap(([guest, { box, bet }]) =>
      box === opening.box ? { guest, amount: bet } : [],
    ),
  }));
  const round = inputs.reduce(
    (sofar, input, at) => {
      if (input.kind !== 'double' && input.kind !== 'split') return advance(sofar, input);
      return advance(sofar, {
        ...input,
        following: different.flatMap(([key, { missed }]) => (missed?.includes(at) ? [] : key)),
      });
    },
    openRound(rules, backed),
  );
  const settled = isOver(round) ? settle(round) : [];
  const hands = new Map(
    different.map(([key, player]) => {
      const box = round.boxes.find(({ number }) => number === player.box);
      if (!box) throw new IllegalPlay('out-of-turn');
      return [key, handsOf(round, box, key, settled)];
    }),
  );
  return (player) => hands.get(keyOf(player)) as CrowdHands;
}

/** Gives a function that finds the hands of any one of this crowd. */
export const crowdHands = (
  deal: Deal,
  crowd: readonly CrowdPlayer[],
): ((player: CrowdPlayer) => CrowdHands) =>
  deal.isRoom ? roomHands(playRoom(deal.rules, crowd, deal.inputs)) : handsBehind(deal, crowd);
