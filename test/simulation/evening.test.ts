import { expect, test, vi } from 'vitest';
import { GuestBook } from '../../electron/core/guests/guest-book.ts';
import { EveningWriter } from '../../electron/evening/writer.ts';
import { PAYS } from '../../electron/games/roulette/payout.ts';
import { Casino } from '../support/casino.ts';
import { sampled } from '../support/samples.ts';
import { addCounts, noCounts, simulateEvening, stepsFor } from './evening.ts';
import { Model } from './model.ts';

sampled(
  'three laptops keep their books, agree with the model and recover, through every kind of mishap',
  { small: 4, full: 30 },
  (cases) => {
    const seeds = Array.from({ length: cases }, (_, seed) => seed);
    const counts = seeds
      .map((seed) => simulateEvening(seed, stepsFor(seed)))
      .reduce(addCounts, noCounts());
    for (const [name, count] of Object.entries(counts))
      expect(count, name).toBeGreaterThanOrEqual(cases / 5);
  },
);

test('one seed gives one evening', () => {
  expect(simulateEvening(7, 200)).toEqual(simulateEvening(7, 200));
});

test('a chip that goes astray is caught, and the seed is printed', ({ onTestFinished }) => {
  const { after } = GuestBook.prototype;
  const leak = vi
    .spyOn(GuestBook.prototype, 'after')
    .mockImplementation(function (movements, guests) {
      return after.call(
        this,
        movements.filter(({ kind }) => kind !== 'payout'),
        guests,
      );
    });
  onTestFinished(() => leak.mockRestore());
  expect(() => simulateEvening(3, 300)).toThrow(/^Seed 3 failed at step \d+: the recovered state/);
});

test('a merge that loses a round is caught by the model, although the books balance', ({
  onTestFinished,
}) => {
  const { applyOwn } = EveningWriter.prototype;
  const loss = vi.spyOn(EveningWriter.prototype, 'applyOwn').mockImplementation(function (command) {
    const records = command.records?.filter(({ kind }) => kind !== 'round');
    return applyOwn.call(this, { ...command, records });
  });
  onTestFinished(() => loss.mockRestore());
  expect(() => simulateEvening(2, 300)).toThrow(/has \d+ chips, and the model says \d+/);
});

test('a spin that pays the wrong odds is caught by the model, although the books balance', ({
  onTestFinished,
}) => {
  PAYS['even-chance']++;
  onTestFinished(() => void PAYS['even-chance']--);
  expect(() => simulateEvening(1, 300)).toThrow(/has \d+ chips, and the model says \d+/);
});

test('the model counts a round again when its void is undone, although the guest has left', () => {
  const casino = new Casino().open({ guests: ['Ada'], cards: 'TS TD 7H 9D' }).bet(100);
  const [{ id: guest }] = casino.standings;
  const model = new Model(1000);
  const steps = [['deal'], ['stand'], ['void-round'], ['cash-out', { guest, amount: 0 }], ['undo']];
  for (const [type, fields] of steps) {
    const command = casino.command(type, fields);
    expect(casino.apply(command).ok).toBe(true);
    model.applied(command, casino.felt);
  }
  expect(model.finishes.flatMap(({ nets }) => nets)).toEqual([[guest, -100]]);
  model.check(casino.standings, casino.felt);
});
