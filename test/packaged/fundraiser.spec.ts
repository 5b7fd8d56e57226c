// A whole fundraiser in three copies of the packaged app, with phones, and with the hub killed on the way.
// Nothing is prepared. Each dealer's window and the hub's projector are pictured after each step.
import { readFileSync } from 'node:fs';
import { expect } from '@playwright/test';
import { parse } from 'csv/sync';
import { bet, live, playOut, press } from '../support/dealing.ts';
import { PackagedApp } from '../support/packaged-app.ts';
import { guestList } from '../support/party.ts';
import { codeAtTheDoor, switchPhonesOn, test } from '../support/phones.ts';
import { join, mark, switchOn } from '../support/room.ts';

const GUESTS = guestList(30);

test.skip(process.platform !== 'linux', 'Only Linux has an archive.');

let hub, table, desk, address, guest, typed;

const raised = (app) => app.projector.getByLabel('Raised');

const saved = async (app, button, name) =>
  parse(readFileSync(await app.save(button, name)), { bom: true, columns: true });

async function totals(app) {
  await app.tab('Export');
  return saved(app, 'Save CSV', 'totals.csv');
}

async function donate(keys, total) {
  await desk.tab('Donations');
  await expect(desk.dealer.getByLabel('Find a guest')).toBeFocused();
  await desk.dealer.keyboard.type(keys);
  await expect(desk.dealer.getByLabel('Raised')).toContainText(total);
}

async function dealRound(app) {
  await bet(app, 50);
  await press(app, app.button('Deal').last());
  await playOut(app);
}

