// The host's side of staff: the top bar, the Staff screen, and a laptop with a job.
import { seriousViolations } from '../support/accessibility.ts';
import { expect } from '../support/fixtures.ts';
import { raising } from '../support/fundraiser.ts';
import { keepToLoopback } from '../support/network.ts';
import { join, launchHub, mark, takeOver, test } from '../support/room.ts';
import { hire } from '../support/staff-screen.ts';

const PIN = '2468';

const party = (casino) =>
  casino.open({ guests: ['Ada'] }).send('import-guests', {
    guests: ['Ben Ng', 'Cy Marsh'].map((name) => ({ name, team: '7' })),
  });
const fundraiser = (casino) => raising(party(casino));
const withPhones = (casino) =>
  fundraiser(casino).send('change-phones', { phones: { mode: 'chips' } });

const controls = (app) => app.bar.locator('button, a, input, select, [tabindex]');
const row = (app, name) => app.dealer.getByRole('row', { name });
const ask = (app, question) => app.dealer.evaluate((asked) => window.dealer.send(asked), question);

async function launchAlone(app, scene) {
  await keepToLoopback(app.folder);
  return app.hurry().prepare(scene).launch();
}

async function find(app, typed) {
  await app.dealer.getByLabel('Find a guest').fill(typed);
  await app.dealer.keyboard.press('Enter');
}

test('the top bar has nine controls with everything on, and says when one needs the host @staff', async ({
  app: hub,
  another,
}) => {
  const [desk] = await Promise.all([another(), launchHub(hub, withPhones)]);
  await join(desk, hub, 'Cashier');
  await expect(controls(desk)).toHaveText(['Door', 'Guests', 'Cashier', 'Donations', /^Room/, /./]);
  await desk.kill();
  await expect(hub.roomButton).toContainText('Cashier 2 is off');

  await hub.send({ type: 'set-pin', newPin: PIN });
  await hub.send({ type: 'show-code' }, PIN);
  await expect(hub.bar).toContainText('Unlocked');
  await expect(controls(hub)).toHaveCount(9);
  await hub.dealer.setViewportSize({ width: 1280, height: 640 });
  await expect(controls(hub).last()).toBeInViewport({ ratio: 1 });
});

