// After a take-over, two hubs can each store one entry of a volunteer's. Its records have the same ids at both, so it
// counts once, and a laptop keeps the copy that came first. But each copy says what its own hub had seen.
import type { Change } from '../../core/change.ts';
import { repeatAsFact } from '../../core/decisions.ts';
import { subjectOf } from '../../core/declared-records.ts';
import type { Evening } from '../../core/evening.ts';
import type { Context, Handler } from '../../core/feature.ts';
import { staffDeviceOf } from '../../core/laptops/members.ts';
import { differ } from '../../core/records/edits.ts';
import { guestOf, type EveningRecord, type Fact } from '../../core/records/record.ts';

type Ordered = Extract<EveningRecord, { after: readonly string[] }>;

const isOrdered = (record?: EveningRecord): record is Ordered => !!record && 'after' in record;
const valueIn = (record: Ordered): unknown => 'value' in record && record.value;

/** The latest of the records that have taken this one's place, or else itself. */
function latestAfter(record: Ordered, evening: Evening, { features, records }: Context): Ordered {
  // Records are stored after all that they had seen.
  return records
    .ofKindsAbout(evening.id, [record.kind], subjectOf(features, record))
    .filter(isOrdered)
    .reduce((latest, each) => (each.after.includes(latest.id) ? each : latest), record);
}

/**
 * Gives the facts after which it no longer matters whether a laptop has the stored copy of a record, or the one that has
 * arrived. The entry is taken to have seen all that either hub had. Each fact needs a command of its own.
 */
export function factsToReconcile(
  evening: Evening,
  arrived: EveningRecord,
  context: Context,
): Fact[] {
  // The hub is sent every copy, and so answers for all the laptops.
  if (!evening.main || !isOrdered(arrived) || !staffDeviceOf(evening, arrived.origin.table))
    return [];
  const stored = context.records.get(evening.id, arrived.id);
  if (!isOrdered(stored)) return [];
  const valuesDiffer = differ(valueIn(stored), valueIn(arrived));
  if (!valuesDiffer && !differ(stored.after.toSorted(), arrived.after.toSorted())) return [];

  const seen = [...new Set([...stored.after, ...arrived.after])].sort();
  const guest = guestOf(stored);
  // A cashier's entry would count again if it were repeated, so only its order is put right.
  if (guest && !valuesDiffer) return [{ kind: 'order', guest, record: stored.id, after: seen }];
  // Two values are left as rivals, for the usual rules to choose between.
  const latest = latestAfter(stored, evening, context);
  const standing = valuesDiffer && latest === stored ? [stored, arrived] : [latest];
  return standing.map((record) => repeatAsFact(record, [...seen, record.id]));
}

export const reconcileRepeat: Handler<{ fact: Fact }> = (_, { fact }): Change => ({
  facts: [fact],
});
