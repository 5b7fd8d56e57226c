// How a laptop takes up an evening that it has been handed: in a file, by a hub, or from a backup.
import type { Handler } from '../../core/feature.ts';
import { newLive, type Live } from '../../core/laptops/live.ts';
import { pick } from '../../core/pick.ts';
import { addRecords } from '../../core/received-rows.ts';
import { editFact } from '../../core/records/edits.ts';
import type { EveningRecord } from '../../core/records/record.ts';
import { returnStake } from '../../core/stakes.ts';
import { followClock } from '../prizes/index.ts';
import { withShoeRetired } from '../table/index.ts';
import { reopeningEdits } from './sign-off.ts';

export const openFile: Handler<{ table?: number; device?: string }> = (
  evening,
  command,
  context,
) => {
  const { device = null, table: number } = command;
  if (!number) {
    // Whoever has the file can read its shoe, so a new one is shuffled.
    const table = withShoeRetired(evening.table);
    const facts = reopeningEdits(evening);
    const countdown = followClock(evening, {}, context);
    return { summary: { kind: 'take-over' }, open: true, table, facts, ...countdown };
  }
  return {
    summary: { kind: 'open-table', table: number },
    open: true,
    facts: [editFact('laptop', { device, number, job: null, left: null }, evening.ownLaptop.id)],
    // Stakes that lay on the main table's felt are the guests' to play with here.
    movements: evening.guests.all().flatMap(({ id, balances }) => returnStake(id, balances.felt)),
  };
};

export const joinLive: Handler<
  Pick<Live, 'key' | 'device' | 'addresses'> & { records: readonly EveningRecord[] }
> = (evening, { key, device, addresses, records }, context) => ({
  ...addRecords(evening, { records }, context),
  open: true,
  main: false,
  live: { ...newLive(key, device), addresses, restored: true },
});

/**
 * After a restore, keeps the membership of the database that was replaced, since the backup may be
 * from before there were other laptops.
 */
export const keepMembership: Handler<{ live: Live; records: readonly EveningRecord[] }> = (
  evening,
  { live, records },
  context,
) => ({
  ...addRecords(evening, { records }, context),
  live: {
    ...(evening.live ?? newLive(live.key, live.device)),
    ...pick(live, 'key', 'device', 'addresses'),
    restored: true,
  },
});
