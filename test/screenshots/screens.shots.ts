// Pictures of the real app, for judging by eye. They land in test-results/screenshots.
import { mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from '../support/fixtures.ts';
import { svgLogo } from '../support/pictures.ts';
import { SCENES } from '../support/scenes.ts';
import { shoot, shootProjector, shootWhen } from './shoot.ts';

for (const [name, scene] of Object.entries(SCENES)) {
  test(name, async ({ app }) => {
    await app.prepare(scene).launch();
    await shoot(app.dealer, `dealer-${name}`);
    await shoot(app.dealer, `dealer-${name}`, [1920, 1080]);
    await shootProjector(app, name);
  });
}

test('first launch', async ({ app }) => {
  await app.launch();
  await shoot(app.dealer, 'dealer-first-launch');
  await shootProjector(app, 'welcome');
  await app.button('Open the table').click();
  await app.button('Guests').click();
  await expect(app.dealer.getByText('No guests yet')).toBeVisible();
  await shoot(app.dealer, 'dealer-no-guests');
});

test('dialogs and other screens', async ({ app }) => {
  const { dealer } = await app
    .prepare((casino) => {
      SCENES.betting(casino).send('add-guest', { name: 'Amadou Diallo' });
      casino.send('top-up', { guest: casino.guest('Tom').id, amount: 500 });
    })
    .launch();
  async function shootDialog(name) {
    await expect(app.dialog).toBeVisible();
    await shoot(dealer, `dealer-${name}`);
    await dealer.keyboard.press('Escape');
  }

  await app.button('Box 4 Seat').click();
  await dealer.keyboard.type('ama');
  await expect(dealer.getByRole('option')).toHaveCount(3);
  await shootDialog('seating');
  await app.boxButton(6, 'Amount').click();
  await dealer.keyboard.type('750\n');
  await expect(dealer.getByRole('alert')).toBeVisible();
  await shootDialog('amount');
  await app.boxButton(2, 'Tom').click();
  await shootDialog('guest');
  await app.button('.*All keys').click();
  await shootDialog('keys');
  await app.key('7');
  await app.key('q');
  await expect(dealer.getByRole('alert')).toBeVisible();
  await shoot(dealer, 'dealer-refusal');
  await app.button('Dismiss').click();

  await app.button('Guests').click();
  await expect(dealer.getByRole('table')).toBeVisible();
  await shoot(dealer, 'dealer-guests');
  await app.tab('Settings');
  await shoot(dealer, 'dealer-settings');
  await app.pick('House rules');
  await shoot(dealer, 'dealer-house-rules');
  await app.button('Close the evening').click();
  await shoot(dealer, 'dealer-closing');
  await app.dialog.getByRole('button', { name: 'Close the evening' }).click();
  await expect(dealer.getByText('Past evenings')).toBeVisible();
  await shoot(dealer, 'dealer-past-evenings');
});

test('history and safety', async ({ app }) => {
  const { dealer } = await app
    .prepare((casino) => {
      SCENES.playing(casino).play('stand undo hit stand hit stand');
      const guest = casino.guest('Mei').id;
      casino.send('top-up', { guest, amount: 500 });
      casino.send('adjust', { guest, way: 'take', amount: 50, reason: 'Paid twice at roulette' });
      casino.change({ maxBet: 1000, rules: { blackjackPays: '3:2' } });
    })
    .launch();

  await app.tab('History');
  await shootWhen(app, 'Sofia wins 500', 'history-rounds');
  await dealer.getByRole('radio', { name: 'Corrections and changes' }).click();
  await shootWhen(app, 'Undone', 'history-notes');
  await dealer.getByRole('radio', { name: 'Guests’ statements' }).click();
  await shootWhen(app, 'Starting chips', 'history-statement');
  await app.button('Adjust chips').click();
  await shootWhen(app, 'How many', 'adjust');
  await dealer.keyboard.press('Escape');
  await app.button('Check the books').click();
  await shootWhen(app, 'The books balance', 'books');
  await dealer.keyboard.press('Escape');

  await app.tab('Safety');
  await shootWhen(app, 'No backups yet', 'safety-at-first');
  const stick = join(app.folder, 'stick');
  mkdirSync(stick);
  await app.choose(stick);
  await app.button('Choose a folder').click();
  await expect(dealer.getByText('passed its check')).toBeVisible();
  await app.button('Set a PIN').click();
  await dealer.getByLabel('New PIN').fill('2468');
  await dealer.getByLabel('The same again').fill('2468');
  await app.button('Set the PIN').click();
  await expect(dealer.getByText('The PIN is set')).toBeVisible();
  rmSync(stick, { recursive: true });
  await expect(dealer.getByText('USB stick out?')).toHaveCount(2);
  await app.button('Dismiss').click();
  await shootWhen(app, 'Made by the host', 'safety');
  await app.button('Remove it').click();
  await shootWhen(app, 'Only the host may do that', 'pin');

  await app.kill();
  writeFileSync(app.file, 'not a database');
  rmSync(`${app.file}-wal`);
  await app.launch();
  await expect(app.dealer.getByText('Made by the host')).toBeVisible();
  await shoot(app.dealer, 'dealer-damaged');
});

test('a crowded round in the history', async ({ app }) => {
  await app.prepare(SCENES['crowded-results']).launch();
  await app.tab('History');
  await expect(app.button('From the start')).toBeVisible();
  await shoot(app.dealer, 'dealer-history-crowded');
});

test('the other scenes', async ({ app }) => {
  const { dealer, projector } = await app
    .prepare((casino) => {
      SCENES.results(casino).send('change-show', {
        show: { breakMessage: 'Supper is served. Back at half past nine' },
      });
      for (const name of ['Alexandria-Rose Featherstonehaugh-Smythe', 'Isobel'])
        casino.send('add-guest', { name });
    })
    .launch();
  await app.tab('Projector');
  await expect(dealer.getByRole('img', { name: 'What the projector' })).toBeVisible();
  await shoot(dealer, 'dealer-projector');
  await dealer.getByRole('radio', { name: 'The look' }).click();
  await shoot(dealer, 'dealer-look');

  for (const [scene, felt] of [
    ['Leaderboard', 'Green'],
    ['How to play', 'Green'],
    ['Break', 'Charcoal'],
    ['Welcome', 'Plum'],
    ['Table', 'Blue'],
  ]) {
    await app.show(scene);
    await dealer.getByRole('radio', { name: felt }).click();
    await expect(app.roomButton).toContainText(scene);
    await expect(projector.locator('main')).toHaveAttribute('data-felt', felt.toLowerCase());
    await shootProjector(app, `scene-${scene.toLowerCase().replaceAll(' ', '-')}`);
  }
  await dealer.getByRole('radio', { name: 'Display and sound' }).click();
  await app.button('Test card').click();
  await expect(projector.getByText('All four corners')).toBeVisible();
  await shootProjector(app, 'test-card');
});

test('cards coming out', async ({ app }) => {
  const { dealer } = await app
    .prepare((casino) => SCENES.playing(casino).play('undo '.repeat(6)))
    .launch();
  await app.stopClocks();
  await app.button('Deal').click();
  await expect(app.projector.getByText('No more bets')).toBeVisible();
  await dealer.clock.runFor(2100);
  await shoot(dealer, 'dealer-dealing');
  await shootProjector(app, 'dealing');
});

test('a correction', async ({ app }) => {
  await app.prepare(SCENES.playing).launch();
  await app.button('Undo').click();
  await expect(app.projector.getByText('Dealer’s correction')).toBeVisible();
  await shootProjector(app, 'correction');
});

for (const scene of ['playing', 'crowded']) {
  test(`a branded evening, ${scene}`, async ({ app }) => {
    const { dealer, projector } = await app.prepare(SCENES[scene]).launch();
    await app.tab('Projector');
    await dealer.getByRole('radio', { name: 'Chips' }).click();
    await dealer.getByRole('radio', { name: 'American' }).click();
    await expect(dealer.getByRole('textbox')).toHaveCount(6);
    await shoot(dealer, 'dealer-chips');
    await dealer.getByRole('radio', { name: 'Logos' }).click();
    await shoot(dealer, 'dealer-no-logos');
    const wide = scene === 'crowded';
    await dealer
      .getByLabel('Choose the logo')
      .setInputFiles(
        wide ? svgLogo('Spectacle Makers', '#123c78') : svgLogo('WB', '#f0d089', { round: true }),
      );
    await expect(app.button('Remove the logo')).toBeVisible();
    const inks = {
      Larkspur: '#5a2a82',
      Oakmill: '#ffffff',
      Tern: '#0b6e99',
      'Vane and Co': '#111',
      Halcyon: '#f2b134',
    };
    const sponsors = Object.entries(inks).slice(0, wide ? 5 : 3);
    await dealer.getByLabel('Add sponsors').setInputFiles(sponsors.map((each) => svgLogo(...each)));
    await expect(app.button(`Remove sponsor ${sponsors.length}`)).toBeVisible();
    await shoot(dealer, 'dealer-logos');
    await shootProjector(app, `branded-${scene}`);
    for (const [name, sign] of [
      ['Welcome', 'Welcome'],
      ['Leaderboard', 'Leaderboard'],
      ['Break', 'With thanks to'],
    ]) {
      await app.show(name);
      await expect(projector.getByRole('heading', { name: sign })).toBeVisible();
      await shootProjector(app, `branded-${scene}-${name.toLowerCase()}`);
    }
  });
}

test('practice', async ({ app }) => {
  const { dealer } = await app.launch();
  await app.button('Practice table').click();
  await expect(dealer.getByText('Step 1 of')).toBeVisible();
  await shoot(dealer, 'dealer-practice-seating');
  await app.seat(4, 'Sam');
  for (const box of [1, 2, 3, 4]) await app.boxButton(box, 'Bet 50').click();
  await app.button('Deal').click();
  await expect(dealer.getByText('Priya is happy')).toBeVisible();
  await shoot(dealer, 'dealer-practice-playing');
});

test('the moments', async ({ app }) => {
  const { dealer, projector } = await app
    .prepare((casino) => {
      casino.open({ guests: ['Priya', 'Tom'], cards: 'AS TD 6H KH 8C TC 9S' }).bet(100, 50);
    })
    .launch();
  /** Stops every animation on the projector this far in. */
  async function still(name, sign, ms) {
    await expect(projector.getByRole('region', { name: 'Announcement' })).toContainText(sign);
    await projector.evaluate((at) => {
      for (const animation of document.getAnimations())
        Object.assign(animation, { currentTime: at }).pause();
    }, ms);
    await projector.screenshot({
      path: `test-results/screenshots/projector-${name}-1920x1080.png`,
    });
    await projector.evaluate(() => document.getAnimations().forEach((it) => it.finish()));
  }
  await app.stopClocks();
  await app.button('Deal').click();
  await expect(projector.getByText('No more bets')).toBeVisible();
  await dealer.clock.runFor(700);
  await still('blackjack', 'Blackjack', 450);
  await dealer.clock.runFor(3000);
  await app.boxButton(2, 'Stand').click();
  await expect(projector.getByText('Dealer has 16')).toBeVisible();
  await dealer.clock.runFor(3000);
  await still('dealer-bust', 'Dealer busts', 330);

  await app.tab('Settings');
  await app.pick('House rules');
  await dealer.getByRole('radiogroup', { name: 'Decks' }).getByRole('radio', { name: '2' }).click();
  await app.button('Save').click();
  await expect(dealer.getByText('playing by these settings')).toBeVisible();
  await app.button('Table').click();
  await expect(app.button('Deal')).toBeVisible();
  await dealer.clock.runFor(10);
  await app.button('Deal').click();
  await still('shuffle', 'Shuffling', 420);
});
