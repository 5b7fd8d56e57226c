// Several copies of the real app, joined as a host joins them.
import { expect, test as base } from './fixtures.ts';
import { DesktopApp } from './desktop-app.ts';
import { keepToLoopback } from './network.ts';

export const test = base.extend({
  another: async ({ browserName: _ }, use) => {
    const apps = [];
    await use(async (app = new DesktopApp()) => {
      apps.push(app);
      app.address = await keepToLoopback(app.folder);
      return app.hurry().launch();
    });
    for (const app of apps) await app.clearAway();
    expect(apps.flatMap(({ faults }) => faults)).toEqual([]);
  },
});

export async function switchOn(app, name, position = 'On') {
  await app.tab('Settings');
  await app.pick('The room');
  await app.dealer.getByRole('radiogroup', { name }).getByLabel(position).click();
}

export async function launchHub(app, scene) {
  app.address = await keepToLoopback(app.folder);
  await app.hurry().prepare(scene).launch();
  await switchOn(app, 'More laptops');
  await expect(app.dealer.getByLabel('Address')).toHaveText(app.address);
  return app;
}

/** The top bar of a laptop that is one of several, which says how its link stands. */
export const mark = (app) => app.bar.filter({ has: app.dealer.locator('.laptop') });
export const codeOn = (hub) => hub.dealer.getByLabel('Code').innerText();

export async function offerCode(app, address, code, job) {
  if (!(await app.dialog.isVisible())) await app.button('Join an evening').click();
  await app.dialog.getByLabel('The hub’s address').fill(address);
  await app.dialog.getByLabel('The code').fill(code);
  await app.pick(job);
  await app.dialog.getByRole('button', { name: 'Join' }).click();
}

export async function join(app, hub, job) {
  await offerCode(app, hub.address, await codeOn(hub), job);
  await expect(mark(app)).toContainText('Live');
  return app;
}

/** From the Laptops screen. */
export async function takeOver(app) {
  await app.button('Take over as the hub').click();
  await app.dialog.getByRole('button', { name: 'Take over' }).click();
}

/** At a hub that is missing a laptop, and so warns. */
export async function closeAnyway(app) {
  await expect(mark(app)).toContainText('is off');
  await app.tab('Settings');
  await app.button('Close the evening').click();
  await app.button('Go ahead anyway').click();
  await expect(app.button('Reopen')).toBeVisible();
}
