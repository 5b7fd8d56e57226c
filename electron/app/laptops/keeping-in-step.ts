// The commands that a laptop gives itself, so that its table and its projector keep in step with the others'.
import type { Evening } from '../../core/evening.ts';
import { hubOf, laptopOf } from '../../core/laptops/members.ts';
import { pick } from '../../core/pick.ts';
import type { EveningRecord } from '../../core/records/record.ts';
import type { OwnCommand } from '../../evening/features.ts';
import type { EveningLog } from './log.ts';
import { areAllDismissed, handsLeftInTheRoom } from './room.ts';
import type { Status, Statuses } from './statuses.ts';
import type { EveningWriter } from '../../evening/writer.ts';
import { factsToReconcile } from '../../features/staff/repeats.ts';

/** The room has this long to see the last round's result before its laptop closes. */
const LAST_RESULT_MS = 3000;

interface Laptop {
  readonly evening: Evening;
  readonly writer: EveningWriter;
  readonly statuses: Statuses;
  readonly log: EveningLog;
  applyOwn(command: OwnCommand): boolean;
}

export function followRecords(laptop: Laptop, records: readonly EveningRecord[]): void {
  for (const record of records)
    for (const fact of factsToReconcile(laptop.evening, record, laptop.writer.context))
      laptop.applyOwn({ type: 'reconcile-repeat', fact });
  laptop.applyOwn({ type: 'release-crowd' });
  laptop.applyOwn({ type: 'tidy-table', records });
  laptop.applyOwn({ type: 'follow-play', records });
  laptop.applyOwn({ type: 'follow-final' });
}

/** A call to a prize's scene waits for the prize. The hub follows its own status. */
export function followHub(laptop: Laptop, ownStatus: () => Status): void {
  const { evening, statuses, log } = laptop;
  const word = evening.main
    ? { ...ownStatus(), handsLeft: handsLeftInTheRoom(laptop) }
    : statuses.takeNew(hubOf(evening).laptop, log.counts);
  if (word && evening.open)
    laptop.applyOwn({ type: 'follow-hub', ...pick(word, 'calls', 'scene', 'msLeft', 'handsLeft') });
}

export function followClose(laptop: Laptop, msSinceRound: number, onClosed: () => void): void {
  const { evening } = laptop;
  const isRemoved = laptopOf(evening, evening.ownLaptop.id)?.left === 'removed';
  if ((evening.live?.restored && !isRemoved) || msSinceRound < LAST_RESULT_MS) return;
  if (laptop.applyOwn({ type: 'follow-close' }) && evening.open) onClosed();
  if (areAllDismissed(evening)) laptop.applyOwn({ type: 'end-live' });
}
