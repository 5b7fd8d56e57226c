import fc from 'fast-check';
import { expect, test } from 'vitest';
import { addToBatch } from '../../../electron/core/declared-records.ts';
import { applyMovement, NO_CHIPS } from '../../../electron/core/ledger.ts';
import { RecordBatch } from '../../../electron/core/record-batch.ts';
import { FEATURES } from '../../../electron/evening/features.ts';
import { CASHIER_TYPES, isCorrection } from '../../../electron/features/cashier/entry.ts';
import { tallyOf } from '../../../electron/features/cashier/tally.ts';
import { rowWriter } from '../../../electron/storage/rows.ts';
import { Casino } from '../../support/casino.ts';

const casino = new Casino().open({ guests: ['Ada'] });
const evening = casino.writer.evening;
const guest = casino.guest('Ada').id;
const { records: stored } = casino.store;

function withStored(records, look) {
  casino.database.exec('BEGIN');
  try {
    const rows = { tables: [], guests: [], rounds: [], commands: [], records };
    rowWriter(casino.database)(evening.id, rows);
    return look();
  } finally {
    casino.database.exec('ROLLBACK');
  }
}

test.for(CASHIER_TYPES)('the database and the cashier agree whether %s is a correction', (type) => {
  const entry = { id: 'only', kind: 'cashier', guest, type, amount: 5, after: [] };
  expect(withStored([entry], () => stored.hasCorrection(evening.id, guest))).toBe(
    isCorrection(entry),
  );
});

// Any record may name any other, since one can arrive after those that had seen it.
const anId = fc.nat(7).map(String);
const entry = fc.record({
  kind: fc.constant('cashier'),
  type: fc.constantFrom('top-up', 'top-up', ...CASHIER_TYPES),
  amount: fc.nat(50),
  after: fc.uniqueArray(anId, { maxLength: 2 }),
});
const reversal = fc.record({ kind: fc.constant('reversal'), entry: anId });
const drawn = fc.array(fc.oneof({ arbitrary: entry, weight: 6 }, reversal), { maxLength: 8 });

test('entries move what the guest’s whole list then comes to, whichever were stored before', () => {
  const whole = (records) => [...tallyOf(records).movements.values()];
  const balances = (movements) => movements.reduce(applyMovement, NO_CHIPS);
  fc.assert(
    fc.property(drawn, fc.nat(4), (some, storedFirst) => {
      const records = some.map((each, at) => ({ ...each, id: String(at), guest }));
      withStored(records.slice(0, storedFirst), () => {
        const [before, added] = [stored.about(evening.id, guest), records.slice(storedFirst)];
        const batch = new RecordBatch(evening, stored);
        const moved = added.flatMap((each) => addToBatch(FEATURES, batch, each));
        expect(balances([...whole(before), ...moved])).toEqual(
          balances(whole([...before, ...added])),
        );
      });
    }),
    { seed: 18, numRuns: 1000 },
  );
});
