// A whole evening in the packaged app, by the manual, with nothing prepared and the shoe's own cards.
// ROUNDS=50 is the full dress rehearsal. Both windows are pictured after each step.
import { readFileSync } from 'node:fs';
import { expect, test } from '@playwright/test';
import { parse } from 'csv/sync';
import { bet, live, playOut, press } from '../support/dealing.ts';
import { plugProjector, unplugProjector } from '../support/displays.ts';
import { PackagedApp } from '../support/packaged-app.ts';
import { guestList } from '../support/party.ts';
import { svgLogo } from '../support/pictures.ts';
import { practise } from '../support/volunteer.ts';

const ROUNDS = Number(process.env.ROUNDS ?? 4);
const GUESTS = 120;
/** The rest never reach the table. */
const PLAYERS = 110;

test.skip(process.platform !== 'linux', 'Only Linux has an archive.');

let app;
test.beforeEach(() => (app = new PackagedApp()));
test.afterEach(async () => {
  plugProjector();
  await app.clearAway();
  expect(app.faults).toEqual([]);
});

async function joinQueue(numbers) {
  await app.button('Queue').click();
  for (const [ahead, number] of numbers.entries()) {
    await app.dialog.getByRole('combobox').fill(String(number));
    await app.dealer.keyboard.press('Enter');
    await expect(app.dialog.getByRole('listitem')).toHaveCount(ahead + 1);
  }
  await app.dealer.keyboard.press('Escape');
}

