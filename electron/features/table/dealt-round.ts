import type { RoundStatus } from '../../contract/history/views.ts';
import { BOX_NUMBERS } from '../../contract/limits.ts';
import type { Game, Movement } from '../../core/ledger.ts';
import { pick } from '../../core/pick.ts';
import type { FiledRound, RoundChange } from '../../core/records/rounds.ts';
import { returnStake, settleStakes } from '../../core/stakes.ts';
import type { OpeningBet } from '../../games/blackjack/box.ts';
import type { Card } from '../../games/blackjack/card.ts';
import { crowdHands, roomHands, type Deal } from '../../games/blackjack/crowd.ts';
import {
  advance,
  IllegalPlay,
  isOver,
  openRound,
  type Input,
  type Round,
} from '../../games/blackjack/round.ts';
import type { Rules } from '../../games/blackjack/rules.ts';
import { settle, type Result } from '../../games/blackjack/settlement.ts';
import type { CrowdStake } from './crowd-play.ts';
import { isFinished, netOfBets, stakedOn, type Spin } from '../../games/roulette/payout.ts';
import type { Pocket } from '../../games/roulette/wheel.ts';
import { playRoom, type RoomRound } from '../../games/blackjack/room.ts';

/** A round as it is kept: what went into the engine, rather than the engine's own state. */
export interface DealtRound {
  readonly id: string;
  readonly number: number;
  readonly rules: Rules;
  readonly bets: readonly OpeningBet[];
  readonly inputs: readonly Input[];
  /** A room round has no `bets` or `results` here, since all of its stakes are the crowd's. */
  readonly isRoom?: true;
  /** A spin of roulette has no cards, and all of its stakes are the crowd's too. */
  readonly spin?: Spin;
  /** The number that was drawn for a spin. It goes only to the projector until the spin has been paid. */
  readonly landing?: Pocket;
  /** The cards or the wheel are real ones, and the dealer keys in what they show. */
  readonly real: boolean;
  /** The final table that it is a hand of. */
  readonly final: string | null;
  /** The card that lies face down. It goes to no window. */
  readonly holeCard: Card | null;
  /** What was paid, once the round is over. */
  readonly results: readonly Result[] | null;
}

export interface PlayedRound extends DealtRound {
  readonly status: RoundStatus;
}

/** Plays the seven boxes again. A room round has none. */
export const replayRound = ({ rules, bets, inputs, isRoom }: Deal): Round =>
  (isRoom ? [] : inputs).reduce(advance, openRound(rules, bets));

export const withStatus = (round: DealtRound): PlayedRound => ({
  ...round,
  status: round.results ? 'settled' : 'in-play',
});

export const payments = (results: readonly Result[]): Movement[] =>
  settleStakes('blackjack', results);

/** Hands back every bet, double, split and insurance. */
export const refunds = ({ boxes }: Round): Movement[] =>
  boxes.flatMap((box) => [
    ...box.hands
      .flatMap((hand) => hand.stakes)
      .flatMap(({ guest, bet, extra }) => returnStake(guest, bet + extra)),
    ...returnStake(box.guest, box.insurance ?? 0),
  ]);

const INPUT_FIELDS = ['kind', 'card', 'box', 'answer', 'blackjack', 'extra', 'following'];

/** The same for the same cards and moves. */
export const inputsKey = (inputs: readonly Input[]): string => JSON.stringify(inputs, INPUT_FIELDS);

/** The same for the same cards and moves, or the same number. */
export const playKey = ({ inputs, spin }: Pick<DealtRound, 'inputs' | 'spin'>): string =>
  inputsKey(inputs) + (spin?.pocket ?? '');

export const gameOf = ({ spin }: Pick<DealtRound, 'spin'>): Game =>
  spin ? 'roulette' : 'blackjack';

type Dealt = Pick<
  FiledRound,
  'rules' | 'bets' | 'inputs' | 'status' | 'results' | 'isRoom' | 'spin' | 'crowd'
>;

export const resultsKey = (results: readonly Result[], box: number): string =>
  results
    .filter((result) => result.box === box)
    .map(({ guest, hand, staked, outcome, net }) => [guest, hand, staked, outcome, net].join())
    .join(';');

/** Gives `null` if the cards and the moves do not make a legal round. */
export function unlessIllegal<Value>(play: () => Value): Value | null {
  try {
    return play();
  } catch (error) {
    if (error instanceof IllegalPlay) return null;
    throw error;
  }
}

/** What the cards and the rules of a round say that it should have paid at the boxes. */
export const resultsDue = (round: Dealt): Result[] | null =>
  unlessIllegal(() => {
    const played = replayRound(round);
    if (round.status !== 'settled' || round.isRoom || round.spin) return [];
    return isOver(played) ? settle(played) : null;
  });

const knownRooms = new WeakMap<
  readonly CrowdStake[],
  { inputs: readonly Input[]; room: RoomRound }
>();

/** A press, its payments and every view all ask for the same room round, so it is played once for them. */
export function replayRoom(
  { rules, inputs }: Pick<Deal, 'rules' | 'inputs'>,
  stakes: readonly CrowdStake[],
): RoomRound {
  const known = knownRooms.get(stakes);
  const room = known?.inputs === inputs ? known.room : playRoom(rules, stakes, inputs);
  knownRooms.set(stakes, { inputs, room });
  return room;
}

/** Gives a function that says what one of the crowd's `stakes` has on a round of either game, and has won or lost by it. */
export function stakePricer(
  round: Deal & Pick<DealtRound, 'spin'>,
  stakes: readonly CrowdStake[],
): (stake: CrowdStake) => { staked: number; net: number; isOver: boolean } {
  const { spin } = round;
  if (spin)
    return ({ places = {} }) => ({
      staked: stakedOn(places),
      net: netOfBets(spin, places),
      isOver: isFinished(spin, places),
    });
  const handsOf = round.isRoom ? roomHands(replayRoom(round, stakes)) : crowdHands(round, stakes);
  return (stake) => {
    const { staked, net, results } = handsOf(stake);
    return { staked, net, isOver: results.length > 0 };
  };
}

/** The crowd's stakes that were not paid as the cards or the wheel say, each with what was due. */
export const crowdMispaid = (round: Dealt): { stake: CrowdStake; due: number }[] | null =>
  unlessIllegal(() => {
    const { crowd = [] } = round;
    if (crowd.length === 0) return [];
    const priceOf = stakePricer(round, crowd);
    if (round.status !== 'settled' || !crowd.every((stake) => priceOf(stake).isOver)) return null;
    return crowd.flatMap((stake) => {
      const { staked, net } = priceOf(stake);
      return staked === stake.staked && net === stake.net ? [] : { stake, due: net };
    });
  });

export function paysAsDealt(round: Dealt): boolean {
  const should = resultsDue(round);
  return (
    should !== null &&
    crowdMispaid(round)?.length === 0 &&
    BOX_NUMBERS.every((box) => resultsKey(round.results, box) === resultsKey(should, box))
  );
}

/** `onTheFelt` is the round that lay there before the command. */
export function roundChange(played: PlayedRound, onTheFelt: DealtRound | null): RoundChange {
  const paid = onTheFelt?.id === played.id && onTheFelt.results && playKey(onTheFelt);
  return {
    game: gameOf(played),
    kind: 'round',
    round: {
      ...pick(played, 'id', 'number', 'status', 'rules', 'final', 'bets', 'inputs'),
      ...(played.isRoom && { isRoom: true }),
      ...(played.spin && { spin: played.spin }),
      results: played.results ?? [],
    },
    isOwnSettlement: paid ? (settled) => playKey(settled) === paid : null,
  };
}
