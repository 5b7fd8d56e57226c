import { copyFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { PRESETS } from '../../electron/games/blackjack/rules.ts';
import { upload } from '../support/desktop-app.ts';
import { expect, test } from '../support/fixtures.ts';
import { disagreeingTables, savedBy } from '../support/laptops.ts';
import { party } from '../support/party.ts';
import { SCENES } from '../support/scenes.ts';
import { shoot, shootProjector, shootWhen } from './shoot.ts';

async function projectorWhen(app, text, name) {
  await expect(app.projector.getByText(text).first()).toBeVisible();
  await shootProjector(app, name);
}

test('guests and the cashier', async ({ app }) => {
  const path = join(app.folder, 'ball.sevenboxes');
  const { dealer } = await app
    .prepare((casino) => writeFileSync(path, savedBy(party(casino))))
    .launch();
  const escape = () => dealer.keyboard.press('Escape');
  await app.tab('Guests');
  await shootWhen(app, 'Net gain', 'guests-party');
  await app.button('Edit').first().click();
  await shootWhen(app, 'The projector shows', 'guest-edit');
  await app.button('Merge').click();
  await shootWhen(app, 'Who else is', 'guest-merge');
  await escape();
  await app.pick('Figures');
  await shootWhen(app, 'Top-ups', 'guests-figures');
  await app.pick('Teams');
  await shootWhen(app, 'Members here', 'teams');
  await app.tab('Cashier');
  await shootWhen(app, '275 out', 'cashier-waiting');
  await dealer.getByText('275 out').click();
  await app.button('One more red').click({ clickCount: 3 });
  await dealer.getByLabel('How many black').fill('6');
  await shootWhen(app, 'Starting chips', 'cashier');
  await app.tab('Export');
  await shootWhen(app, 'A report for the client', 'export');
  await escape();
  await app.tab('Settings');
  await app.button('Other tables').click();
  await shootWhen(app, 'this laptop', 'tables');
  await escape();
  await app.button('Close the evening').click();
  await app.button('Go ahead anyway').click();
  await shootWhen(app, 'Past evenings', 'past-evenings');
  await app.button('Erase').click();
  await shootWhen(app, 'Either is for good', 'erase');
  await app.button('Erase the names').click();
  await shootWhen(app, 'Not reached', 'erased');
  await app.button('Done').click();
  await dealer.getByLabel('Open an evening’s file').setInputFiles(path);
  await shootWhen(app, 'Take over', 'open-file');
});

test('laptops that disagree', async ({ app }) => {
  let file;
  const { dealer } = await app.prepare((main) => (file = disagreeingTables(main))).launch();
  await dealer.evaluate(() =>
    window.dealer.send({ id: crypto.randomUUID(), type: 'set-pin', newPin: '2468' }),
  );
  await app.tab('Settings');
  await app.button('Other tables').click();
  await dealer.getByLabel('Merge a table’s file').setInputFiles(upload('2.sevenboxes', file));
  await app.givePin('2468');
  await shootWhen(app, 'added at two laptops', 'tables-disagree');
  await dealer.keyboard.press('Escape');
  await shoot(dealer, 'dealer-unlocked');
  await app.tab('Guests');
  await shootWhen(app, 'need a decision', 'guests-disagree');
});

test('the papers', async ({ app }) => {
  await app.prepare((casino) => party(casino).plan({ guests: ['Champagne'], raffle: {} })).launch();
  const keep = async (button, name) =>
    copyFileSync(await app.save(button, name), `test-results/screenshots/${name}`);
  await app.tab('Prizes');
  await app.pick('Raffle');
  await app.button('Print slips').click();
  await keep('Go ahead anyway', 'slips.pdf');
  await app.tab('Guests');
  await keep('Print cards', 'cards.pdf');
  await app.tab('Export');
  await keep('Save PDF', 'report.pdf');
});

test('the ways to play', async ({ app }) => {
  const { dealer } = await app.prepare(SCENES['backed-betting']).launch();
  await app.boxButton(2, '3 behind').click();
  await shootWhen(app, 'Set the stake', 'behind');
  await dealer.keyboard.press('Escape');
  await app.button('Queue').click();
  await dealer.keyboard.type('Ma');
  await shootWhen(app, 'New guest', 'queue');
  await dealer.keyboard.press('Escape');
  await app.tab('Settings');
  await app.pick('Ways to play');
  await shootWhen(app, 'a turn', 'ways-to-play');
  await app.tab('Prizes');
  await app.pick('Final table');
  await shootWhen(app, 'Clears the table for them', 'final-line-up');
});

for (const [scene, rules] of [
  ['playing', {}],
  ['backed-crowded', {}],
  ['betting', { ...PRESETS.classic, decks: 1, surrender: true, dealerHitsSoft17: true }],
]) {
  test(`the odds, ${scene}`, async ({ app }) => {
    await app
      .prepare((casino) => {
        SCENES[scene](casino).send('change-show', { show: { hints: 'everyone', chances: true } });
        if (scene === 'betting') casino.change({ rules });
      })
      .launch();
    if (scene !== 'betting') {
      await projectorWhen(app, 'Bust on a card', `odds-${scene}`);
      await shootWhen(app, 'Best play', `odds-${scene}`);
    }
    await app.show('Best play');
    await projectorWhen(app, 'Soft totals', `chart-${scene}`);
    await app.tab('Settings');
    await shootWhen(app, 'With best play', 'edge');
    await app.tab('Projector');
    await app.pick('Odds');
    await shootWhen(app, 'Print the chart', 'odds');
    copyFileSync(
      await app.save('Print the chart', 'chart.pdf'),
      `test-results/screenshots/chart-${scene}.pdf`,
    );
  });
}
