// The countdown and the last hands are calls to the room, and bar nothing: the host decides when
// the evening is over.
import type { Closing } from '../../contract/prizes/views.ts';
import type { Change } from '../../core/change.ts';
import type { Evening } from '../../core/evening.ts';
import type { Decider, Handler } from '../../core/feature.ts';
import { roundInPlay, roundsDealtAt } from '../table/index.ts';
import { NO_CLOSING } from './prizes.ts';

export const LAST_HANDS = 3;

export const startCountdown: Decider<'start-countdown'> = ({ prizes }, { minutes }, { world }) => ({
  prizes: { ...prizes, endsAt: world.now() + minutes * 60_000, lastRound: null },
});

/**
 * Keeps a countdown's time as it was when the clock is put forward by `jump` ms, or back. With no
 * `jump`, as at launch, it goes by whether the latest command now lies in the future.
 */
export const followClock: Handler<{ jump?: number }, Change | null> = (
  { prizes, ownLaptop },
  { jump },
  { history, world },
) => {
  if (!prizes.endsAt) return null;
  const by = jump ?? Math.min(0, world.now() - (history.latestCommand(ownLaptop.id)?.at ?? 0));
  return by === 0 ? null : { prizes: { ...prizes, endsAt: Math.max(1, prizes.endsAt + by) } };
};

export const callLastHands: Handler<unknown> = ({ prizes, table }) => ({
  prizes: { ...prizes, endsAt: null, lastRound: roundsDealtAt(table) + LAST_HANDS },
});

export const callOffClosing = ({ prizes }: Evening): Change => ({
  prizes: { ...prizes, ...NO_CLOSING },
});

export function closingOf(evening: Evening): Closing {
  const { table } = evening;
  const { endsAt, lastRound } = evening.prizes;
  // A dealer who deals past the last hand has called it off.
  if (lastRound === null || roundsDealtAt(table) > lastRound) return { endsAt, handsLeft: null };
  const finished = roundsDealtAt(table) - Number(roundInPlay(table) !== null);
  const handsLeft = Math.min(LAST_HANDS, lastRound - finished);
  return { endsAt, handsLeft, ...(table?.crowd.game === 'roulette' && { ofSpins: true }) };
}
