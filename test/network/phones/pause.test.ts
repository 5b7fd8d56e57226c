import { expect, onTestFinished, test, vi } from 'vitest';
import { Pause } from '../../../electron/network/phones/pause.ts';

function pausedMsIn(ms, msBetweenPresses) {
  vi.useFakeTimers();
  onTestFinished(() => vi.useRealTimers());
  const pause = new Pause();
  let paused = 0;
  for (let now = 0; now < ms; now++) {
    if (now % msBetweenPresses === 0) pause.begin();
    if (pause.msLeft > 0) paused++;
    vi.advanceTimersByTime(1);
  }
  return paused;
}

test('the phones wait for a moment after a press', () => {
  expect(pausedMsIn(1000, 1000)).toBe(40);
});

test.each([1, 10, 39, 41, 80])(
  'with a press every %i ms, they still have half of the time',
  (gap) => {
    expect(pausedMsIn(8000, gap)).toBeLessThanOrEqual(4000);
  },
);
