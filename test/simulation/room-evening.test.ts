import { describe, expect, test, vi } from 'vitest';
import { EveningLog } from '../../electron/app/laptops/log.ts';
import { EveningWriter } from '../../electron/evening/writer.ts';
import { sampled } from '../support/samples.ts';
import { addCounts } from './evening.ts';
import { noRoomCounts, ROOM_STEPS, simulateRoomEvening } from './room-evening.ts';

sampled(
  'nothing that a laptop acknowledged is lost, whatever is done to the laptops',
  { small: 1, full: 24 },
  async (cases) => {
    const counts = noRoomCounts();
    for (let seed = 0; seed < cases; seed++)
      addCounts(counts, await simulateRoomEvening(seed, ROOM_STEPS));
    for (const [name, count] of Object.entries(counts))
      expect(count, name).toBeGreaterThanOrEqual(Math.floor(cases / 24));
    expect(counts.exported).toBeGreaterThan(10 * cases);
  },
);

test('one seed gives one evening on whole apps', { tags: ['slow'] }, async () => {
  expect(await simulateRoomEvening(6, 60)).toEqual(await simulateRoomEvening(6, 60));
});

/** Changes what a writer does with some commands. `instead` is given the real way to apply one. */
function rewriting(instead) {
  const { apply } = EveningWriter.prototype;
  return vi.spyOn(EveningWriter.prototype, 'apply').mockImplementation(function (command, ...rest) {
    return instead(command, (changed = command) => apply.call(this, changed, ...rest), this);
  });
}

const FAULTS = {
  'the last hub’s prizes replace every other’s': {
    found: 'a draw was lost',
    putBack: () =>
      rewriting((command, apply, { liveEvening }) => {
        if (command.type !== 'add-records' || !liveEvening.main) return apply();
        return apply({
          ...command,
          records: command.records.filter(({ field }) => field !== 'draws'),
        });
      }),
  },
  'the hub closes without waiting for the others': {
    found: 'a donation was lost',
    putBack: () =>
      rewriting((command, apply, writer) => {
        if (command.type === 'close-session' && writer.liveEvening?.main)
          writer.applyOwn({ type: 'end-live' });
        return apply();
      }),
  },
  'the cause is replaced whole, so the goal undoes the opening amount': {
    found: 'opening amount was lost',
    putBack: () =>
      rewriting((command, apply, writer) => {
        const [change, { records = [] }] = [apply(), command];
        const isGoal =
          command.type === 'add-records' &&
          records.some(({ field, implied }) => field === 'goal' && !implied);
        if (isGoal && writer.evening?.main)
          writer.apply({ type: 'change-cause', id: crypto.randomUUID(), cause: { opening: 0 } });
        return change;
      }),
  },
  'a restore forgets what its laptop had not sent': {
    found: 'was lost',
    putBack: () => vi.spyOn(EveningLog.prototype, 'offerOwnCopy').mockReturnValue([]),
  },
};

describe('a fault is found when it is put in', { tags: ['slow'] }, () => {
  test.for(Object.keys(FAULTS))('%s', async (name, { onTestFinished }) => {
    const spy = FAULTS[name].putBack();
    onTestFinished(() => spy.mockRestore());
    const evenings = async () => {
      for (let seed = 0; seed < 40; seed++) await simulateRoomEvening(seed, ROOM_STEPS);
    };
    await expect(evenings()).rejects.toThrow(FAULTS[name].found);
  });
});