const STEPS = {
  async 'first launch'() {
    await app.launch();
    await expect(app.dealer.getByText(/queue|raffle|cashier|behind/i)).toHaveCount(0);
  },

  async practise() {
    await app.button('Practice table').click();
    await practise(app);
  },

  async 'open the table'() {
    await app.button('Leave practice').click();
    await app.dealer.getByLabel('Name of the evening').fill('The Winter Ball');
    await app.button('Open the table').click();
    await expect(app.button('Box 1 Seat')).toBeVisible();
    await expect(app.dealer.getByText(/queue|behind/i)).toHaveCount(0);
  },

  async 'import the guests'() {
    const rows = guestList(GUESTS).map(({ name, team }) => `${name},${team}`);
    const buffer = Buffer.from(['Name,Team', ...rows].join('\n'));
    await app.tab('Guests');
    await app.button('Import a list').click();
    await app.dealer
      .getByLabel('Choose a file')
      .setInputFiles({ name: 'guests.csv', mimeType: '', buffer });
    await app.button(`Add ${GUESTS} guests`).click();
    await expect(app.dealer.getByText(`${GUESTS} guests added`)).toBeVisible();
  },

  async 'brand it'() {
    await app.tab('Projector');
    await app.pick('The look');
    await app.pick('Blue');
    await app.pick('Logos');
    await app.dealer.getByLabel('Choose the logo').setInputFiles(svgLogo('Winter Ball', '#12396b'));
    await expect(app.projector.getByRole('img', { name: 'Logo' })).toBeVisible();
  },

  async 'seat the first seven'() {
    await app.tab('Settings');
    await app.pick('Ways to play');
    await app.dealer
      .getByRole('radiogroup', { name: 'A waiting list' })
      .getByRole('radio', { name: 'On' })
      .click();
    await app.button('Shorter turns').click({ clickCount: 2 });
    await app.button('Save').click();
    await expect(app.dealer.getByText('playing by these settings')).toBeVisible();
    await app.tab('Table');
    for (let box = 1; box <= 7; box++) await app.seat(box, String(box));
  },

  async 'deal with a queue'() {
    for (let round = 0, next = 8; round < ROUNDS; round++) {
      if (round % 3 === 0)
        await joinQueue(Array.from({ length: 7 }, () => next++ % PLAYERS || PLAYERS));
      await bet(app, 50);
      await press(app, app.button('Deal').last());
      await playOut(app);
      if (round % 3 === 2) await press(app, app.button('Change over'));
    }
    await expect(app.projectorBox(1)).not.toContainText(guestList(1)[0].name);
  },

  async 'use the cashier'() {
    await app.tab('Cashier');
    await app.dealer.keyboard.type('119\n300o');
    await expect(app.dealer.getByText('took 300 chips out.')).toBeVisible();
    await app.dealer.keyboard.type('119\n450f');
    await expect(app.dealer.getByText('handed in their last 450 chips.')).toBeVisible();
  },

  async 'pull the cable'() {
    await app.tab('Table');
    unplugProjector();
    await expect(app.dealer.getByText('The projector is unplugged')).toBeVisible();
    await bet(app, 25);
    await press(app, app.button('Deal'));
    plugProjector();
    await expect(app.dealer.getByText('The projector is back')).toBeVisible();
  },

  async 'kill the app'() {
    const boxes = () => app.dealer.getByRole('region', { name: /^Box/ });
    const before = await boxes().allInnerTexts();
    await app.kill();
    await app.launch();
    await expect(boxes()).toHaveText(before, { useInnerText: true });
    await playOut(app);
  },

  async 'play the final'() {
    await app.tab('Prizes');
    await app.pick('Final table');
    await app.button('Fewer hands').click({ clickCount: 5 });
    await app.button('(Start the final|Draw lots, and start)').click();
    for (let finalist = 0; finalist < 7; finalist++) {
      await expect(app.projector.locator('.met')).toHaveCount(finalist);
      await app.next('Introduce');
    }
    await app.next('On to the table');
    await expect(app.projector.getByText('Final · Hand 1 of 2')).toBeVisible();
    while (!(await app.button('End the final').count())) {
      await bet(app, 100);
      await press(app, app.button('Deal'));
      await playOut(app);
    }
  },

  async 'reveal the podium'() {
    await app.button('End the final').click();
    await app.button('Keep this result').click();
    await app.tab('Prizes');
    await app.button('Open the podium').click();
    // Ties may leave fewer than three places.
    for (let place = ''; !place.includes('first');) {
      place = await app.button('Reveal').innerText();
      await app.button('Reveal').click();
      await expect(live(app, place).first()).toBeHidden();
    }
    await expect(app.projector.getByRole('listitem', { name: 'Place 1' })).toContainText(/\d/);
  },

  async 'draw the raffle'() {
    await app.pick('Raffle');
    await app.button('Hold a raffle').click();
    await app.dealer.getByLabel('A prize', { exact: true }).fill('Hamper');
    await app.button('Add the prize').click();
    await app.button('Draw').click();
    await expect(app.dealer.getByRole('listitem', { name: 'Hamper' })).toContainText(', guest');
  },

  async 'check the books'() {
    await app.tab('History');
    await app.button('Check the books').click();
    await expect(app.dialog).toContainText('The books balance');
  },

  async export() {
    await app.dealer.keyboard.press('Escape');
    await app.tab('Export');
    const rows = parse(readFileSync(await app.save('Save CSV', 'totals.csv')), {
      bom: true,
      columns: true,
    });
    const sum = (column) => rows.reduce((total, row) => total + Number(row[column]), 0);
    expect(rows).toHaveLength(GUESTS);
    expect(sum('Final chips')).toBe(GUESTS * 1000 + sum('Blackjack net') + 150);
    expect(sum('Hands played')).toBe(7 * (ROUNDS + 1));
    expect(rows.filter((row) => row['Final table place'])).toHaveLength(7);
    expect(rows.filter((row) => row.Prize.includes('Hamper'))).toHaveLength(1);
    await app.tab('Export');
    expect(readFileSync(await app.save('Save PDF', 'report.pdf'), 'latin1')).toMatch(/^%PDF/);
  },
};

test('the dress rehearsal', async () => {
  test.setTimeout(400_000 + ROUNDS * 30_000);
  for (const [at, [name, step]] of Object.entries(STEPS).entries()) {
    await test.step(name, step);
    for (const page of ['dealer', 'projector'])
      await app[page].screenshot({
        path: `test-results/rehearsal/${at + 10} ${name}, ${page}.png`,
        animations: 'disabled',
      });
  }
});
