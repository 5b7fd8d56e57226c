import { expect, test } from 'vitest';
import { countsAfter, Inbox } from '../../../electron/app/laptops/inbox.ts';

/** The places in each batch, of so many updates that arrive at once with a record each. */
function batchesOf(count) {
  const update = JSON.stringify({ after: {}, records: [{}] });
  const inbox = new Inbox();
  inbox.add({ document: '00000000000a/0', from: 0, updates: Array(count).fill(update) });
  const batches = [];
  for (
    let counts = {}, batch;
    (batch = inbox.next(counts)).length > 0;
    counts = countsAfter(counts, batch)
  )
    batches.push(batch.map(({ place }) => place));
  return batches;
}

test('a laptop that is a little behind keeps its batches small, for the sake of presses', () => {
  expect(batchesOf(250).map(({ length }) => length)).toEqual([100, 100, 50]);
});

test('one that is far behind takes more at a time, up to a limit, and each update once', () => {
  const batches = batchesOf(2500);
  expect(batches.map(({ length }) => length)).toEqual([
    400, 400, 340, 272, 218, 174, 140, 112, 100, 100, 100, 100, 44,
  ]);
  expect(batches.flat()).toEqual([...Array(2500).keys()]);
});
