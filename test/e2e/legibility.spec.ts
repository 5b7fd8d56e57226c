import { seriousViolations } from '../support/accessibility.ts';
import { branded, ENDINGS } from '../support/endings.ts';
import { test } from '../support/every-language.ts';
import { expect } from '../support/fixtures.ts';
import { raising } from '../support/fundraiser.ts';
import {
  blemishes,
  expectWhole,
  expectWholeCue,
  holdStill,
  least,
  smallestType,
} from '../support/legibility.ts';
import { keepToLoopback } from '../support/network.ts';
import { blackPng } from '../support/pictures.ts';
import { ROOM_SCENES } from '../support/room-scenes.ts';
import { ROULETTE_SCENES, roulettePayouts } from '../support/roulette-scenes.ts';
import { crowdedPodium, SCENES } from '../support/scenes.ts';

test.describe('@legibility', () => {
  for (const name of [
    'betting',
    'insurance',
    'playing',
    'results',
    'long-hand',
    'crowded',
    'crowded-results',
    'backed-betting',
    'backed-long-hand',
    'backed-crowded',
    'final-playing',
    'final-crowded',
  ]) {
    test(`the ${name} table is whole and readable on both screens`, async ({ app }) => {
      const awkward = /long|crowded/.test(name);
      const logo = { of: 'event', png: blackPng(90, 60), backing: 'light' };
      const { dealer, projector } = await app
        .prepare((casino) => {
          SCENES[name](casino);
          if (/results|long/.test(name)) casino.send('add-logo', logo);
          if (/backed/.test(name)) raising(casino, { opening: 1_234_550, countsPledges: true });
        })
        .launch();

      await dealer.setViewportSize({ width: 1280, height: 640 });
      const apart =
        '.table > header, .dealer :is(.fan, strong), .table:not(.crowded:has(.running-total)) .shoe, .running-total, .leaders, .spotlight, .box :is(.fan, .total, .row, .circle, .tag, .plate)';
      await expectWhole(app, { apart }, async (language) => {
        await expectWholeCue(app, language);
        expect(await smallestType(projector.locator('.box .name .fit'))).toBeGreaterThanOrEqual(
          awkward ? 2.99 : 4.5,
        );
        if (language === 'en-GB')
          await expect(projector.locator('.print')).toContainText(/Blackjack pays\s+\d\s+to\s+\d/);
        if (/betting/.test(name)) return;
        const totals = projector
          .locator('.box .total b .fit, .box .row > b')
          .filter({ hasText: /\d/ });
        expect(await smallestType(totals)).toBeGreaterThanOrEqual(4.49);
        if (/results|insurance/.test(name)) return;
        expect(await smallestType(projector.locator('.spotlight .total'))).toBeGreaterThanOrEqual(
          11,
        );
      });

      const controls = 'button, .cue, .corner, .box :is(.hand, .split, .bet > div, .tag)';
      await expect
        .poll(() => dealer.evaluate(blemishes, { apart: controls, names: '[dir=auto]' }))
        .toEqual([]);
      const sides = await dealer
        .locator('main .box button')
        .evaluateAll((all) => all.flatMap((it) => [it.offsetWidth, it.offsetHeight]));
      expect(least(sides)).toBeGreaterThanOrEqual(64);
      expect(await seriousViolations(dealer)).toEqual([]);
    });
  }

  for (const [name, scene] of Object.entries(ROOM_SCENES)) {
    test(`the ${name} scene is whole and readable on both screens @room`, async ({ app }) => {
      const awkward = name.includes('long');
      await keepToLoopback(app.folder);
      const { dealer, projector } = await app
        .prepare((casino) => {
          scene(casino);
          if (!awkward) return;
          casino.send('add-logo', { of: 'event', png: blackPng(90, 60), backing: 'light' });
          raising(casino, { opening: 1_234_550 });
        })
        .launch();

      await dealer.setViewportSize({ width: 1280, height: 640 });
      const apart =
        'header, :is(.fan, .print, .run, .pile, .shoe, .running-total, .leaders, .join-code, .clock, .decided, .figure-plate, .call-plate, .winners, .side h3, .dealers-total, .group, .plate, .tag, .circle):not(svg.print, .spotlight .fan)';
      await expectWhole(app, { apart }, async (language) => {
        await expectWholeCue(app, language);
        expect(await smallestType(projector.locator('.plate .name .fit'))).toBeGreaterThanOrEqual(
          awkward || name === 'crowd-results' ? 2.99 : 4.5,
        );
        if (/deciding|dealer|room.*results|long/.test(name))
          expect(await smallestType(projector.locator('.group .total'))).toBeGreaterThanOrEqual(
            4.49,
          );
        if (name === 'room-deciding')
          expect(await smallestType(projector.locator('.to-play .total'))).toBeGreaterThan(10.99);
      });

      const controls = `${name.includes('real') ? 'footer ' : ''}button, .cue, .corner, .counts, .box :is(.hand, .split, .circle, .words, .tag, .next-bets)`;
      await expect
        .poll(() => dealer.evaluate(blemishes, { apart: controls, names: '[dir=auto]' }))
        .toEqual([]);
      expect(await seriousViolations(dealer)).toEqual([]);
    });
  }

  for (const [name, scene] of Object.entries(ROULETTE_SCENES)) {
    test(`the ${name} scene is whole and readable on the projector @roulette`, async ({ app }) => {
      await keepToLoopback(app.folder);
      const { projector } = await app.prepare(scene).launch();
      const apart =
        'header, .wheel, .last-numbers, .running-total, .leaders, .cell, .plate, .panel :is(.clock, .words, .counts, .heading, li)';
      await expectWhole(app, { apart }, async () => {
        expect(await smallestType(projector.locator('.plate .name .fit'))).toBeGreaterThanOrEqual(
          name.includes('long') ? 2.99 : 4.5,
        );
        expect(await smallestType(projector.locator('.cell:not(.outside)'))).toBeGreaterThan(3);
        if (!name.includes('results')) return;
        expect(await smallestType(projector.locator('.result b'))).toBeGreaterThan(11);
        expect(await smallestType(projector.locator('.best-wins .name .fit'))).toBeGreaterThan(
          2.99,
        );
      });
    });
  }

  test('the rules scene turns to roulette’s payouts, which are whole at every size @roulette', async ({
    app,
  }) => {
    const { projector } = await app.prepare(roulettePayouts).launch();
    await expect(projector.getByText('The aim')).toBeVisible();
    await expect(projector.getByText('35 to 1')).toBeVisible({ timeout: 30_000 });
    await holdStill(projector);
    const apart = 'h1, .roulette-layout, .payouts li, .zero, .small-print';
    await expectWhole(app, { apart });
  });

  test('the other scenes are whole at every size, with the longest names and message', async ({
    app,
  }) => {
    const { projector } = await app
      .prepare((casino) => {
        crowdedPodium(casino).send('start-countdown', { minutes: 30 });
        raising(casino, { opening: 123_456_750, goal: 5_000_000, givingPage: 'example.org/give' });
        casino.send('change-show', {
          show: { breakMessage: 'Supper is served in the hall. '.repeat(4) },
        });
        for (let logo = 0; logo < 9; logo++) {
          casino.send('add-logo', {
            of: logo ? 'sponsor' : 'event',
            png: blackPng(90, 60),
            backing: 'light',
          });
        }
      })
      .launch();
    const apart =
      'h1, h2, .logo, .board li, .example, .lessons li p, .break p, .welcome p, .call, .small-print, .chart > *, .running-total, .figure, .goal, figure';
    for (const [scene, sign] of [
      ['Welcome', 'Welcome'],
      ['Leaderboard', 'Leaderboard'],
      ['How to play', 'The aim'],
      ['Best play', 'Soft totals'],
      ['Break', 'Supper'],
      ['Total raised', 'Scan to give'],
    ]) {
      await app.show(scene);
      await expect(projector.getByText(sign)).toBeVisible();
      await expectWhole(app, { apart, names: '.name', scene });
    }
  });

  for (const [name, scene] of Object.entries(ENDINGS)) {
    test(`the ${name} scene is whole and branded at every size, and its name is the largest thing`, async ({
      app,
    }) => {
      const { projector } = await app.prepare((casino) => scene(branded(casino, 8))).launch();
      const apart =
        '.ceremony :is(h1, h2, .logo, .mark, .names, .score, .prize, .block, .finalist, .winner, .thanked), .small-print';
      await expectWhole(app, { apart, names: '.block, .finalist, .winner' }, async () => {
        await expect(projector.locator('.ceremony > header .logo')).toBeVisible();
        if (name.endsWith('thanks')) return;
        const others = await projector
          .locator('.ceremony .fit:not(.names *), .ceremony strong')
          .evaluateAll((all) =>
            all.map((it) => (100 * parseFloat(getComputedStyle(it).fontSize)) / innerHeight),
          );
        expect(await smallestType(projector.locator('.names .fit'))).toBeGreaterThan(
          Math.max(...others),
        );
      });
    });
  }

  test('axe finds nothing serious on the dealer’s other screens and dialogs', async ({ app }) => {
    const { dealer } = await app.prepare((casino) => SCENES.betting(casino)).launch();
    const click = (name) => app.button(name).click();
    const page = (name) => dealer.getByRole('radio', { name }).click();
    const raiseMoney = () =>
      dealer
        .getByRole('radiogroup', { name: 'This evening raises money' })
        .getByLabel('On')
        .click();
    const found = [];
    for (const [open, sign] of [
      [() => click('Box 4 Seat'), 'Then press'],
      [() => app.boxButton(1, 'Amount').click(), 'Table minimum'],
      [() => app.boxButton(1, 'Priya').click(), 'Move to another box'],
      [() => click('.*All keys'), 'The four chips'],
      [() => click('Running order'), 'Put a countdown'],
      [() => app.roomButton.click(), 'Best play'],
      [() => click('More'), 'Every round'],
      [() => app.tab('Staff'), 'Give a device a job'],
      [() => app.tab('Door').then(() => dealer.keyboard.type('1\n')), 'Here already'],
      [() => click('Guests'), 'Net gain'],
      [() => click('Remove'), 'Nobody is ticked'],
      [() => app.button('Edit').first().click(), 'The projector shows'],
      [() => click('Import a list'), 'Choose a file'],
      [
        () =>
          click('Import a list').then(() =>
            dealer.getByLabel('Choose a file').setInputFiles('test/fixtures/guests/plain.csv'),
          ),
        'guests found',
      ],
      [
        () =>
          click('Cashier')
            .then(() => dealer.getByLabel('Find a guest').fill('1'))
            .then(() => dealer.keyboard.press('Enter')),
        'Starting chips',
      ],
      [() => app.tab('Prizes'), 'Open the podium'],
      [() => page('Raffle').then(() => click('Hold a raffle')), 'in the drum'],
      [() => page('Final table'), 'Start the final'],
      [() => page('Awards'), 'in one round'],
      [() => app.tab('Export'), 'A report for the client'],
      [() => app.tab('Projector'), 'Each step plays'],
      [() => page('The look'), 'Message for a break'],
      [() => page('Logos'), 'Add sponsors'],
      [() => page('Chips'), 'Use these chips'],
      [() => page('Odds'), 'Print the chart'],
      [() => app.tab('History'), 'From the start'],
      [() => page('Guests’ statements'), 'Starting chips'],
      [() => click('Adjust chips'), 'How many'],
      [() => page('Corrections and changes'), 'was opened'],
      [() => app.tab('Safety'), 'No backups yet'],
      [() => app.tab('Settings'), 'Betting behind'],
      [() => page('House rules'), 'Preset'],
      [() => page('The room').then(() => raiseMoney()), 'takes no payment'],
      [() => raiseMoney().then(() => app.answer('The Hospice')), 'Add a package'],
      [() => page('Take one').then(() => dealer.keyboard.type('1\n1p')), 'still owed'],
      [() => page('The list').then(() => click('Open')), 'By cheque'],
      [() => page('Cashing up'), 'without its float'],
      [() => app.tab('Settings').then(() => click('Other tables')), 'this laptop'],
      [() => click('Close the evening').then(() => click('Close the evening')), 'Past evenings'],
      [() => click('Practice table'), 'Step 1 of'],
    ]) {
      await open();
      await expect(dealer.getByText(sign).first()).toBeVisible();
      found.push(...(await seriousViolations(dealer)).map((line) => `${sign}: ${line}`));
      await dealer.keyboard.press('Escape');
    }
    expect(found).toEqual([]);
  });
});
