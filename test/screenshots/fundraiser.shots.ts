import { copyFileSync } from 'node:fs';
import { expect, test } from '../support/fixtures.ts';
import { wellSupported } from '../support/fundraiser.ts';
import { party } from '../support/party.ts';
import { shoot, shootProjector, shootWhen } from './shoot.ts';

const send = (app, request) =>
  app.dealer.evaluate((sent) => window.dealer.send({ ...sent, id: crypto.randomUUID() }), request);

test('switching a fundraiser on', async ({ app }) => {
  await app.prepare((casino) => casino.open()).launch();
  await app.tab('Settings');
  await app.pick('The room');
  await shootWhen(app, 'This evening raises money', 'room');
  await app.dealer
    .getByRole('radiogroup', { name: 'This evening raises money' })
    .getByLabel('On')
    .click();
  await shootWhen(app, 'takes no payment', 'raise-money');
});

test('a fundraiser’s desk', async ({ app }) => {
  const { dealer } = await app
    .prepare((casino) => wellSupported(party(casino, { rounds: 4 })))
    .launch();
  await app.box(1).getByRole('button').first().click();
  await app.dialog.getByRole('button', { name: 'Top up' }).click();
  await dealer.keyboard.press('2');
  await shootWhen(app, 'A donation from', 'donation-table');
  await dealer.keyboard.press('Escape');
  for (const screen of ['Door', 'Cashier']) {
    await app.tab(screen);
    await dealer.keyboard.type('12\n');
    await expect(app.button('Donate')).toBeEnabled();
    await shoot(dealer, `dealer-donation-${screen.toLowerCase()}`);
  }
  await app.tab('Donations');
  await dealer.keyboard.type('12\n2t');
  await shootWhen(app, 'Guest 12', 'donation');
  await dealer.keyboard.type('a2.500');
  await shootWhen(app, 'Say which', 'donation-amount');
  await app.pick('Cashing up');
  await dealer.getByLabel('Counted cash').fill('205');
  await dealer.keyboard.press('Enter');
  await shootWhen(app, /over|short/, 'cashing-up');
  await app.pick('Set up');
  await shootWhen(app, 'Add a package', 'cause');
  await app.pick('The list');
  await shootWhen(app, 'Gift Aid', 'donations');
  await dealer.getByRole('row', { name: 'still owed' }).first().getByRole('button').click();
  await shootWhen(app, 'In cash', 'pledge');
  await app.button('Reverse').click();
  await shootWhen(app, 'It leaves the total', 'donation-reverse');
  await dealer.keyboard.press('Escape');
  await app.tab('Export');
  await shootWhen(app, 'For the treasurer', 'export-fundraiser');
  copyFileSync(await app.save('Save PDF', 'report.pdf'), 'test-results/screenshots/fundraiser.pdf');
});

test('a fundraiser’s scenes', async ({ app }) => {
  const { projector } = await app
    .prepare((casino) => {
      wellSupported(party(casino, { rounds: 4 })).send('open-podium', { of: 'guests' });
      for (const { place } of casino.ask('prizes').podiums.guests.steps.toReversed())
        casino.send('reveal-place', { of: 'guests', place });
    })
    .launch();
  await projector.emulateMedia({ reducedMotion: 'reduce' });
  for (const scene of ['table', 'leaderboard', 'break', 'thanks', 'raised']) {
    await send(app, { type: 'change-show', show: { scene } });
    await shootProjector(app, `raised-${scene}`);
  }
  await send(app, { type: 'change-cause', cause: { opening: 520_000, givingPage: null } });
  await expect(projector.getByText('The goal is reached')).toBeVisible();
  await shoot(projector, 'projector-goal', [1280, 720]);
  await expect(projector.getByText('The goal is reached')).toBeHidden();
  await shootProjector(app, 'raised-past-goal');
});
