import type { Roster } from '../../contract/laptops/laptop-network.ts';
import type { Evening } from '../../core/evening.ts';
import { requireLive } from '../../core/laptops/live.ts';
import { hubOf, isMember, laptopsOf } from '../../core/laptops/members.ts';

/** What the network is told of the evening's laptops. Copies with and without names are kept apart. */
export function rosterOf(
  evening: Evening,
  greeting: { readonly isErased: boolean },
  version: string,
): Roster {
  const { ownLaptop } = evening;
  const { key, addresses } = requireLive(evening);
  const laptops = laptopsOf(evening);
  return {
    key,
    greeting,
    version,
    evening: evening.id,
    title: evening.settings.title,
    room: evening.id + (greeting.isErased ? '-erased' : ''),
    isClosed: !evening.open,
    self: ownLaptop.id,
    hub: hubOf(evening),
    paired: laptops
      .filter(({ id }) => id === ownLaptop.id || isMember(evening, id))
      .map(({ id, number }) => ({ id, number, address: addresses[id] ?? null })),
    removed: laptops.flatMap(({ id, left }) =>
      left === 'removed' && id !== ownLaptop.id ? id : [],
    ),
  };
}
