// How long each step of a room round lasts.
import { HOLD_MS } from '../../contract/table/beats.ts';
import type { Evening } from '../../core/evening.ts';
import { isFresh, type Shoe } from '../../games/blackjack/shoe.ts';
import { requireTable } from '../table/index.ts';
import { guestsAsked, isDeciding, requireRoom, type Room } from './room.ts';
import type { TimedStep } from '../table-games/index.ts';

const PAUSE_MS = { opening: 450, run: 900, dealer: 1100 };

function pauseBeforeCard({ cards, awaits }: Room, shoe: Shoe): number {
  if (isFresh(shoe)) return HOLD_MS.shuffle;
  if (cards.length < 2 || awaits === 'hole-card') return PAUSE_MS.opening;
  return awaits === 'guest-card' ? PAUSE_MS.run : PAUSE_MS.dealer;
}

export function stepInPlay(evening: Evening): TimedStep | null {
  const room = requireRoom(requireTable(evening));
  const step = { key: room.step, press: { type: 'hurry' } } as const;
  if (isDeciding(room))
    return {
      ...step,
      ms: 1000 * evening.settings.decideSeconds,
      asks: 'decisions',
      isAnswered: room.played.answers.length >= guestsAsked(room),
    };
  if (room.dealt.real) return null;
  const ms = pauseBeforeCard(room, requireTable(evening).shoe);
  return { ...step, ms, asks: null, isAnswered: false };
}
