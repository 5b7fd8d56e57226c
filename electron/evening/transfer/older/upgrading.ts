// An evening as an older version left it is given its records when it is next played on.
import type { Change, Handler } from '../../change.ts';
import { isCount, movementsOf } from '../../chips/cashier-entry.ts';
import { reversalOf } from '../../chips/ledger.ts';
import { tallyOf } from '../../chips/tally.ts';
import type { EveningFile } from '../evening-file.ts';
import { recordsOfGuest } from '../records/details.ts';
import { recordsOfOlder } from './records.ts';

export const addOlderRecords: Handler<{ file: EveningFile }, Change> = (_, { file }) => ({
  received: { tables: [], guests: [], rounds: [], commands: [], records: recordsOfOlder(file) },
});

/** Older versions added a second final count to the first. That is put right, on the record. */
export const recount: Handler<{ guest: string }, Change | null> = (
  evening,
  { guest },
  { records },
) => {
  const { entries, movements: due } = tallyOf(recordsOfGuest(evening, guest, records));
  const replaced = entries.filter((entry) => isCount(entry) && !due.has(entry.id));
  const takenBackTwice = due.get(`${guest}/top-ups`) ?? [];
  const movements = reversalOf(replaced.flatMap(movementsOf)).concat(takenBackTwice);
  if (movements.length === 0) return null;
  return {
    note: { kind: 'recount', guest, of: replaced.length > 0 ? 'final-count' : 'top-up' },
    movements,
  };
};
