// What the host is shown of the other laptops.
import {
  laptopName,
  type LaptopRow,
  type LaptopsPage,
  type LinkState,
} from '../../contract/views/laptops.ts';
import type { Check } from '../../contract/views/running-order.ts';
import { isOverdrawn } from '../../evening/guests/guest.ts';
import { requireLive } from '../../evening/live/following.ts';
import { capOf, holderOf } from '../../evening/live/holds.ts';
import { covers, hubOf, membersOf, type Member } from '../../evening/live/live.ts';
import type { Link } from './link.ts';

/** The hub needs every laptop, and any other laptop needs the hub. */
function needed({ writer }: Link): Member[] {
  const { evening, table } = writer.state ?? {};
  if (!evening?.live) return [];
  const hub = hubOf(evening.live).laptop;
  return membersOf(evening.live).filter(
    ({ id }) => id !== table?.id && (evening.main || id === hub),
  );
}

export function linkState(link: Link): LinkState {
  const isMissing = needed(link).some(({ id }) => !link.statuses.of(id));
  if (link.writer.state?.evening.main) return isMissing ? 'missing' : 'linked';
  return link.isLinked ? 'linked' : 'cut-off';
}

export async function laptopsPage(link: Link): Promise<LaptopsPage> {
  const report = await link.network.report();
  const { evening, table } = link.writer.requireOpen();
  const [live, guests] = [requireLive(evening), evening.guests.all()];
  const held = Map.groupBy(guests, ({ id }) => holderOf(evening, live, id));
  const laptops = membersOf(live).map((member): LaptopRow => {
    const { id, job } = member;
    const silent = link.statuses.msSilent(id);
    return {
      id,
      job,
      name: laptopName(member),
      isHub: id === hubOf(live).laptop,
      state: id === table.id ? 'this' : link.statuses.stateOf(id, live.counts),
      secondsSilent: silent === null ? null : Math.floor(silent / 1000),
      holds: held.get(id)?.length ?? 0,
    };
  });
  return { ...report, laptops, cap: capOf(live), overdrawn: guests.filter(isOverdrawn).length };
}

/** Whether the totals here are the whole room's. A screen changes none. */
export function laptopChecks(link: Link): Check[] {
  const { evening } = link.writer.requireOpen();
  const { counts } = requireLive(evening);
  const missing = needed(link)
    .filter(({ job }) => job !== 'screen' || !evening.main)
    .flatMap((member) => {
      const [name, status] = [laptopName(member), link.statuses.of(member.id)];
      if (!status) return `${name} has not been heard from`;
      if (!covers(counts, status.counts)) return `${name} is still catching up`;
      return evening.main && status.inPlay ? `${name} has a round in play` : [];
    });
  return missing.length > 0
    ? missing.map((words) => ({ words, done: false, cure: 'laptops' }))
    : [{ words: 'Every laptop is up to date', done: true, cure: 'laptops' }];
}
