// What the prizes forbid elsewhere in the evening, or make the host's alone.
import { Refused } from '../../contract/refusal.ts';
import type { Change } from '../../core/change.ts';
import { requireMain, type Evening } from '../../core/evening.ts';
import type { Amender, AnyCommand, Context, GuestTie } from '../../core/feature.ts';
import { HAS_A_PLACE } from '../../core/guests/listing.ts';
import { sceneChosenBy } from '../show/index.ts';
import { inSuspense } from './podium.ts';
import { winnersOn } from './prizes.ts';

declare module '../../core/history.ts' {
  interface History {
    /** Whether any laptop has given a prize since this one last dealt. */
    hasPrizeSinceLatestDeal(eveningId: string, laptopId: string): boolean;
  }
}

/** Whether a prize may have been decided by the round on the table. */
function hangsOnRound({ id, prizes, ownLaptop }: Evening, { history }: Context): boolean {
  if (Object.values(prizes.podiums).some(Boolean)) return true;
  return (
    prizes.draws.length + prizes.awards.length > 0 &&
    history.hasPrizeSinceLatestDeal(id, ownLaptop.id)
  );
}

/** Other live laptops have the prizes and the running order from the hub alone. */
export function requireHubToChange(
  evening: Evening,
  change: Change,
  command: AnyCommand,
  { features }: Context,
): void {
  if (!leadsAfter(evening, change) && change.open !== false && !features.isOwnCommand(command))
    requireMain(evening, 'That is done');
}

/** Whether this laptop will be the hub after the change, or have none. */
export const leadsAfter = (evening: Evening, change: Change): boolean =>
  !(change.live ?? evening.live) || Boolean(change.main ?? evening.main);

export const guardPrizes: Amender = (evening, change, command, context) => {
  if (change.prizes) requireHubToChange(evening, change, command, context);
  if (sceneChosenBy(command) === 'leaderboard' && inSuspense(evening))
    throw new Refused(
      'wrong-moment',
      'The leaderboard would give the podium away. Reveal its places first, or withdraw it.',
    );
  const takesRoundBack = command.type === 'undo' || command.type === 'void-round';
  return takesRoundBack && hangsOnRound(evening, context) ? { ...change, pin: 'once' } : change;
};

/** A slip in the drum is drawn in the room, but the other prizes may be given by the figures alone. */
export function winnersTies({ prizes: { draws, final, awards, podiums } }: Evening): GuestTie[] {
  const others = [
    ...(final?.places ?? []).map(({ guest }) => guest),
    ...awards.flatMap(({ guests }) => guests),
    ...winnersOn(podiums.guests),
  ];
  return [
    ...draws.map(({ guest }) => ({ guest, reason: HAS_A_PLACE, showsPresence: true })),
    ...others.map((guest) => ({ guest, reason: HAS_A_PLACE, showsPresence: false })),
  ];
}
