import { advice, failed, good, type Line } from '../line.ts';
import { msWords, slowOf } from '../measures.ts';

const PRESSES = 100;
const SLOW_SAVE_MS = 100;

export const MEND_THE_DISK =
  'Make room on the disk, and let Seven Boxes past any virus scanner. If it fails again, use another laptop.';

export const saving: Line = {
  name: 'Saving',
  doing: `Saving ${PRESSES} presses to the disk.`,
  cure: MEND_THE_DISK,
  async check({ scratch: open, machine, wait }) {
    const scratch = await open();
    const times: number[] = [];
    while (times.length < PRESSES) {
      await wait(0);
      const pressedAt = machine.now();
      await scratch.topUp();
      times.push(machine.now() - pressedAt);
    }
    const isKept = await scratch.keepsTotals(() => scratch.reopen());
    if (!isKept || (await scratch.ask({ type: 'check-books' })).differencesInAll > 0)
      return failed('The disk did not give back what was saved to it. Use another laptop.');
    const slow = slowOf(times);
    return slow > SLOW_SAVE_MS
      ? advice(
          `A press takes up to ${msWords(slow)} to save, which the dealer will feel. Pause any virus scan or cloud backup for the evening.`,
        )
      : good(
          `A press is saved within ${msWords(slow)}. All ${PRESSES} were read back, and the books balance.`,
        );
  },
};
