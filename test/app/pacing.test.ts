import { expect, test } from 'vitest';
import { paced } from '../../electron/app/pacing.ts';

test('the first call is met at once, and all that follow it in one go', () => {
  const timers = [];
  let done = 0;
  const ask = paced(
    (_, work) => timers.push(work),
    250,
    () => done++,
  );
  for (let calls = 0; calls < 5; calls++) ask();
  expect(done).toBe(1);
  timers.shift()();
  expect(done).toBe(2);
  timers.shift()();
  expect([done, timers.length]).toEqual([2, 0]);
  ask();
  expect(done).toBe(3);
});
