import { expect, onTestFinished, test } from 'vitest';
import { FEATURES } from '../../../electron/evening/features.ts';
import { checkBooks } from '../../../electron/features/history/check-books.ts';
import { seededDice } from '../../support/dice.ts';
import { scratchFolder } from '../../support/folder.ts';
import { VirtualDevice } from '../../support/staff-room.ts';
import { VirtualRoom } from '../../support/virtual-room.ts';

async function rehearsing() {
  const room = new VirtualRoom(scratchFolder());
  const laptop = await room.laptop();
  laptop.oddsService.advice = async () => ({ hint: 'stand' });
  await laptop.app.rehearse(() => ({}), { hasWorkForStaff: true });
  const { rehearsal } = laptop.app;
  onTestFinished(() => rehearsal.stop().then(() => room.close()));
  await room.pass(5000);
  async function hire(job) {
    const device = new VirtualDevice(room);
    expect((await device.join(laptop, rehearsal.staffCodes().get(job), 'Sam')).ok).toBe(true);
    return device;
  }
  return { room, laptop, rehearsal, hire };
}

test('each job’s code goes on working, and gives that job’s permissions alone', async () => {
  const { room, rehearsal, hire } = await rehearsing();
  await hire('door');
  await room.pass(130_000);
  for (const job of ['croupier', 'screen']) expect((await hire(job)).view.job).toBe(job);
  const [door, cashier] = [await hire('door'), await hire('desk')];

  const { id: guest } = rehearsal.writer.evening.guests
    .all()
    .findLast(({ presence }) => presence === 'expected');
  await door.does('check-in', { guests: [guest] });
  const sale = { guest, ...cashier.view.cashier.cause.packages[0], currency: 'GBP', way: 'cash' };
  expect((await door.refusal('donate', sale)).code).toBe('not-allowed');
  await cashier.does('donate', sale);
  expect(cashier.view.cashier.cashBox.cash).toBe(sale.amount);
});

test('the script plays on, whatever a cashier does to its guests', async () => {
  const { room, laptop, rehearsal, hire } = await rehearsing();
  const [cashier, dice, said] = [await hire('desk'), seededDice(1), new Set()];
  const { writer } = rehearsal;
  const [bought] = cashier.view.cashier.cause.packages;
  const ENTRIES = [
    ({ id }) => ['cash-out', { guest: id, amount: 0 }],
    ({ id, balances }) => ['chips-out', { guest: id, amount: balances.purse || 1 }],
    ({ id }) => ['final-count', { guest: id, amount: 5 }],
    ({ id }) => ['donate', { guest: id, ...bought, currency: 'GBP', way: 'card' }],
  ];
  for (let seconds = 0; seconds < 900 && !said.has('Round 7 is paid.'); seconds++) {
    const guests = writer.evening.guests.all();
    // Now and then everybody at once is cashed out.
    for (const guest of seconds % 40 === 39 ? guests : []) await cashier.send(...ENTRIES[0](guest));
    await cashier.send(...ENTRIES[seconds % ENTRIES.length](guests[dice(guests.length)]));
    await room.pass(1000);
    said.add(rehearsal.words);
  }
  expect([...said]).toEqual(expect.arrayContaining(['The raffle is drawn.', 'Round 7 is paid.']));
  expect(laptop.logged).toEqual([]);
  expect(checkBooks(writer.store.books(writer.evening), FEATURES).differences).toEqual([]);
});
