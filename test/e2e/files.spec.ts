import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { parse } from 'csv/sync';
import readWorkbook from 'read-excel-file/node';
import { extractImages, extractText } from 'unpdf';
import { DesktopApp } from '../support/desktop-app.ts';
import { expect, test } from '../support/fixtures.ts';
import { party } from '../support/party.ts';
import { blackPng } from '../support/pictures.ts';
import { adaDealt } from '../support/scenes.ts';

const AWKWARD = '=1+1 <i>&amp;';
const bytesAt = (path) => new Uint8Array(readFileSync(path));
const textOf = async (path) =>
  (await extractText(bytesAt(path), { mergePages: true })).text.replace(/\s+/g, ' ');

test('the totals, the workbook and the three papers are saved, and say what the books say @export', async ({
  app,
}) => {
  let totals;
  const { electron } = await app
    .prepare((casino) => {
      party(casino, { guests: 12, rounds: 8 }).send('edit-guest', {
        guest: casino.standings[0].id,
        changes: { name: AWKWARD },
      });
      casino.send('add-logo', { of: 'event', png: blackPng(60, 40), backing: 'light' });
      casino.plan({
        guests: ['Cup', null, null],
        raffle: { chipsPerTicket: 500, rounding: 'up', free: 0, cap: null, oneEach: true },
      });
      casino.send('open-podium', { of: 'guests' });
      for (const { place } of casino.ask('prizes').podiums.guests.steps.toReversed())
        casino.send('reveal-place', { of: 'guests', place });
      totals = casino.standings;
    })
    .launch();
  const offered = () => electron.evaluate(() => globalThis.saveDialog.defaultPath);
  async function exported(button, name, open = () => app.tab('Export')) {
    await open();
    if (name.endsWith('csv')) await app.pick('Semicolons');
    return app.save(button, name);
  }

  const csv = parse(readFileSync(await exported('Save CSV', 'a.csv')), {
    bom: true,
    columns: true,
    delimiter: ';',
  });
  expect(await offered()).toMatch('chip totals (provisional).csv');
  expect(csv[0]).toMatchObject({
    Name: `'${AWKWARD}`,
    Prize: 'First place: Cup',
    Team: totals[0].team,
  });
  expect(csv.map((row) => Number(row['Final chips']))).toEqual(
    totals.map(({ finalChips }) => finalChips),
  );

  const [sheet, ...others] = await readWorkbook(await exported('Save XLSX', 'a.xlsx'));
  expect(others.map((each) => each.sheet)).toEqual(['Teams', 'Ledger', 'Hands', 'About', 'Prizes']);
  expect(sheet.data.slice(1).map((row) => [row[2], row[6]])).toEqual(
    totals.map(({ name, finalChips }) => [name, finalChips]),
  );

  const path = await exported('Save PDF', 'a.pdf');
  const report = await textOf(path);
  expect(report).toMatch(/Provisional.*FIRST PLACE =1\+1 <i>&amp;.*over the evening/);
  for (const { name, finalChips } of totals.filter(({ rank }) => rank)) {
    expect(report.slice(report.lastIndexOf(name))).toContain(finalChips.toLocaleString('en-GB'));
  }
  expect(await extractImages(bytesAt(path), 1)).toMatchObject([{ width: 60, height: 40 }]);

  await app.tab('Guests');
  const cards = await textOf(await app.save('Print cards', 'cards.pdf'));
  for (const { name, team, number } of totals) expect(cards).toContain(`${name} ${team} ${number}`);
  await app.tab('Prizes');
  await app.pick('Raffle');
  await app.button('Print slips').click();
  await expect(app.dialog).toContainText('would count as lost');
  const slips = await textOf(await app.save('Go ahead anyway', 'slips.pdf'));
  for (const { number, tickets } of totals)
    expect(slips.split(`Guest ${number} `)).toHaveLength(tickets + 1);

  await app.tab('Settings');
  await app.button('Close the evening').click();
  await app.dialog.getByRole('button', { name: 'Close the evening' }).click();
  const final = await exported('Save PDF', 'b.pdf', () =>
    app.dealer.getByRole('listitem').getByRole('button', { name: 'Export' }).click(),
  );
  expect([await textOf(final), await offered()].join()).not.toMatch(/provisional/i);
});

