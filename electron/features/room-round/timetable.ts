// What a room round does next if nobody presses anything, and when. The app's clock keeps to it.
import type { Action } from '../../contract/requests.ts';
import { HOLD_MS } from '../../contract/table/beats.ts';
import type { Evening } from '../../core/evening.ts';
import { outOfTheGameObjection } from '../../core/stakes.ts';
import { isFresh, type Shoe } from '../../games/blackjack/shoe.ts';
import { isLetIn } from '../crowd/index.ts';
import { takesPhonesChips } from '../phone-bets/index.ts';
import { closingOf } from '../prizes/index.ts';
import {
  byGuest,
  dealObjection,
  playOnShow,
  requireTable,
  roundInPlay,
  type Table,
} from '../table/index.ts';
import { guestsAsked, isDeciding, roomOf, type Room } from './room.ts';

const PAUSE_MS = { opening: 450, run: 900, dealer: 1100, results: 7000 };

export interface TimedStep {
  /** A step's time starts afresh only when this changes. */
  readonly key: string;
  readonly ms: number;
  /** Guests are answering, and are shown the time that they have. */
  readonly asks: 'bets' | 'decisions' | null;
  readonly isAnswered: boolean;
  readonly press: Action;
}

function pauseBeforeCard({ cards, awaits }: Room, shoe: Shoe): number {
  if (isFresh(shoe)) return HOLD_MS.shuffle;
  if (cards.length < 2 || awaits === 'hole-card') return PAUSE_MS.opening;
  return awaits === 'guest-card' ? PAUSE_MS.run : PAUSE_MS.dealer;
}

function stepInPlay(evening: Evening, room: Room): TimedStep | null {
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

/** `present` are the guests whose phones are connected. */
function bettingStep(evening: Evening, table: Table, present: () => Iterable<string>): TimedStep {
  const { guests, settings } = evening;
  const play = playOnShow(evening);
  const betting = new Set([
    ...byGuest(table.crowd.bets, guests).keys(),
    ...table.seats.flatMap(({ guest, bet }) => (bet > 0 ? guests.idOf(guest) : [])),
  ]);
  const hasAnswered = (guestId: string): boolean => {
    const guest = guests.get(guestId);
    return (
      betting.has(guest.id) ||
      guest.balances.purse <= 0 ||
      !isLetIn(guests, guest) ||
      outOfTheGameObjection(guest) !== null
    );
  };
  const mayDeal = dealObjection(play) === null;
  return {
    key: `${table.crowd.betting}`,
    ms: 1000 * settings.betSeconds,
    asks: 'bets',
    isAnswered:
      mayDeal && [...table.seats.map(({ guest }) => guest), ...present()].every(hasAnswered),
    press: mayDeal ? { type: 'deal' } : { type: 'deal-itself', on: false },
  };
}

export function timedStep(
  evening: Evening,
  now: number,
  present: () => Iterable<string>,
): TimedStep | null {
  const { table } = evening;
  if (!table || !takesPhonesChips(evening)) return null;
  const room = roomOf(table, roundInPlay(table));
  if (room) return stepInPlay(evening, room);
  // A deal would take the projector from whatever the host has put on it.
  if (!table.crowd.dealsItself || evening.show.scene !== 'table') return null;
  const { handsLeft, endsAt } = closingOf(evening);
  if (handsLeft === 0 || (endsAt ?? Infinity) <= now)
    return {
      key: 'last',
      ms: 0,
      asks: null,
      isAnswered: false,
      press: { type: 'deal-itself', on: false },
    };
  if (table.round)
    return {
      key: `${table.round.id} results`,
      ms: PAUSE_MS.results,
      asks: null,
      isAnswered: false,
      press: { type: 'clear-cards' },
    };
  return bettingStep(evening, table, present);
}
