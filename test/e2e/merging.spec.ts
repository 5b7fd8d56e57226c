// A merge in the real app, where it crosses a final, a restore, the cashier and the guest list.
import { readFileSync } from 'node:fs';
import { upload } from '../support/desktop-app.ts';
import { expect, test } from '../support/fixtures.ts';
import { backedUp, disagreeingTables, laptopWith, playHand, savedBy } from '../support/laptops.ts';

const wins = (casino, name, bet) => playHand(casino, name, bet, 'win').play('stand');
const secondTable = (main, seed = 2) => laptopWith(savedBy(main), { seed, table: 2 });

async function merge(app, bytes, words) {
  await app.tab('Settings');
  await app.button('Other tables').click();
  await app.dealer.getByLabel('Merge a table’s file').setInputFiles(upload('2.sevenboxes', bytes));
  await expect(app.dialog).toContainText(words);
  await app.dealer.keyboard.press('Escape');
}

async function expectChips(app, chips) {
  await app.tab('Guests');
  for (const [name, amount] of Object.entries(chips)) {
    const row = app.dealer.getByRole('row', { name });
    await expect(row.locator('td.chips')).toHaveText(amount);
  }
}

test.describe('@merge', () => {
  test('in the middle of a final’s hand, it leaves the final to be played and undone @quick', async ({
    app,
  }) => {
    let file;
    app.prepare((main) => {
      main.open({ guests: ['Ada', 'Ben'], cards: 'TS TH 9C TD 7H 9D' });
      file = savedBy(wins(secondTable(main), 'Ben', 300));
      const guests = main.standings.map(({ id }) => id);
      main.send('start-final', { guests, chips: 500, hands: 1 }).bet(100, 100).play('deal stand');
    });
    await merge(await app.launch(), file, 'adding 1 round');
    await app.tab('Table');
    await app.boxButton(2, 'Stand').click();
    await expect(app.box(1)).toContainText('600 chips');
    await app.atRest();
    await app.button('Undo').click();
    await expect(app.boxButton(2, 'Stand')).toBeVisible();
    await expectChips(app, { Ada: '1,000', Ben: '1,300' });
  });

  test('after a restore, a table that was brought up to date gives all of its play', async ({
    app,
  }) => {
    let second;
    app.prepare((main) => (second = secondTable(main.open({ guests: ['Ada', 'Ben', 'Cy'] }))));
    const { dealer } = await app.launch();
    wins(second, 'Ada', 500).serve('Cy', 'chips-out', { amount: 400 });
    await merge(app, savedBy(second), 'adding 1 round');
    await app.button('Other tables').click();
    const mains = await app.save('Save the evening’s file', 'main.sevenboxes');
    await dealer.keyboard.press('Escape');
    const updated = laptopWith(readFileSync(mains), { seed: 3, table: 2 });
    wins(updated, 'Ben', 100).serve('Cy', 'chips-in', { amount: 400 });

    // The merge made a backup first.
    await app.tab('Safety');
    await app.button('Restore').last().click();
    await app.dialog.getByRole('button', { name: 'Restore' }).click();
    await expect(dealer.getByText('The backup is restored')).toBeVisible();
    await merge(app, savedBy(updated), 'adding 2 rounds');
    await expectChips(app, { Ada: '1,500', Ben: '1,100', Cy: '1,000' });
  });

  test('a table that was restored and played on is merged again, and the host is told', async ({
    app,
  }) => {
    let second;
    app.prepare((main) => (second = secondTable(main.open({ guests: ['Ada', 'Ben'] }))));
    const restore = backedUp(second);
    await merge(await app.launch(), savedBy(wins(second, 'Ada', 100)), 'adding 1 round');
    await merge(app, savedBy(wins(restore(3), 'Ben', 200)), 'has been restored from a backup');
    await expectChips(app, { Ada: '1,100', Ben: '1,200' });
  });

  test('the host is told of a namesake, chooses between two counts, and then enters a third', async ({
    app,
  }) => {
    let file;
    const { dealer, dialog } = await app
      .prepare((main) => (file = disagreeingTables(main)))
      .launch();
    await merge(app, file, 'Sam was added at two laptops');
    await app.tab('Guests');
    await app.button('Decide').click();
    await dialog.getByRole('button', { name: '700 chips' }).click();
    await dialog.getByRole('button', { name: 'Blue' }).click();
    await dialog.getByRole('button', { name: 'Two people' }).click();
    await expect(dialog).not.toContainText('To decide');
    await dealer.keyboard.press('Escape');
    await expectChips(app, { Ada: '1,300' });
    await expect(dealer.getByRole('row', { name: 'Benedict' })).toContainText('Blue');

    await app.tab('Cashier');
    await dealer.getByLabel('Find a guest').fill('Ada');
    await dealer.keyboard.press('Enter');
    await dealer.getByLabel('Any amount').fill('650');
    await app.button('Final count').click();
    await expect(dialog).toContainText('in place of the 700 counted before, which makes 1,250');
    await app.button('Enter the count').click();
    await expectChips(app, { Ada: '1,250' });
  });
});