test.describe('@merge', () => {
  let other;
  test.beforeEach(() => (other = new DesktopApp()));
  test.afterEach(async () => {
    await other.clearAway();
    expect(other.faults).toEqual([]);
  });

  /** The two laptops share this machine's screens, so only one is ever running. */
  async function saveAndStop(laptop) {
    await laptop.tab('Settings');
    await laptop.button('Other tables').click();
    const path = await laptop.save('Save the evening’s file', 'gala.sevenboxes');
    await laptop.kill();
    return path;
  }

  async function openOnTheOther(app) {
    const path = await saveAndStop(await app.prepare(adaDealt).launch());
    await other.launch();
    await other.dealer.getByLabel('Open an evening’s file').setInputFiles(path);
    await expect(other.dialog).toContainText('in mid-hand: 1 guest');
  }

  test('a double-clicked file is offered at launch, but never over an open evening', async ({
    app,
  }) => {
    const path = await saveAndStop(await app.prepare(adaDealt).launch());
    await other.launch(path);
    await expect(other.dialog).toContainText('in mid-hand: 1 guest');
    await other.button('Take over').click();
    await expect(other.boxButton(1, 'Stand')).toBeVisible();

    const { executablePath, args, env } = other.commandLine;
    const doubleClick = (file) =>
      once(spawn(executablePath, [...args, file], { env, stdio: 'ignore' }), 'exit');
    await doubleClick(path);
    await expect(other.dealer.getByText('Close it to open gala.sevenboxes')).toBeVisible();
    await doubleClick('gone.sevenboxes');
    await expect(other.dealer.getByText('gone.sevenboxes could not be read')).toBeVisible();
    await expect(other.dialog).toBeHidden();
  });

  test('a spare laptop takes over in mid-hand, and a new evening starts from its settings', async ({
    app,
  }) => {
    await openOnTheOther(app);
    await other.button('Take over').click();
    await other.boxButton(1, 'Stand').click();
    await expect(other.box(1)).toContainText('1,100 chips');

    await other.tab('Settings');
    await other.button('Close the evening').click();
    await other.dialog.getByRole('button', { name: 'Close the evening' }).click();
    await other.button('Copy').click();
    await expect(other.dealer.getByLabel('Name of the evening')).toHaveValue('Gala');
    await other.button('Open the table').click();
    await expect(other.button('Box 1 Seat')).toBeVisible();
  });

  test('a second table is merged, twice over, and chips spent at both are flagged until adjusted', async ({
    app,
  }) => {
    await openOnTheOther(app);
    await other.button('Blackjack 2').click();
    await other.seat(1, 'Ben');
    await other.tab('Cashier');
    await other.dealer.getByLabel('Find a guest').fill('Ada');
    await other.dealer.keyboard.press('Enter');
    await other.dealer.getByLabel('Any amount').fill('1000');
    await other.button('Chips out').click();
    await expect(other.dealer.getByText('Ada took 1,000 chips out.')).toBeVisible();
    const path = await saveAndStop(other);

    const { dealer, dialog } = await app.launch();
    await app.tab('Settings');
    await app.button('Other tables').click();
    for (const [file, words] of [
      ['package.json', 'not an evening saved by Seven Boxes'],
      [path, /adding 0 rounds and 1 guest.*1 guest spent the same chips twice/],
      [path, 'nothing new'],
    ]) {
      await dealer.getByLabel('Merge a table’s file').setInputFiles(file);
      await expect(dialog).toContainText(words);
    }
    await dealer.keyboard.press('Escape');
    await app.tab('Guests');
    await expect(dealer.getByRole('row', { name: 'Ben' })).toContainText('2001');
    await expect(dealer.getByRole('row', { name: 'Ada' })).toContainText('Spent twice');
    await app.button('Adjust').click();
    await dialog.getByLabel('How many').fill('100');
    await dialog.getByLabel('Reason').fill('Forgiven');
    await app.button('Give the chips').click();
    await expect(dealer.getByText('Spent twice')).toBeHidden();
    await app.tab('Table');
    await app.boxButton(1, 'Stand').click();
    await expect(app.box(1)).toContainText('200 chips');
  });
});

test('a bar shows for as long as a job keeps the host waiting, on a screen or in a dialog', async ({
  app,
}) => {
  const { dealer, electron } = await app.prepare(adaDealt).launch();
  await electron.evaluate(({ dialog }) => {
    dialog.showOpenDialog = dialog.showSaveDialog = () =>
      new Promise((resolve) => {
        globalThis.cancel = () => resolve({ canceled: true, filePaths: [] });
      });
  });
  for (const [place, button, within] of [
    ['Safety', 'Choose a folder', dealer],
    ['Export', 'Save XLSX', app.dialog],
  ]) {
    await app.tab(place);
    await app.button(button).click();
    await expect.poll(() => electron.evaluate(() => Boolean(globalThis.cancel))).toBe(true);
    const bar = within.getByRole('progressbar', { name: 'Working' });
    await expect(bar).toBeVisible();
    await electron.evaluate(() => (globalThis.cancel(), delete globalThis.cancel));
    await expect(bar).toBeHidden();
  }
});
