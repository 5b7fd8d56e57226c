// The guests' decisions in a round. The engine knows the rules; this adds what a guest can afford.
import { Refused } from '../../contract/refusal.ts';
import type { Movement } from '../../core/ledger.ts';
import { refuseIf, type Objection } from '../../core/objection.ts';
import { placeStake, shortOfChipsObjection } from '../../core/stakes.ts';
import type { World } from '../../core/world.ts';
import { mostInsurance, type Box } from '../../games/blackjack/box.ts';
import { totalOf } from '../../games/blackjack/hand.ts';
import { moveFoul, type Move } from '../../games/blackjack/moves.ts';
import type { Turn } from '../../games/blackjack/order-of-play.ts';
import { boxesToInsure, type Input, type Round } from '../../games/blackjack/round.ts';
import { advanceRound } from './advance-round.ts';
import { extraStakes } from './bets-behind.ts';
import { replayRound, type DealtRound } from './dealt-round.ts';
import { foulObjection } from './fouls.ts';
import type { Play, TableChange, TableDecider } from './play.ts';
import type { TableAction } from './summaries.ts';
import { roundInPlay } from './table.ts';
import { withUndoStep } from './undo.ts';

interface MoveTaken {
  readonly summary: TableAction;
  readonly inputs: readonly Input[];
  readonly staked?: readonly Movement[];
}

const purseAt = ({ guests }: Play, box: Box): number =>
  Math.max(0, guests.get(box.guest).balances.purse);

export const affordableDouble = (play: Play, box: Box): number =>
  Math.min(box.openingBet, purseAt(play, box));

export const affordableInsurance = (play: Play, box: Box): number =>
  Math.min(mostInsurance(box), purseAt(play, box));

export function moveObjection(play: Play, round: Round, turn: Turn, move: Move): Objection | null {
  const foul = moveFoul(move, turn.hand, turn.box, round.rules);
  if (foul) return foulObjection(foul);
  const leastCost = { hit: 0, stand: 0, surrender: 0, double: 1, split: turn.box.openingBet }[move];
  return shortOfChipsObjection(play.guests.get(turn.box.guest), leastCost);
}

export function insuranceObjection(play: Play, box: Box, amount: number): Objection | null {
  if (amount > mostInsurance(box)) return foulObjection('insurance-amount');
  return shortOfChipsObjection(play.guests.get(box.guest), amount);
}

export function playDecision(
  play: Play,
  world: World,
  decide: (round: Round) => MoveTaken,
): TableChange {
  const dealt: DealtRound | null = roundInPlay(play.table);
  if (!dealt) throw new Refused('wrong-moment', 'No round is being played. Deal first.');
  const { summary, inputs, staked = [] } = decide(replayRound(dealt));
  const change = advanceRound(play.table, dealt, inputs, world);
  return withUndoStep(play.table, summary, {
    ...change,
    movements: [...staked, ...change.movements],
  });
}

const seatOf = ({ number, guest }: Box): { box: number; guest: string } => ({ box: number, guest });

export const playMove: TableDecider<Move> = (play, command, world) =>
  playDecision(play, world, (round) => {
    const { awaits: turn } = round;
    if (turn.kind !== 'move')
      throw new Refused(
        'wrong-moment',
        turn.kind === 'insurance'
          ? 'Close insurance before anyone plays.'
          : 'Key in what the table is waiting for first.',
      );
    if ((command.box ?? turn.box.number) !== turn.box.number)
      throw new Refused('wrong-moment', `It is box ${turn.box.number}’s turn.`);
    refuseIf(moveObjection(play, round, turn, command.type));
    const { box, hand } = turn;
    const total = totalOf(hand.cards).best;

    if (command.type === 'double') {
      const extra = command.amount ?? affordableDouble(play, box);
      if (extra > box.openingBet) refuseIf(foulObjection('double-amount'));
      refuseIf(shortOfChipsObjection(play.guests.get(box.guest), extra));
      const { staked, ...backing } = extraStakes(play, turn, extra);
      return {
        summary: { kind: 'double', ...seatOf(box), amount: extra },
        inputs: [{ kind: 'double', extra, ...backing }],
        staked,
      };
    }
    if (command.type === 'split') {
      const { staked, ...backing } = extraStakes(play, turn, null);
      return {
        summary: { kind: 'split', ...seatOf(box) },
        inputs: [{ kind: 'split', ...backing }],
        staked,
      };
    }
    const kind = command.type;
    return { summary: { kind, ...seatOf(box), total }, inputs: [{ kind }] };
  });

function stillToInsure(round: Round): Box[] {
  if (round.awaits.kind !== 'insurance') refuseIf(foulObjection('insurance-closed'));
  return boxesToInsure(round);
}

export const answerInsurance: TableDecider<'insure' | 'decline-insurance' | 'even-money'> = (
  play,
  command,
  world,
) =>
  playDecision(play, world, (round) => {
    const box = stillToInsure(round).find(({ number }) => number === command.box);
    if (!box)
      throw new Refused('wrong-moment', `Box ${command.box} has no insurance to decide on.`);

    if (command.type === 'insure') {
      const { amount } = command;
      refuseIf(insuranceObjection(play, box, amount));
      return {
        summary: { kind: 'insure', ...seatOf(box), amount },
        inputs: [{ kind: 'insurance', box: box.number, answer: amount }],
        staked: placeStake(box.guest, amount),
      };
    }
    const evenMoney = command.type === 'even-money';
    return {
      summary: { kind: command.type, ...seatOf(box) },
      inputs: [
        { kind: 'insurance', box: box.number, answer: evenMoney ? 'even-money' : 'decline' },
      ],
    };
  });

export const closeInsurance: TableDecider<'close-insurance'> = (play, _, world) =>
  playDecision(play, world, (round) => ({
    summary: { kind: 'close-insurance' },
    inputs: stillToInsure(round).map(({ number }) => ({
      kind: 'insurance',
      box: number,
      answer: 'decline',
    })),
  }));
