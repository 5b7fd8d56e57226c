// macOS gives its uptime in whole seconds.
import { expect, test } from 'vitest';
import { watchClock } from '../../electron/app/clock-watch.ts';
import { fineUptime } from '../../electron/app/fine-uptime.ts';
import { CashierCalls } from '../../electron/app/phones/cashier-calls.ts';

const HOUR = 3_600_000;
/** How far through a second the uptime is at launch. */
const PHASES = [0, 1, 500, 999];

class Mac {
  timer = 0;
  clockSetBy = 0;
  now = () => Date.UTC(2026, 11, 12, 20) + this.sinceBoot + this.clockSetBy;
  uptime = fineUptime(
    () => 1000 * Math.floor(this.sinceBoot / 1000),
    () => this.timer,
  );

  constructor(phase) {
    this.sinceBoot = 5 * HOUR + phase;
  }

  sleep(ms) {
    this.sinceBoot += ms;
  }

  /** Gives what `read` says after each step. */
  run(steps, stepMs, read) {
    return Array.from({ length: steps }, () => {
      this.sinceBoot += stepMs;
      this.timer += stepMs;
      return read();
    });
  }
}

test.each(PHASES)('time that passes, awake or asleep, is no jump of the clock: %i', (phase) => {
  const mac = new Mac(phase);
  const jump = watchClock(mac.now, mac.uptime);
  const jumps = [1, 37, 999, 3001].flatMap((stepMs) => {
    mac.sleep(HOUR + stepMs);
    return mac.run(2000, stepMs, jump);
  });
  expect(new Set(jumps)).toEqual(new Set([0]));
});

test.each(PHASES)('a jump is measured to the millisecond, and given once: %i', (phase) => {
  const mac = new Mac(phase);
  const jump = watchClock(mac.now, mac.uptime);
  mac.run(1000, 1, jump);
  for (const ms of [-HOUR, HOUR, 3500, -3500]) {
    mac.clockSetBy += ms;
    expect(mac.run(3, 700, jump)).toEqual([ms, 0, 0]);
  }
});

test.each(PHASES)('twenty guests a second can call the cashier: %i', (phase) => {
  const mac = new Mac(phase);
  const calls = new CashierCalls(mac.uptime);
  const call = { type: 'withdraw-request', wish: 'gift' };
  const heard = mac.run(40, 50, () => calls.hear(null, { id: 'ada' }, call));
  expect(heard).toEqual(Array(40).fill({ ...call, guest: 'ada' }));
});
