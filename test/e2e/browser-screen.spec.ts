import { screenAddress } from '../support/browser-screen.ts';
import { expect } from '../support/fixtures.ts';
import { raising } from '../support/fundraiser.ts';
import { test } from '../support/phones.ts';
import { blackPng } from '../support/pictures.ts';
import { openWebKit } from '../support/webkit.ts';

const TELEVISION = { width: 1280, height: 720 };

/** Ada has 20 against the dealer's 18, and Ben has pledged a gift on his phone. */
const gala = (casino) =>
  raising(casino.open({ title: 'The Gala', guests: ['Ada', 'Ben'], cards: 'TS 9H TD 9C' }), {
    opening: 120_000,
  })
    .send('add-logo', { of: 'event', png: blackPng(90, 60, 400_000), backing: 'light' })
    .serve('Ben', 'ask-cashier', { wish: 'gift', amount: 5000 })
    .bet(100);

async function ask(app, question) {
  return (await app.dealer.evaluate((type) => window.dealer.send({ type }), question)).value;
}

async function send(app, request) {
  expect(await app.send(request)).toMatchObject({ ok: true });
}

const show = (app, scene) => send(app, { type: 'change-show', show: { scene } });

const launchWithScreen = (app) => screenAddress(app, gala);

test('a browser shows the room’s scenes, outlasts the laptop’s restart, and leaves with its key @staff', async ({
  app,
  phoneAt,
}) => {
  const screen = await phoneAt(await launchWithScreen(app), TELEVISION);
  const logo = screen.getByRole('img', { name: 'Logo' });
  await show(app, 'welcome');
  await screen.says('The Gala');
  await expect.poll(() => logo.evaluate((it) => it.naturalWidth)).toBe(90);
  expect(screen.url()).not.toContain('key');

  await show(app, 'table');
  await app.button('Deal').click();
  await app.boxButton(1, 'Stand').click();
  const leader = screen.getByRole('listitem').first();
  await expect(leader).toHaveText(/Ada.*\+100/);
  await expect(screen.getByLabel('Raised')).toContainText('£1,200');
  await expect(screen.getByRole('button')).toHaveCount(0);

  // A television's clock may be years out.
  await screen.clock.install({ time: 0 });
  await screen.reload();
  await send(app, { type: 'start-countdown', minutes: 10 });
  await expect(screen.getByRole('timer')).toHaveText(/Closing in 9:\d\d/);

  const cutOff = screen.getByRole('img', { name: 'Cut off' });
  await app.kill();
  await expect(cutOff).toBeVisible();
  await expect(leader).toHaveText(/Ada.*\+100/);
  await app.launch();
  await show(app, 'raised');
  await screen.says('raised so far');
  await expect(cutOff).toBeHidden();

  const [{ id: device }] = (await ask(app, 'staff')).devices;
  await send(app, { type: 'invite-staff', job: 'door' });
  await send(app, { type: 'end-key', device });
  await expect(screen).toHaveURL(/\/staff$/, { timeout: 20_000 });
});

test('a confirmed gift has its moment after the hand, and not again after a reload @staff', async ({
  app,
  phoneAt,
}) => {
  const screen = await phoneAt(await launchWithScreen(app), TELEVISION);
  const momentOn = (page) => page.locator('.cover', { hasText: 'Thank you for your gift' });
  await app.button('Deal').click();
  await expect(screen.getByLabel('Raised')).toContainText('£1,200');

  const [{ id: request, guest }] = await ask(app, 'guest-requests');
  const gift = { amount: 5000, chips: 0, tickets: 0, currency: 'GBP', way: 'card' };
  await send(app, { type: 'donate', request, guest: guest.id, ...gift });
  await expect(momentOn(screen)).toContainText(/£50.*£1,250/);
  await expect(momentOn(screen)).not.toContainText('Ben');
  await expect(app.projector.getByLabel('Raised')).toContainText('£1,250');
  expect(await momentOn(app.projector).count()).toBe(0);

  await screen.reload();
  await expect(screen.getByLabel('Raised')).toContainText('£1,250');
  expect(await momentOn(screen).count()).toBe(0);

  await app.boxButton(1, 'Stand').click();
  await expect(momentOn(app.projector)).toContainText(/£50.*£1,250/, { timeout: 20_000 });
  await expect(momentOn(app.projector)).toBeHidden({ timeout: 20_000 });
});

test('a browser and the projector follow the room’s language, and start in it @staff @languages', async ({
  app,
  phoneAt,
}) => {
  const screen = await phoneAt(await launchWithScreen(app), TELEVISION);
  await show(app, 'break');
  await screen.says('Back in a few minutes');

  await send(app, { type: 'change-settings', settings: { language: 'de' } });
  await screen.says('Gleich geht es weiter');
  await expect(app.projector.getByText('Gleich geht es weiter')).toBeVisible();
  await expect(screen.getByLabel('Gesammelt')).toContainText('1.200 £');
  await screen.reload();
  await screen.says('Gleich geht es weiter');
  await expect(screen).toHaveTitle('Bildschirm');

  await app.kill();
  await expect(screen.getByRole('img', { name: 'Keine Verbindung' })).toBeVisible();
  await app.launch();
  await expect(app.projector.getByText('Gleich geht es weiter')).toBeVisible();
});

test('in WebKit, a screen shows the total raised, with the logo @staff @webkit', async ({
  app,
}) => {
  test.skip(process.platform !== 'linux', 'The driver is Linux’s.');
  const address = await launchWithScreen(app);
  await show(app, 'raised');
  const screen = await openWebKit();
  try {
    await screen.goto(address);
    await expect.poll(screen.text).toContain('£1,200');
    await expect.poll(() => screen.evaluate('document.images[0]?.naturalWidth')).toBe(90);
  } finally {
    await screen.close();
  }
});

test('on an upright tablet, the small print is clear of the total raised @staff', async ({
  app,
  phoneAt,
}) => {
  const screen = await phoneAt(await launchWithScreen(app), { width: 768, height: 1024 });
  await show(app, 'leaderboard');
  await expect(screen.getByLabel('Raised')).toContainText('£1,200');
  for (const size of [
    { width: 768, height: 1024 },
    { width: 800, height: 1280 },
  ]) {
    await screen.setViewportSize(size);
    const total = await screen.getByLabel('Raised').boundingBox();
    const print = await screen.getByText('Chips have no cash value').boundingBox();
    expect(total.x + total.width).toBeLessThan(print.x);
  }
});
