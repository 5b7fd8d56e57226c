import { colourOf, isZero, type Pocket } from '../../../../electron/contract/roulette/rules.ts';
import type { RouletteControls } from '../../../../electron/contract/roulette/views.ts';
import { callToTheBoxes, callWinners, sentences } from '../calls.ts';
import type { Cue } from '../cue.ts';
import { room } from '../room-language.ts';
import { cueForChangeOver } from '../special-cues.ts';
import type { TableEvening } from '../table-evening.ts';

const clockWords = ({ dealsItself, isHeld }: RouletteControls): string | null =>
  isHeld ? 'Press Carry on' : dealsItself ? 'It spins itself' : null;

function cueForBetting(
  { felt, phones }: TableEvening,
  { spin, boxes, sameBets }: RouletteControls,
): Cue {
  const { words } = room;
  if (felt.called.length > 0) return { say: callToTheBoxes(felt), next: 'Take their bets' };
  if (spin.next.players > 0) return { say: words.call_more_bets(), next: 'Press No more bets' };
  if (boxes.some(Boolean))
    return {
      say: words.call_place_bets(),
      next: sameBets.boxes > 0 ? 'New bets, or Same bets' : 'A box, a chip, a place',
    };
  return phones?.mode === 'chips'
    ? { say: words.call_place_bets(), next: 'Wait for the phones' }
    : { say: words.call_wheel_open(), next: 'Seat a guest at any box' };
}

function callNumber(pocket: Pocket): string {
  const { words } = room;
  const colour = colourOf(pocket);
  if (colour === 'green') return pocket === '00' ? words.call_double_zero() : words.call_zero();
  const isOdd = Number(pocket) % 2 === 1;
  if (colour === 'red') return (isOdd ? words.call_red_odd : words.call_red_even)({ pocket });
  return (isOdd ? words.call_black_odd : words.call_black_even)({ pocket });
}

export function cueForRoulette(evening: TableEvening, roulette: RouletteControls): Cue {
  const { spin } = roulette;
  if (spin.phase === 'spinning')
    return {
      say: room.words.call_spinning(),
      next: spin.isRealWheel ? 'Key in the number' : 'Wait for the ball',
    };
  const halfBack =
    spin.rules.halfBack &&
    spin.pocket !== null &&
    isZero(spin.pocket) &&
    room.words.call_half_back();
  const { say, next } =
    spin.pocket === null
      ? cueForBetting(evening, roulette)
      : {
          say: sentences(callNumber(spin.pocket), halfBack, callWinners(spin.results)),
          next: 'Take the next bets',
        };
  return cueForChangeOver(evening, { say, next: clockWords(roulette) ?? next });
}
