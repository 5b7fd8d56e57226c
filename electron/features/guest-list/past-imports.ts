// Taking back a whole import.
import { Refused } from '../../contract/refusal.ts';
import type { Evening } from '../../core/evening.ts';
import type { Answerer, Context, Decider } from '../../core/feature.ts';
import { guestRowsFrom, recordsOfGuest } from '../../core/guests/details.ts';
import { guestOf, ofKind, type EveningRecord, type Fact } from '../../core/records/record.ts';
import { objectionToRemoving } from './removal.ts';

/** By their commands' ids, newest first, but for those that have been taken back. */
function importsOf({ id }: Evening, { records }: Context): [string, EveningRecord[]][] {
  const all = records.ofKinds(id, ['guest', 'name', 'team', 'doorNote', 'presence', 'note']);
  const takenBack = new Set(
    all.map(({ origin: { summary } }) =>
      typeof summary === 'object' && summary.kind === 'take-back-import' ? summary.command : '',
    ),
  );
  // An older version's arrivals are dated from the import, but were no part of it.
  const isArrival = (it: EveningRecord): boolean => it.kind === 'presence' && it.value === 'here';
  const made = all
    .filter((it) => !isArrival(it))
    .filter(({ origin }) => origin.type === 'import-guests' && !takenBack.has(origin.command));
  return [...Map.groupBy(made, ({ origin }) => origin.command)].sort(
    ([, [a]], [, [b]]) => (b?.origin.at ?? 0) - (a?.origin.at ?? 0),
  );
}

export const pastImports: Answerer<'imports'> = (evening, _, context) =>
  importsOf(evening, context).map(([command, records]) => {
    const added = records.filter(
      (it) => it.kind === 'guest' || (it.kind === 'presence' && it.value === 'expected'),
    );
    const at = records[0]?.origin.at ?? 0;
    const newcomers = new Set(ofKind(records, 'guest').map(({ guest }) => guest));
    const changes =
      records.filter((it) => !newcomers.has(guestOf(it) ?? '')).length -
      added.length +
      newcomers.size;
    return { command, at, added: added.length, changes };
  });

/** Whoever has arrived stays, and so does whatever has been changed again since. */
export const takeBackImport: Decider<'take-back-import'> = (evening, { command }, context) => {
  const [, records] = importsOf(evening, context).find(([id]) => id === command) ?? [];
  if (!records) throw new Refused('stale', 'That import has been taken back already.');
  const objection = objectionToRemoving(evening, context);
  let staying = 0;

  function opposite(record: EveningRecord): Fact[] {
    if (!('guest' in record) || evening.guests.row(record.guest)?.mergedInto) return [];
    const { guest } = record;
    const holder = evening.guests.get(guest);
    if (record.kind === 'name' || record.kind === 'team' || record.kind === 'doorNote') {
      if (holder[record.kind] !== record.value) return [];
      const others = recordsOfGuest(evening, guest, context.records).filter(
        ({ id }) => id !== record.id,
      );
      const before = guestRowsFrom(others).find(({ id }) => id === guest) ?? holder;
      return [{ kind: record.kind, guest, value: before[record.kind] } as Fact];
    }
    if (record.kind === 'presence' && record.value === 'removed')
      return holder.removed ? [{ kind: 'presence', guest, value: 'expected' }] : [];
    if (holder.removed) return [];
    if (holder.presence === 'expected' && !objection(holder))
      return [{ kind: 'presence', guest, value: 'removed' }];
    staying++;
    return [];
  }

  const facts = records.flatMap(opposite);
  return { summary: { kind: 'take-back-import', command, staying }, facts };
};
