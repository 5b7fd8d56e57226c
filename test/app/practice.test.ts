import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { nextCommand } from '../support/careless-dealer.ts';
import { seededDice } from '../support/dice.ts';
import { midHand } from '../support/mid-hand.ts';

function doAsTold(host) {
  const { command, box } = host.app.dealerView().coaching;
  const fields = {
    'seat-walk-in': { box, name: 'Me' },
    'add-chip': { box, value: 500 },
    insure: { box, amount: 10 },
  };
  return host.send(command, fields[command]);
}

test('practice waits for the real round, and then touches nothing of the real evening', async () => {
  const host = await midHand();
  expect((await host.send('start-practice')).refusal.message).toMatch('Finish this round');
  await host.send('stand');
  await host.send('set-pin', { newPin: '2468' });
  await host.send('back-up-now');
  const real = () => [readFileSync(`${host.file}-wal`), host.app.backups.behind];
  const [before, evening] = [real(), host.evening];

  await host.send('start-practice');
  while (host.app.dealerView().coaching.command) expect((await doAsTold(host)).ok).toBe(true);
  expect(host.evening.felt.boxes[1].insurance.net).toBe(20);
  expect([(await host.send('deal')).ok, (await host.send('close-session')).ok]).toEqual([
    true,
    false,
  ]);
  await host.send('leave-practice');
  expect([real(), host.evening]).toEqual([before, evening]);
});

test('a bet made by mistake can be undone, and its lesson comes round again', async () => {
  const host = await midHand();
  await host.send('stand');
  await host.send('start-practice');
  expect((await host.send('undo')).refusal.message).toMatch('Not yet');
  await doAsTold(host);
  await doAsTold(host);
  expect([
    (await host.send('set-bet', { box: 1, amount: 75 })).ok,
    (await host.send('undo')).ok,
  ]).toEqual([true, true]);
  expect(host.app.dealerView().coaching.box).toBe(2);
  await host.send('undo');
  expect([host.app.dealerView().coaching.box, host.evening.felt.boxes[0].bet]).toEqual([1, 0]);
});

test.each([1, 2, 3, 4, 5])(
  'no stray command takes the lessons off their script (%i)',
  async (seed) => {
    const host = await midHand();
    const dice = seededDice(seed);
    await host.send('stand');
    await host.send('start-practice');
    while (host.app.dealerView().coaching.command) {
      const guests = host.evening.felt.boxes.flatMap(({ guest }) => guest?.id ?? []);
      if (dice(5) > 0) await host.send(...nextCommand(host.evening, guests, dice));
      else expect((await doAsTold(host)).refusal).toBeUndefined();
    }
    expect(host.evening.felt).toMatchObject({ round: 3, dealer: { blackjack: true } });
  },
);

test.each([25, 500])('roulette is taught in three spins, with chips of %i', async (value) => {
  const host = await midHand();
  await host.send('stand');
  await host.send('start-practice', { game: 'roulette' });
  const coaching = () => host.app.dealerView().coaching;
  while (coaching().command) {
    const { command, box, on } = coaching();
    expect((await host.send(command, on && { box, on, value })).ok).toBe(true);
  }
  const { lastPockets, results } = host.evening.roulette.spin;
  expect(lastPockets).toEqual(['0', '14', '17']);
  expect(results.winners.map(({ name }) => name)).toEqual(['Amara']);
});
