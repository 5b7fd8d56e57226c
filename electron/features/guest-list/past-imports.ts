// Taking back a whole import.
import { Refused } from '../../contract/refusal.ts';
import type { Evening } from '../../core/evening.ts';
import type { Answerer, Context, Decider } from '../../core/feature.ts';
import { guestRowsFrom, recordsOfGuest } from '../../core/guests/details.ts';
import { guestOf, ofKind, type EveningRecord, type Fact } from '../../core/records/record.ts';
import { objectionToRemoving } from './removal.ts';

/** The records of each import that has not been taken back, by its command's id and newest first. */
function importsOf({ id }: Evening, { records }: Context): [string, EveningRecord[]][] {
  const all = records.ofKinds(id, ['guest', 'name', 'team', 'doorNote', 'presence', 'note']);
  const takenBack = new Set(
    all.map(({ origin: { summary } }) =>
      typeof summary === 'object' && summary.kind === 'take-back-import' ? summary.command : '',
    ),
  );
  // An older version's arrivals are dated from the import, but were no part of it.
  const made = all
    .filter((record) => record.kind !== 'presence' || record.value !== 'here')
    .filter(({ origin }) => origin.type === 'import-guests' && !takenBack.has(origin.command));
  return [...Map.groupBy(made, ({ origin }) => origin.command)].sort(
    ([, [a]], [, [b]]) => (b?.origin.at ?? 0) - (a?.origin.at ?? 0),
  );
}

export const pastImports: Answerer<'imports'> = (evening, _, context) =>
  importsOf(evening, context).map(([command, records]) => {
    const newcomers = new Set(ofKind(records, 'guest').map(({ guest }) => guest));
    const restored = ofKind(records, 'presence').filter(({ value }) => value === 'expected');
    const added = ofKind(records, 'guest').length + restored.length;
    const ofOthers = records.filter((record) => !newcomers.has(guestOf(record) ?? ''));
    const changes = ofOthers.length - added + newcomers.size;
    return { command, at: records[0]?.origin.at ?? 0, added, changes };
  });

/** Whoever has arrived stays, and so does whatever has been changed again since. */
export const takeBackImport: Decider<'take-back-import'> = (evening, { command }, context) => {
  const [, records] = importsOf(evening, context).find(([id]) => id === command) ?? [];
  if (!records) throw new Refused('stale', 'That import has been taken back already.');
  const objection = objectionToRemoving(evening, context);
  let staying = 0;

  function factsUndoing(record: EveningRecord): Fact[] {
    if (!('guest' in record) || evening.guests.row(record.guest)?.mergedInto) return [];
    const guestId = record.guest;
    const guest = evening.guests.get(guestId);
    const mark = (value: 'expected' | 'removed'): Fact[] => [
      { kind: 'presence', guest: guestId, value },
    ];
    if (record.kind === 'name' || record.kind === 'team' || record.kind === 'doorNote') {
      if (guest[record.kind] !== record.value) return [];
      const all = recordsOfGuest(evening, guestId, context.records);
      const rowsWithout = guestRowsFrom(all.filter(({ id }) => id !== record.id));
      const before = rowsWithout.find(({ id }) => id === guestId) ?? guest;
      return [{ kind: record.kind, guest: guestId, value: before[record.kind] } as Fact];
    }
    if (record.kind === 'presence' && record.value === 'removed')
      return guest.removed ? mark('expected') : [];
    if (guest.removed) return [];
    if (guest.presence === 'expected' && !objection(guest)) return mark('removed');
    staying++;
    return [];
  }

  const facts = records.flatMap(factsUndoing);
  return { summary: { kind: 'take-back-import', command, staying }, facts };
};
