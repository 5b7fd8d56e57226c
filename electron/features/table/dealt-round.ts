import type { RoundStatus } from '../../contract/history/views.ts';
import { BOX_NUMBERS } from '../../contract/limits.ts';
import type { Movement } from '../../core/ledger.ts';
import { pick } from '../../core/pick.ts';
import type { FiledRound, RoundChange } from '../../core/records/rounds.ts';
import { returnStake, settleStakes } from '../../core/stakes.ts';
import type { OpeningBet } from '../../games/blackjack/box.ts';
import type { Card } from '../../games/blackjack/card.ts';
import { crowdHands, type Deal } from '../../games/blackjack/crowd.ts';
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

/** A round as it is kept: what went into the engine, rather than the engine's own state. */
export interface DealtRound {
  readonly id: string;
  readonly number: number;
  readonly rules: Rules;
  readonly bets: readonly OpeningBet[];
  readonly inputs: readonly Input[];
  /** A room round has no `bets` or `results` here, since all of its stakes are the crowd's. */
  readonly isRoom?: true;
  /** The cards are real ones, which the dealer keys in. */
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

type Dealt = Pick<
  FiledRound,
  'rules' | 'bets' | 'inputs' | 'status' | 'results' | 'isRoom' | 'crowd'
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
    if (round.status !== 'settled' || round.isRoom) return [];
    return isOver(played) ? settle(played) : null;
  });

/** The crowd's stakes that were not paid as their cards say, each with what was due. */
export const crowdMispaid = (round: Dealt): { stake: CrowdStake; due: number }[] | null =>
  unlessIllegal(() => {
    const { crowd = [] } = round;
    if (crowd.length === 0) return [];
    const handsOf = crowdHands(round, crowd);
    if (round.status !== 'settled' || crowd.some((stake) => handsOf(stake).results.length === 0))
      return null;
    return crowd.flatMap((stake) => {
      const { staked, net } = handsOf(stake);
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
  const paid = onTheFelt?.id === played.id && onTheFelt.results && inputsKey(onTheFelt.inputs);
  return {
    game: 'blackjack',
    kind: 'round',
    round: {
      ...pick(played, 'id', 'number', 'status', 'rules', 'final', 'bets', 'inputs'),
      ...(played.isRoom && { isRoom: true }),
      results: played.results ?? [],
    },
    isOwnSettlement: paid ? ({ inputs }) => inputsKey(inputs) === paid : null,
  };
}
