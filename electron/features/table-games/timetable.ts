// What a game with a clock does next if nobody presses anything, and when. The app's clock keeps to it.
import type { Action } from '../../contract/requests.ts';
import type { Evening } from '../../core/evening.ts';
import { outOfTheGameObjection } from '../../core/stakes.ts';
import { isLetIn } from '../crowd/index.ts';
import { closingOf } from '../prizes/index.ts';
import {
  byGuest,
  dealObjection,
  playOnShow,
  roundInPlay,
  declarationOf,
  type Table,
} from '../table/index.ts';
import type { Features } from '../../core/feature.ts';
import type { Settings } from '../../contract/settings.ts';

const RESULTS_MS = 7000;

export interface TimedStep {
  /** A step's time starts afresh only when this changes. */
  readonly key: string;
  readonly ms: number;
  /** Guests are answering, and are shown the time that they have. */
  readonly asks: 'bets' | 'decisions' | null;
  readonly isAnswered: boolean;
  /** The step is a picture on the projector. It cannot be held, and lasts until the room has seen all of it. */
  readonly isOnProjector?: true;
  readonly press: Action;
}

declare module '../table/play.ts' {
  interface TableGameDeclaration {
    /** Why the game cannot be played at this table just now, if it cannot. */
    objection(evening: Evening): string | null;
    /** Gives `null` while the round in play waits for the dealer. */
    stepInPlay(evening: Evening): TimedStep | null;
    /** Betting `endsEarly` if one bet is all that a guest has to make. */
    betting(settings: Settings): Betting;
  }
}

interface Betting {
  readonly seconds: number;
  readonly endsEarly: boolean;
}

/** `present` are the guests whose phones are connected. */
function bettingStep(
  evening: Evening,
  table: Table,
  { seconds, endsEarly }: Betting,
  present: () => Iterable<string>,
): TimedStep {
  const { guests } = evening;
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
    ms: 1000 * seconds,
    asks: 'bets',
    isAnswered:
      endsEarly &&
      mayDeal &&
      [...table.seats.map(({ guest }) => guest), ...present()].every(hasAnswered),
    press: mayDeal ? { type: 'deal' } : { type: 'deal-itself', on: false },
  };
}

export function timedStep(
  evening: Evening,
  features: Features,
  now: number,
  present: () => Iterable<string>,
): TimedStep | null {
  const { table } = evening;
  const game = table && declarationOf(features, table.crowd.game);
  if (!table || !game || game.objection(evening)) return null;
  if (roundInPlay(table)) return game.stepInPlay(evening);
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
      ms: RESULTS_MS,
      asks: null,
      isAnswered: false,
      press: { type: 'clear-cards' },
    };
  return bettingStep(evening, table, game.betting(evening.settings), present);
}
