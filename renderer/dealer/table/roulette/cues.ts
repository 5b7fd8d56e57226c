import { isZero } from '../../../../electron/contract/roulette/rules.ts';
import type {
  RouletteControls,
  RouletteView,
} from '../../../../electron/contract/roulette/views.ts';
import { isolateName } from '../../../ui/sentences.ts';
import type { Cue } from '../cue.ts';
import { cueForChangeOver } from '../special-cues.ts';
import type { TableEvening } from '../table-evening.ts';
import { CALLS, numberCall } from './words.ts';

const clockWords = ({ dealsItself, isHeld }: RouletteControls): string | null =>
  isHeld ? 'Press Carry on' : dealsItself ? 'It spins itself' : null;

function cueForBetting(
  { felt, phones }: TableEvening,
  { spin, boxes, sameBets }: RouletteControls,
): Cue {
  if (felt.called.length > 0) {
    const calls = felt.called.map(({ box, name }) => CALLS.toTheBox(isolateName(name), box));
    return { say: calls.join(' '), next: 'Take their bets' };
  }
  if (spin.next.players > 0) return { say: CALLS.moreBets, next: 'Press No more bets' };
  if (boxes.some(Boolean))
    return {
      say: CALLS.placeBets,
      next: sameBets.boxes > 0 ? 'New bets, or Same bets' : 'A box, a chip, a place',
    };
  return phones?.mode === 'chips'
    ? { say: CALLS.placeBets, next: 'Wait for the phones' }
    : { say: CALLS.tableOpen, next: 'Seat a guest at any box' };
}

function winnersCall({ results }: RouletteView): string {
  const best = results?.winners[0];
  if (!best) return CALLS.noWinners;
  const name = isolateName(best.name);
  return results.won > 1
    ? CALLS.winners(results.won, name, best.net)
    : CALLS.oneWinner(name, best.net);
}

export function cueForRoulette(evening: TableEvening, roulette: RouletteControls): Cue {
  const { spin } = roulette;
  if (spin.phase === 'spinning')
    return {
      say: CALLS.noMoreBets,
      next: spin.isRealWheel ? 'Key in the number' : 'Wait for the ball',
    };
  const halfBack =
    spin.rules.halfBack && spin.pocket !== null && isZero(spin.pocket) ? [CALLS.halfBack] : [];
  const { say, next } =
    spin.pocket === null
      ? cueForBetting(evening, roulette)
      : {
          say: [numberCall(spin.pocket), ...halfBack, winnersCall(spin)].join(' '),
          next: 'Take the next bets',
        };
  return cueForChangeOver(evening, { say, next: clockWords(roulette) ?? next });
}
