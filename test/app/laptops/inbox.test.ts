import { expect, test } from 'vitest';
import { Inbox } from '../../../electron/app/laptops/inbox.ts';
import { countsAfter } from '../../../electron/evening/live/following.ts';

const laptop = '00000000-0000-7000-8000-000000000001';
const document = `${laptop}/00000000-0000-7000-8000-000000000002`;

/** The places in each batch, of so many updates that arrive at once with a record each. */
function batchesOf(count) {
  const update = JSON.stringify({ after: {}, records: [{}], values: [] });
  const inbox = new Inbox();
  inbox.add({ document, from: 0, updates: Array(count).fill(update) });
  const live = { counts: {}, values: { member: { [laptop]: {} } } };
  const batches = [];
  for (let batch; (batch = inbox.next(live)).length > 0; live.counts = countsAfter(live, batch))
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
