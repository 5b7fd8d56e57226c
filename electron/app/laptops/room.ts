// What a laptop can tell of the room, from the others' statuses.
import type { Evening } from '../../core/evening.ts';
import { hubOf, membersOf } from '../../core/laptops/members.ts';
import { holdsAnybody } from '../../features/laptops/holds.ts';
import { hubsClose, missingLaptops } from '../../features/laptops/sign-off.ts';
import type { EveningLog } from './log.ts';
import type { Statuses } from './statuses.ts';

/** How long a restored hub waits for laptops that its backup may not know of. */
const RESTORED_HUB_MS = 3000;

interface Room {
  readonly evening: Evening;
  readonly statuses: Statuses;
}

/** Says whether this laptop has caught up with the hub or, if it is the hub, with every laptop that answers. */
export function hasCaughtUp(
  { evening, statuses, log }: Room & { readonly log: EveningLog },
  linkedMs: number,
): boolean {
  const isAllHere = (laptop: string): boolean => statuses.isAllHere(laptop, log.counts);
  if (!evening.main) return isAllHere(hubOf(evening).laptop);
  const answering = statuses.answering();
  const mayHold = membersOf(evening).filter(
    ({ id }) => id !== evening.ownLaptop.id && holdsAnybody(evening, id),
  );
  return (
    linkedMs >= RESTORED_HUB_MS &&
    answering.every(isAllHere) &&
    (answering.length > 0 || mayHold.length === 0)
  );
}

/** A hub with no table of its own shows the most hands that any table has left. */
export function handsLeftInTheRoom({ evening, statuses }: Room): number | null {
  const left = membersOf(evening).flatMap(({ id, job }) =>
    job === 'table' ? (statuses.of(id)?.handsLeft ?? []) : [],
  );
  return left.length > 0 ? Math.max(...left) : null;
}

/** A hub that is switching the others off waits for each to sign off. */
export function areAllDismissed(evening: Evening): boolean {
  return (
    Boolean(evening.main && hubsClose(evening)?.value?.playsOn) &&
    missingLaptops(evening).length === 0
  );
}
