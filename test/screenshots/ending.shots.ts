import { copyFileSync } from 'node:fs';
import { extname } from 'node:path';
import { branded, ENDINGS } from '../support/endings.ts';
import { expect, test } from '../support/fixtures.ts';
import { gala, runGala } from '../support/gala.ts';
import { party } from '../support/party.ts';
import { SCENES } from '../support/scenes.ts';
import { shoot, shootProjector, shootWhen } from './shoot.ts';

test('a gala, by Next', async ({ app }) => {
  test.slow();
  await app.prepare(gala).hurry().launch();
  const files = await runGala(app, async (stage) => {
    await shoot(app.dealer, `dealer-gala-${stage}`);
    if (!/planned|ready|warning|line-up/.test(stage)) await shootProjector(app, `gala-${stage}`);
  });
  for (const path of files) copyFileSync(path, `test-results/screenshots/gala${extname(path)}`);
});

for (const [name, scene] of Object.entries(ENDINGS)) {
  test(`the ${name}, with long names`, async ({ app }) => {
    await app.prepare((casino) => scene(branded(casino, 8))).launch();
    await shootProjector(app, `long-${name.replace(' ', '-')}`);
  });
}

test('a countdown, and a dispute', async ({ app }) => {
  const { dealer, projector } = await app.prepare(party).launch();
  await app.tab('History');
  await app.button('Show the room').click();
  await app.button('Put it right').click();
  await app.dialog.getByRole('listitem').first().click();
  await shootWhen(app, 'This counts as won or lost', 'dispute');
  await shootProjector(app, 'replay');
  await dealer.keyboard.press('Escape');
  await app.runningOrder();
  await dealer.clock.install();
  await app.button('5 min').click();
  await shootWhen(app, 'Call it off', 'countdown');
  await shootProjector(app, 'countdown');
  await app.roomButton.click();
  await shootWhen(app, 'Best play', 'scenes');
  await dealer.getByRole('menuitem', { name: 'Leaderboard' }).click();
  await expect(projector.getByText('Leaderboard')).toBeVisible();
  await shootProjector(app, 'countdown-leaderboard');
  await dealer.clock.fastForward(291_000);
  await expect(projector.locator('.cover')).toBeVisible();
  await shoot(projector, 'projector-last-seconds', [1280, 720]);
});

test('a change-over', async ({ app }) => {
  await app
    .prepare((casino) => {
      SCENES['change-over'](casino);
      for (const name of ['Isobel Whitlock', 'Ravi Patel', 'Hannah Lindqvist'])
        casino.send('queue-walk-in', { name });
    })
    .launch();
  await shootWhen(app, 'Deal on', 'change-over-due');
  await app.button('Change over').click();
  await shootWhen(app, 'To the table, please', 'change-over-called');
  await shootProjector(app, 'change-over-called');
});
