import { expect, test } from 'vitest';
import { Rehearsal } from '../../../electron/app/rehearsal/rehearsal.ts';
import { FEATURES } from '../../../electron/evening/features.ts';
import { checkBooks } from '../../../electron/features/history/check-books.ts';
import { logLine } from '../../../electron/storage/log.ts';
import { Clock } from '../../simulation/faulty-network.ts';
import { seededWorld } from '../../support/dice.ts';

test('it deals a whole evening to the prizes and begins again, and its books balance', async () => {
  const [clock, said, faults] = [new Clock(), [], []];
  const fail = (line, fault) => faults.push(logLine(line, fault));
  let prizes;
  const rehearsal = new Rehearsal(seededWorld(3), {
    log: { warn: fail, error: fail },
    uptime: () => clock.now,
    after: (ms, work) => clock.after(ms, work),
    oddsService: { advice: async (_, { cards }) => ({ hint: cards.length < 3 ? 'hit' : 'stand' }) },
    phoneNetwork: () => expect.unreachable('Real phones were not switched on'),
    publish() {
      if (said.at(-1) !== rehearsal.words) said.push(rehearsal.words);
      if (rehearsal.words.startsWith('Goodnight')) ({ prizes } = rehearsal.writer.evening);
    },
  });
  while (!said.includes('Round 7 is paid.') && clock.now < 1_200_000)
    await clock.pass(1000, () => true);

  expect(faults).toEqual([]);
  expect(said).toContain('Round 7 is paid.');
  expect(prizes.draws).toHaveLength(1);
  expect(prizes.awards.map(({ kind }) => kind)).toEqual(['crowd']);
  expect(prizes.podiums.guests.places).not.toEqual([]);
  expect(rehearsal.phones.boards[0].leaders.length).toBeGreaterThan(10);
  expect(
    checkBooks(rehearsal.writer.store.books(rehearsal.writer.evening), FEATURES).differences,
  ).toEqual([], FEATURES);
  await rehearsal.stop();
});
