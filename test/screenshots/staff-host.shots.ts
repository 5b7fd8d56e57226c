import { raising } from '../support/fundraiser.ts';
import { join, launchHub, test } from '../support/room.ts';
import { hire } from '../support/staff-screen.ts';
import { shootWhen } from './shoot.ts';

function fundraiser(casino) {
  const guests = ['Priya Nair', 'Tom Okafor', 'Amara Mensah'].map((name, at) => ({
    name,
    team: String(at + 3),
  }));
  raising(casino.open({ guests: ['Ada'] }).send('import-guests', { guests }));
  const wifi = { network: 'Casino Night', password: 'seven-boxes' };
  casino.send('change-phones', { phones: { mode: 'chips', wifi } });
  const [, { amount }] = casino.evening.fundraising.packages;
  casino.serve('Priya Nair', 'ask-cashier', { wish: 'package', amount });
  casino.serve('Tom Okafor', 'ask-cashier', { wish: 'gift', amount: 25_000 });
}

test('the host’s staff', async ({ app, another }) => {
  const [croupier] = await Promise.all([another(), launchHub(app, fundraiser)]);
  const { dealer } = app;
  await croupier.button('Join an evening').click();
  await shootWhen(croupier, 'Deals blackjack', 'staff-laptop-jobs');
  await join(croupier, app, 'Croupier');
  await croupier.dealer.getByLabel('Find a guest').fill('ada');
  await croupier.dealer.keyboard.type('\n300o');
  await shootWhen(croupier, 'Your last entry', 'staff-croupier');
  await croupier.kill();

  await app.tab('Staff');
  await shootWhen(app, 'No staff yet', 'staff-none');
  await app.button('Cashier The').click();
  await shootWhen(app, 'and type this code', 'staff-code');
  await dealer.keyboard.press('Escape');
  const devices = [];
  for (const [job, name] of [['Door', 'Sam'], ['Cashier', 'Meera'], ['Croupier', 'Jo'], ['Screen']])
    devices.push(await hire(app, job, name));
  devices[2].close();
  await dealer.getByRole('button', { name: 'Dismiss' }).click();
  await shootWhen(app, 'Cut off', 'staff');
  await app.roomButton.click();
  await shootWhen(app, 'Best play', 'staff-room-menu');
  await dealer.keyboard.press('Escape');

  await app.tab('Donations');
  await app.button('More').click();
  await shootWhen(app, 'Every round', 'staff-more-menu');
  await dealer.keyboard.press('Escape');
  await app.tab('Cashier');
  await shootWhen(app, 'Asking for a cashier', 'staff-requests');
  await app.button('Tom Okafor').click();
  await shootWhen(app, 'I am going', 'staff-request');
  for (const device of devices) device.close();
});