const STEPS = {
  async 'get ready'({ another }) {
    hub = await another(new PackagedApp());
    await hub.dealer.getByLabel('Name of the evening').fill('The Hospice Ball');
    await hub.button('Open the table').click();
    await hub.tab('Guests');
    await hub.button('Import a list').click();
    const buffer = Buffer.from(['Name', ...GUESTS.map(({ name }) => name)].join('\n'));
    await hub.dealer
      .getByLabel('Choose a file')
      .setInputFiles({ name: 'guests.csv', mimeType: '', buffer });
    await hub.button(`Add ${GUESTS.length} guests`).click();
    await switchOn(hub, 'This evening raises money');
    await hub.answer('St Anne’s Hospice');
    await hub.dealer.getByLabel('Goal').fill('100');
    await hub.dealer.keyboard.press('Tab');
    await expect(hub.dealer.getByLabel('Raised')).toContainText('£0 of £100');
    address = await switchPhonesOn(hub);
  },

  async 'join the laptops'({ another }) {
    await switchOn(hub, 'More laptops');
    await expect(hub.dealer.getByLabel('Address', { exact: true })).toHaveText(hub.address);
    table = await join(await another(new PackagedApp()), hub, 'Table');
    desk = await join(await another(new PackagedApp()), hub, 'Cashier');
    await expect(hub.dealer.getByText('Up to date')).toHaveCount(2);
  },

  async 'open the doors'({ phoneAt }) {
    await expect(desk.dealer.getByLabel('Find a guest')).toBeFocused();
    await desk.dealer.keyboard.type('1\n2\n3\n4\n5\n6\n');
    guest = await phoneAt(`${address}#${await codeAtTheDoor(desk, '7')}`);
    await desk.button('Done').click();
    typed = await phoneAt(address);
    await typed.giveName('Auntie Jo');
    // A typed name is one more guest, with starting chips.
    await hub.tab('Door');
    await expect(hub.dealer.locator('main')).toContainText(/8\s*of 31 here/);
  },

  async 'take donations'() {
    await donate('7\n2c', '£20');
    await donate('1\n1p', '£20');
    await expect(desk.dealer.getByText('pledged £10')).toBeVisible();
    await guest.tab('You');
    await expect(guest.part('Chips')).toContainText('3,000');
    await guest.tab('Play');
  },

  async 'deal at both tables'() {
    await hub.tab('Table');
    for (const box of [1, 2, 3]) {
      await hub.seat(box, String(box));
      await table.seat(box, String(box + 3));
    }
    await expect(raised(table)).toContainText('£20');
    await bet(hub, 50);
    await typed.box(2).click();
    await expect(typed.box(2)).toContainText('Backed');
    await press(hub, hub.button('Deal').last());
    await playOut(hub);
    await expect(typed.part('The result')).toBeVisible();
    await dealRound(table);
  },

  async 'a guest walks to the other table'() {
    await press(hub, live(hub, 'Clear the cards'));
    const chips = (await hub.box(1).innerText()).match(/[\d,]+ chips/)[0];
    await hub.boxButton(1, GUESTS[0].name).click();
    await hub.button('Leave the box').click();
    await table.seat(4, '1');
    await expect(table.box(4)).toContainText(chips);
  },

  async 'kill the hub'() {
    const points = await typed.points.innerText();
    await bet(hub, 50);
    await press(hub, hub.button('Deal').last());
    await hub.kill();
    await expect(mark(table)).toContainText('Cut off');
    await expect(typed.band).toContainText('Finding the table again');
    await dealRound(table);
    await donate('20\n3d', '£70');

    await hub.launch();
    await playOut(hub);
    await expect(mark(table)).toContainText('Live');
    await expect(raised(hub)).toContainText('£70');
    await expect(typed.band).toBeEmpty();
    await expect(typed.points).toHaveText(points, { useInnerText: true });
  },

  async 'pass the goal'() {
    await donate('2\n3c', '£120');
    await hub.show('Total raised');
    for (const app of [hub, desk]) await expect(app.projector.getByText('120%')).toBeAttached();
  },

  async 'give the prizes'() {
    await hub.tab('Prizes');
    await hub.pick('Raffle');
    await hub.dealer.getByLabel('A prize', { exact: true }).fill('Hamper');
    await hub.button('Add the prize').click();
    await hub.button('Draw').click();
    await expect(hub.dialog).toContainText('1 typed name is not confirmed');
    await hub.button('Go ahead anyway').click();
    await expect(hub.dealer.getByRole('listitem', { name: 'Hamper' })).toContainText(', guest');
    await expect(table.projector.getByText('Hamper').first()).toBeVisible();
  },

  async 'cash up'() {
    await hub.tab('Donations');
    await hub.pick('Cashing up');
    const list = await saved(hub, 'Save the treasurer’s list', 'list.csv');
    expect(list.map(({ Entry, Amount }) => `${Entry} ${Amount}`)).toEqual([
      'Cash 20',
      'Pledge 10',
      'Card 50',
      'Cash 50',
    ]);
    const rows = await totals(hub);
    const sum = (column) => rows.reduce((total, row) => total + Number(row[column]), 0);
    expect(sum('Final chips')).toBe((GUESTS.length + 1) * 1000 + 13_000 + sum('Blackjack net'));
    expect(sum('Hands played')).toBe(3 + 3 + 2 + 4);
    expect(await totals(table)).toEqual(rows);
    await hub.tab('History');
    await hub.button('Check the books').click();
    await expect(hub.dialog).toContainText('The books balance');
    await hub.dealer.keyboard.press('Escape');
  },

  async 'say goodnight'() {
    await hub.tab('Settings');
    await hub.button('Close the evening').click();
    await hub.dialog.getByRole('button', { name: 'Close the evening' }).click();
    for (const app of [hub, table, desk]) await expect(raised(app)).toContainText('£120');
  },
};

test('a fundraiser on three laptops, with phones', async ({ another, phoneAt }) => {
  test.setTimeout(600_000);
  for (const [at, [name, step]] of Object.entries(STEPS).entries()) {
    await test.step(name, () => step({ another, phoneAt }));
    const pages = {
      hub: hub.dealer,
      table: table?.dealer,
      desk: desk?.dealer,
      room: hub.projector,
    };
    for (const [of, page] of Object.entries(pages))
      await page?.screenshot({
        path: `test-results/rehearsal/fundraiser/${at + 10} ${name}, ${of}.png`,
        animations: 'disabled',
      });
  }
});
