import { readFileSync } from 'node:fs';
import { parse } from 'csv/sync';
import { extractText } from 'unpdf';
import { expect, test } from '../support/fixtures.ts';
import { donate, raising } from '../support/fundraiser.ts';

const raised = (app) => app.projector.getByLabel('Raised');
const pad = (app) => app.dialog.locator('.donation');

test.describe('@fundraiser', () => {
  test('it is switched on, takes donations by keyboard, passes its goal and is cashed up @quick', async ({
    app,
  }) => {
    const { dealer, projector } = await app
      .prepare((casino) => casino.open({ guests: ['Ada', 'Ben'] }))
      .launch();
    await expect(dealer.getByRole('banner')).not.toContainText('Donations');
    await app.tab('Settings');
    await app.pick('The room');
    await dealer
      .getByRole('radiogroup', { name: 'This evening raises money' })
      .getByLabel('On')
      .click();
    await expect(app.dialog).toContainText('the biggest donor would win');
    await app.answer('The Hospice');
    await dealer.getByLabel('Goal').fill('1.000');
    await dealer.keyboard.press('Tab');
    await app.dialog.getByRole('button', { name: '£1,000' }).click();
    await expect(dealer.getByLabel('Raised')).toHaveText('£0 of £1,000 for The Hospice');

    await app.pick('Take one');
    await expect(dealer.getByLabel('Find a guest')).toBeFocused();
    await dealer.keyboard.type('ada\n2tcben\n1p');
    await expect(dealer.getByText('Ben pledged £10, for 1,000 chips and 1 ticket.')).toBeVisible();
    await expect(raised(app)).toHaveText(/£20\s*raised/);
    await expect(app.projectorBox(1)).toContainText('3,000');

    await app.show('Total raised');
    await expect(raised(app)).toHaveText('£20');
    // Hers is the only money, so her name would say what she gave.
    await expect(projector.locator('main')).not.toContainText('Ada');
    await app.button('From a sponsor, or nobody').click();
    await dealer.keyboard.type('a1.000,50\n1d');
    await expect(projector.getByText('The goal is reached')).toBeVisible();
    await expect(projector.getByText('102%')).toBeAttached();

    await app.pick('Cashing up');
    await dealer.getByLabel('Counted cash').fill('£19.50');
    await dealer.keyboard.press('Enter');
    await expect(dealer.getByRole('row').last()).toHaveText(/£1,000.50\s*£10\s*£20\s*£0.50 short/);
    const rows = parse(readFileSync(await app.save('Save the treasurer’s list', 'list.csv')), {
      bom: true,
      columns: true,
    });
    expect(rows.map(({ Name, Entry, Amount, Status }) => [Name, Entry, Amount, Status])).toEqual([
      ['Ada', 'Cash', '20', ''],
      ['Ben', 'Pledge', '10', 'Still owed'],
      ['', 'Card', '1000.50', ''],
    ]);
  });

  test('two presses take one at the door, at the cashier and from a broke guest at the table', async ({
    app,
  }) => {
    const { dealer } = await app
      .hurry()
      .prepare((casino) => {
        raising(casino.open({ guests: ['Ada'], maxBet: 1000, cards: 'TS 9H 7D TC' }));
        casino.send('import-guests', { guests: [{ name: 'Cy Marsh', team: null }] });
        casino.bet(1000).play('deal stand clear-cards');
      })
      .launch();
    await app.boxButton(1, 'Top up').click();
    await pad(app).getByRole('button', { name: '£50' }).click();
    await pad(app).getByRole('button', { name: 'Card' }).click();
    await expect(app.projectorBox(1)).toContainText('5,000');

    for (const [screen, total] of [
      ['Door', '£60'],
      ['Cashier', '£70'],
    ]) {
      await app.tab(screen);
      await expect(dealer.getByLabel('Find a guest')).toBeFocused();
      await dealer.keyboard.type('cy\n');
      await dealer.keyboard.press('Alt+1');
      await expect(pad(app)).toBeFocused();
      await dealer.keyboard.press('c');
      await expect(raised(app)).toContainText(total);
      await expect(dealer.getByLabel('Find a guest')).toBeFocused();
    }
  });

  test('the small total is on the table, the leaderboard and the break, until it is hidden', async ({
    app,
  }) => {
    await app
      .prepare((casino) => donate(raising(casino.open({ guests: ['Ada'] })), 'Ada', 2000))
      .launch();
    for (const [choice, totals] of [
      ['Shown', [/£20\s*raised/]],
      ['Hidden', []],
    ]) {
      await app.tab('Donations');
      await app.pick('Set up');
      await app.dealer.getByLabel(choice, { exact: true }).click();
      for (const [scene, sign] of [
        ['Leaderboard', app.projector.locator('.board').first()],
        ['Break', app.projector.locator('.break')],
        ['Table', app.projectorBox(1)],
      ]) {
        await app.show(scene);
        await expect(sign).toBeVisible();
        await expect(raised(app)).toHaveText(totals);
      }
    }
  });

  test('a pledge is paid, a spent donation is reversed with the PIN, and the close and the report give the total', async ({
    app,
  }) => {
    await app
      .prepare((casino) => {
        raising(casino.open({ guests: ['Ada', 'Ben'], maxBet: 5000, cards: 'TS 9H 7D TC' }), {
          opening: 100_000,
        });
        donate(casino, 'Ada', 2000, { chips: 2000 });
        donate(casino, 'Ben', 5000, { way: 'pledge' });
        casino.bet(2500).play('deal stand');
      })
      .launch();
    await app.dealer.evaluate(() =>
      window.dealer.send({ type: 'set-pin', id: crypto.randomUUID(), newPin: '2468' }),
    );
    await app.tab('Donations');
    await app.pick('Pledges owed');
    await app.button('Paid…').click();
    await app.dialog.getByLabel('Note').fill('Gift Aid');
    await app.button('In cash').click();
    await expect(app.dealer.getByText('No pledge is owed')).toBeVisible();

    await app.pick('The list');
    await app.dealer.getByRole('row', { name: 'Ada' }).getByRole('button').click();
    await app.button('Reverse').click();
    await expect(app.dialog).toContainText('It bought 2,000 chips, and Ada has only 500 in hand.');
    await app.pick('Take back the 500');
    await app.button('Reverse it').click();
    await app.givePin('2468');
    await app.kill();

    await app.launch();
    await expect(raised(app)).toContainText('£1,050');
    await app.tab('Export');
    const report = new Uint8Array(readFileSync(await app.save('Save PDF', 'report.pdf')));
    const pages = (await extractText(report)).text.map((page) => page.replace(/\s+/g, ' '));
    expect(pages[0]).toMatch(/£1,050 ?raised for St Anne’s Hospice.*Guests who came/);
    await app.tab('Export');
    const { text } = await extractText(
      new Uint8Array(readFileSync(await app.save('Save report', 'treasurer.pdf'))),
    );
    expect(text.join(' ').replace(/\s+/g, ' ')).toMatch(
      /Ada \(1\) Reversal −£20.*Ben \(2\) Pledge paid £50 −£50/,
    );
    await app.dealer.evaluate(() =>
      window.dealer.send({ type: 'close-session', id: crypto.randomUUID() }, '2468'),
    );
    await expect(raised(app)).toContainText(
      /Thank you for £1,050\s*raised for St Anne’s Hospice, not counting/,
    );
  });
});
