// Guests' phones, in a real browser beside the real app.
import { _electron } from '@playwright/test';
import { DesktopApp } from './desktop-app.ts';
import { expect } from './fixtures.ts';
import { keepToLoopback } from './network.ts';
import { test as base, switchOn } from './room.ts';

export const test = base.extend({
  phoneAt: async ({ browserName: _ }, use) => {
    const home = new DesktopApp();
    const { args, ...rest } = home.commandLine;
    const launched = _electron.launch({
      ...rest,
      args: args.with(0, `${import.meta.dirname}/browser`),
    });
    await use(async (address, size = { width: 360, height: 640 }) => {
      const browser = await launched;
      const [page] = await Promise.all([
        browser.waitForEvent('window'),
        browser.evaluate(() => globalThis.openPhone()),
      ]);
      page.on('pageerror', ({ message }) => home.faults.push(message));
      await page.setViewportSize(size);
      await page.goto(address);
      return phoneOf(page);
    });
    await (await launched).close();
    await home.clearAway();
    expect(home.faults).toEqual([]);
  },
});

function phoneOf(page) {
  const button = (name) => page.getByRole('button', { name: new RegExp(`^${name}`) });
  const header = page.getByRole('banner');
  const figure = (name) => header.getByRole('group', { name }).locator('b');
  return Object.assign(page, {
    button,
    header,
    chips: figure('Your chips'),
    points: figure('Your points'),
    /** The band under the header speaks of the link. */
    band: page.locator('header + [role=status]'),
    /** Each screen of Play, and each plate of the other tabs, is a named region. */
    part: (name) => page.getByRole('region', { name, exact: true }),
    says: (words) => expect(page.getByText(words).filter({ visible: true }).first()).toBeVisible(),
    box: (number) =>
      page
        .getByRole('list', { name: 'Boxes', exact: true })
        .getByRole('button')
        .nth(number - 1),
    chip: (amount) => page.getByRole('button', { name: `Bet ${amount}`, exact: true }),
    tab: (name) => page.getByRole('navigation').getByRole('button', { name }).click(),
    async giveName(name) {
      await page.getByPlaceholder('Your name').fill(name);
      await button('Join in').click();
      await expect(header).toContainText(name);
    },
  });
}

/** Gives the page's address. */
export async function switchPhonesOn(app, mode = 'For points') {
  await switchOn(app, 'Guests’ phones', mode);
  const address = app.dealer.getByLabel('Phones’ address');
  await expect(address).toContainText('http://127.0.0.1');
  return address.innerText();
}

export async function launchWithPhones(app, scene) {
  await keepToLoopback(app.folder);
  return switchPhonesOn(await app.hurry().prepare(scene).launch());
}

/** As the door shows it, leaving the dialog open. */
export async function codeAtTheDoor(app, name) {
  await app.tab('Door');
  await app.dealer.getByLabel('Find a guest').fill(name);
  await app.dealer.keyboard.press('Enter');
  await app.button('Their phone').click();
  const code = app.dialog.getByLabel('Private code');
  await expect(code).not.toBeEmpty();
  return code.innerText();
}