test('one laptop with nothing switched on gives a phone a job by keyboard, and ends its key @staff', async ({
  app,
}) => {
  const { dealer } = await launchAlone(app, party);
  await app.roomButton.press('Enter');
  const screens = dealer.getByRole('group', { name: 'Screens' }).getByRole('menuitem');
  await expect(screens).toHaveText([/^Staff/, /^Projector/, /^Safety/]);
  await expect(screens.first()).toBeFocused();
  await dealer.keyboard.press('Enter');
  await dealer.getByLabel('The Wi-Fi’s name').fill('Casino Night');
  await dealer.keyboard.press('Tab');

  await app.button('Door Checks').press('Enter');
  await expect(app.dialog).toContainText('Casino Night');
  await expect(app.dialog.getByRole('img', { name: /staff#join=/ })).toBeVisible();
  expect(await seriousViolations(dealer)).toEqual([]);
  await dealer.keyboard.press('Escape');
  await expect.poll(async () => (await ask(app, { type: 'staff' })).value.invitation).toBe(null);

  const sam = await hire(app, 'Door', 'Sam');
  await expect(dealer.getByRole('alert')).toContainText('Sam (Door 2) has joined.');
  await expect(row(app, 'Sam')).toContainText('Connected');
  const [ben] = (await sam.send({ type: 'staff-search', text: 'ben' })).value.guests;
  await row(app, 'Sam').getByRole('button', { name: 'What it did' }).click();
  await sam.enter('check-in', { guests: [ben.id] });
  await expect(app.dialog).toContainText('Checked in Ben Ng');
  await dealer.keyboard.press('Escape');
  expect(await seriousViolations(dealer)).toEqual([]);

  await row(app, 'Sam').getByRole('button', { name: 'End its key' }).click();
  await expect(row(app, 'Sam')).toContainText('Key ended');
  await expect.poll(() => sam.view).toBe(null);
  sam.close();
});

test('the host counts a volunteer’s cash box, and writes off a phone that has gone home @staff', async ({
  app,
}) => {
  const { dealer } = await launchAlone(app, fundraiser);
  await app.tab('Staff');
  const sam = await hire(app, 'Cashier', 'Sam');
  const gift = { guest: null, amount: 2000, chips: 0, tickets: 0, currency: 'GBP', way: 'cash' };
  expect(await sam.enter('donate', gift)).toMatchObject({ ok: true });
  sam.close();
  await expect(row(app, 'Sam')).toContainText('Cut off');

  await app.tab('Donations');
  await app.pick('Cashing up');
  await dealer.getByLabel('Counted cash of Sam').fill('19');
  await dealer.keyboard.press('Tab');
  await expect(row(app, 'Sam')).toContainText('£1 short');

  await app.send({ type: 'close-session' });
  await expect(dealer.getByText('has not signed off')).toContainText('Sam');
  await app.button('Write it off').click();
  await app.dialog.getByRole('button', { name: 'Write it off' }).click();
  await expect(dealer.getByText('has not signed off')).toBeHidden();
});

test('a cashier at the laptop takes, records and drops guests’ requests @staff', async ({
  app,
}) => {
  const { dealer } = await launchAlone(app, (casino) => {
    const [{ amount }] = withPhones(casino).evening.fundraising.packages;
    casino.serve('Ben Ng', 'ask-cashier', { wish: 'package', amount });
    casino.serve('Cy Marsh', 'ask-cashier', { wish: 'gift', amount: 123_450 });
    casino.serve('Ada', 'ask-cashier', { wish: 'gift', amount: 500 });
  });
  const requests = dealer.getByRole('list', { name: 'Requests' }).getByRole('button');
  const press = (name) => app.dialog.getByRole('button', { name }).click();
  await expect(app.bar).toContainText('3 waiting');
  await app.tab('Donations');
  await expect(requests.first()).toContainText(/Ben Ng.*Table 7/);
  await requests.first().click();
  await press('I am going');
  await expect(requests.first()).toContainText('You are going');
  await expect(app.bar).toContainText('2 waiting');
  await requests.first().click();
  expect(await seriousViolations(dealer)).toEqual([]);
  await dealer.keyboard.press('c');
  await expect(dealer.getByRole('alert')).toContainText(/Ben Ng gave £\d+, for .*chips/);

  await app.tab('Cashier');
  await requests.filter({ hasText: 'Cy Marsh' }).click();
  await press('Card');
  await expect(dealer.getByRole('alert')).toContainText('Cy Marsh gave £1,234.50.');
  await requests.filter({ hasText: 'Ada' }).click();
  await press('Drop it');
  await expect(requests).toHaveCount(0);
  await expect(app.bar).not.toContainText('waiting');
});

test('a door’s laptop and a croupier’s do their own work without the PIN, and see no more @staff @live', async ({
  app: hub,
  another,
}) => {
  const [door, croupier] = await Promise.all([another(), another(), launchHub(hub, withPhones)]);
  await join(door, hub, 'Door');
  await join(croupier, hub, 'Croupier');
  await hub.send({ type: 'set-pin', newPin: PIN });
  await hub.send({ type: 'guard-chips', guarded: true }, PIN);
  const viewAt = (app) =>
    app.dealer
      .evaluate(() => new Promise((resolve) => window.dealer.watch(resolve)))
      .then(JSON.parse);
  for (const [laptop, tab] of [
    [door, 'Door'],
    [croupier, 'Croupier'],
  ]) {
    await expect(laptop.bar.getByRole('navigation')).toHaveText(tab);
    await expect.poll(async () => (await viewAt(laptop)).status.pin.set).toBe(true);
    expect((await viewAt(laptop)).evening).toMatchObject({ fundraising: null, felt: null });
  }
  const { value: found } = await ask(door, { type: 'guests', text: 'ada', limit: 1 });
  expect(found.guests).toMatchObject([{ name: 'Ada', startingChips: 0, finalChips: 0 }]);

  await find(door, 'cy');
  await door.button('Take back').click();
  await expect(door.dealer.getByText('Taken back')).toBeVisible();
  await find(door, 'ben');
  await door.button('Add a \\+1').click();
  await door.dealer.keyboard.type('Dee\n');
  await expect(door.dealer.getByRole('listitem', { name: 'Dee' })).toContainText('Here');
  await door.button('Take back').click();
  await expect(door.dealer.getByRole('listitem', { name: 'Dee' })).toBeHidden();
  await expect(door.dealer.getByRole('heading', { name: 'Ben Ng' })).toBeVisible();
  await door.button('Their phone').click();
  await expect(door.dialog.getByLabel('Private code')).not.toBeEmpty();
  await door.dealer.keyboard.press('Escape');

  const count = croupier.dealer.getByRole('region', { name: 'The count' });
  await expect(count.locator('footer').getByRole('button')).toHaveText([/^Chips out/, /^Chips in/]);
  await find(croupier, 'ada');
  await croupier.dealer.keyboard.type('300o');
  await expect(croupier.button('Ada 300 out')).toBeVisible();
  await croupier.button('Take it back').click();
  await expect(croupier.dealer.getByText('Nobody has any chips out.')).toBeVisible();
  await find(croupier, 'ben');
  await croupier.dealer.keyboard.type('200o');
  await hub.tab('Cashier');
  await expect(hub.button('Ben Ng')).toContainText('200 out');

  await hub.kill();
  await expect(mark(door)).toContainText('Cut off');
  await door.tab('Laptops');
  await takeOver(door);
  await door.givePin(PIN);
  await expect(door.bar.getByRole('navigation')).toContainText('Donations');
  await expect(row(door, 'Croupier 3')).toContainText('Up to date');
  await expect(mark(door)).toContainText('is off');
  await door.send({ type: 'close-session' }, PIN);
  await expect(croupier.button('Reopen')).toBeVisible();
  await expect(door.dealer.getByText('has not signed off')).toHaveText([/^Blackjack 1/]);
});
