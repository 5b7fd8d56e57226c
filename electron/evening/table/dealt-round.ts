import type { RoundStatus } from '../../contract/history/views.ts';
import type { OpeningBet } from '../../games/blackjack/box.ts';
import type { Card } from '../../games/blackjack/card.ts';
import { advance, openRound, type Input, type Round } from '../../games/blackjack/round.ts';
import type { Rules } from '../../games/blackjack/rules.ts';
import type { Result } from '../../games/blackjack/settlement.ts';
import { movement, type Movement } from '../chips/ledger.ts';

/** A round as it is kept: what went into the engine, rather than the engine's own state. */
export interface DealtRound {
  readonly id: string;
  readonly number: number;
  readonly rules: Rules;
  readonly bets: readonly OpeningBet[];
  readonly inputs: readonly Input[];
  /** Its cards are keyed in, not drawn. */
  readonly real: boolean;
  /** The final table that it is a hand of. */
  readonly final: string | null;
  /** The card that lies face down. It goes to no window. */
  readonly holeCard: Card | null;
  /** What was paid, once the round is over. */
  readonly results: readonly Result[] | null;
}

export interface RoundRecord extends DealtRound {
  readonly status: RoundStatus;
}

export const replayed = ({
  rules,
  bets,
  inputs,
}: Pick<DealtRound, 'rules' | 'bets' | 'inputs'>): Round =>
  inputs.reduce(advance, openRound(rules, bets));

export const recordOf = (round: DealtRound): RoundRecord => ({
  ...round,
  status: round.results ? 'settled' : 'in-play',
});

export const payments = (results: readonly Result[]): Movement[] =>
  results.flatMap(({ guest, staked, net }) => [
    ...movement('loss', guest, Math.max(0, -net)),
    ...movement('stake-back', guest, staked + Math.min(0, net)),
    ...movement('payout', guest, Math.max(0, net)),
  ]);

/** Hands back every bet, double, split and insurance. */
export const refunds = ({ boxes }: Round): Movement[] =>
  boxes.flatMap((box) => [
    ...box.hands
      .flatMap((hand) => hand.stakes)
      .flatMap(({ guest, bet, extra }) => movement('stake-back', guest, bet + extra)),
    ...movement('stake-back', box.guest, box.insurance ?? 0),
  ]);
