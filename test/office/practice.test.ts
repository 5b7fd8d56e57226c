import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { nextPress } from '../support/careless-dealer.ts';
import { seededDice } from '../support/dice.ts';
import { midHand } from '../support/mid-hand.ts';

function doAsTold(host) {
  const { press, box } = host.office.deskView().coaching;
  const fields = {
    'seat-walk-in': { box, name: 'Me' },
    'add-chip': { box, value: 500 },
    insure: { box, amount: 10 },
  };
  return host.press(press, fields[press]);
}

test('practice waits for the real round, and then touches nothing of the real evening', async () => {
  const host = await midHand();
  expect((await host.run('start-practice')).refusal.message).toMatch('Finish this round');
  host.press('stand');
  await host.run('set-pin', { newPin: '2468' });
  await host.run('back-up-now');
  const real = () => [readFileSync(`${host.file}-wal`), host.office.backups.behind];
  const [before, session] = [real(), host.session];

  await host.run('start-practice');
  while (host.office.deskView().coaching.press) expect(doAsTold(host).ok).toBe(true);
  expect(host.session.felt.boxes[1].insurance.net).toBe(20);
  expect([host.press('deal').ok, host.press('close-session').ok]).toEqual([true, false]);
  await host.run('leave-practice');
  expect([real(), host.session]).toEqual([before, session]);
});

test('a bet made by mistake can be undone, and its lesson comes round again', async () => {
  const host = await midHand();
  host.press('stand');
  await host.run('start-practice');
  expect(host.press('undo').refusal.message).toMatch('Not yet');
  doAsTold(host);
  doAsTold(host);
  expect([host.press('set-bet', { box: 1, amount: 75 }).ok, host.press('undo').ok]).toEqual([
    true,
    true,
  ]);
  expect(host.office.deskView().coaching.box).toBe(2);
  host.press('undo');
  expect([host.office.deskView().coaching.box, host.session.felt.boxes[0].bet]).toEqual([1, 0]);
});

test.each([1, 2, 3, 4, 5])(
  'no stray press takes the lessons off their script (%i)',
  async (seed) => {
    const host = await midHand();
    const dice = seededDice(seed);
    host.press('stand');
    await host.run('start-practice');
    while (host.office.deskView().coaching.press) {
      const guests = host.session.felt.boxes.flatMap(({ guest }) => guest?.id ?? []);
      if (dice(5) > 0) host.press(...nextPress(host.session, guests, dice));
      else expect(doAsTold(host).refusal).toBeUndefined();
    }
    expect(host.session.felt).toMatchObject({ round: 3, dealer: { blackjack: true } });
  },
);
