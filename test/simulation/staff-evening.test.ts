import { randomUUID } from 'node:crypto';
import { describe, expect, test, vi } from 'vitest';
import { LastEntries } from '../../electron/app/last-entries.ts';
import { SentCommands } from '../../electron/app/phones/sent-commands.ts';
import { EveningWriter } from '../../electron/evening/writer.ts';
import { sampled } from '../support/samples.ts';
import { addCounts } from './evening.ts';
import { noStaffCounts, simulateStaffEvening, STAFF_STEPS } from './staff-evening.ts';

sampled(
  'chips, cash boxes and arrivals are what staff were told, whatever befalls the laptops',
  { small: { evenings: 2, steps: 30 }, full: { evenings: 12, steps: STAFF_STEPS } },
  async ({ evenings, steps }) => {
    const counts = noStaffCounts();
    for (let seed = 0; seed < evenings; seed++)
      addCounts(counts, await simulateStaffEvening(seed, steps));
    for (const [name, count] of Object.entries(counts))
      expect(count, name).toBeGreaterThanOrEqual(Math.floor(evenings / 12));
    expect(counts.chips + counts.donations).toBeGreaterThan((evenings * steps) / 10);
  },
);

test('one seed gives one evening with staff', { tags: ['slow'] }, async () => {
  expect(await simulateStaffEvening(3, 60)).toEqual(await simulateStaffEvening(3, 60));
});

/** `instead` is given the real method, and its arguments. */
function replacing({ prototype }, method, instead) {
  const real = prototype[method];
  return vi.spyOn(prototype, method).mockImplementation(function (...args) {
    return instead(real.bind(this), ...args);
  });
}

const FAULTS = {
  'an entry goes into the laptop’s cash box': {
    found: 'Volunteer',
    putIn: () =>
      replacing(EveningWriter, 'apply', (apply, command, options) =>
        apply(command, command.type === 'donate' ? { ...options, sender: undefined } : options),
      ),
  },
  'chips go out twice': {
    found: '’s chips',
    putIn: () =>
      replacing(EveningWriter, 'apply', (apply, command, options) => {
        if (command.type === 'chips-out') apply({ ...command, id: randomUUID() }, options);
        return apply(command, options);
      }),
  },
  'a try that was called off is taken': {
    found: 'a late try was taken',
    putIn: () => replacing(SentCommands, 'send', (send, id, _, route) => send(id, 0, route)),
  },
  'staff share one last entry': {
    found: /host’s work was done by staff|slip could not be taken back/,
    putIn: () => {
      const spies = ['note', 'of'].map((method) =>
        replacing(LastEntries, method, (real, _, entry) => real({}, entry)),
      );
      return { mockRestore: () => spies.forEach((spy) => spy.mockRestore()) };
    },
  },
};

describe('a fault is found when it is put in', { tags: ['slow'] }, () => {
  test.for(Object.keys(FAULTS))('%s', async (name, { onTestFinished }) => {
    const spy = FAULTS[name].putIn();
    onTestFinished(() => spy.mockRestore());
    const evenings = async () => {
      for (let seed = 0; seed < 20; seed += 2) await simulateStaffEvening(seed, STAFF_STEPS);
    };
    await expect(evenings()).rejects.toThrow(FAULTS[name].found);
  });
});
