// The scenes that the legibility tests do not reach, and a browser's screen, in every language.
import { screenAddress } from '../support/browser-screen.ts';
import { expectNone, inOtherLanguages, test } from '../support/every-language.ts';
import { expect } from '../support/fixtures.ts';
import { wellSupported } from '../support/fundraiser.ts';
import { holdStill } from '../support/legibility.ts';
import { keepToLoopback } from '../support/network.ts';
import { party } from '../support/party.ts';
import { hostPhones } from '../support/phone-host.ts';
import { ROOM_SCENES } from '../support/room-scenes.ts';
import { ROULETTE_SCENES } from '../support/roulette-scenes.ts';
import { SCENES } from '../support/scenes.ts';
import { spills } from '../support/spills.ts';

const NARROWEST = { width: 1024, height: 768 };

/** Waits for `sign`, and checks the scene that shows it. */
async function expectToHold(app, sign, page = app.projector) {
  await page.setViewportSize(NARROWEST);
  await expect(page.locator('main')).toContainText(sign, { timeout: 30_000 });
  await holdStill(page);
  const check = (language) =>
    expectNone(() => page.evaluate(spills, '[dir=auto]'), `${sign}, ${language}`);
  await check('en-GB');
  await inOtherLanguages(app, page, check);
}

const show = (host, scene) => host.send('change-show', { show: { scene } });

test.describe('@legibility in every language', () => {
  test('the scenes between play and the prizes hold their words', async ({ app }) => {
    const host = await hostPhones(app, (casino) =>
      wellSupported(party(casino, { rounds: 8 }))
        .change({ turnHands: 5 })
        .send('change-phones', { phones: { wifi: { network: 'Gala', password: 'seven' } } }),
    );
    app.typed.add(new URL(host.address).host);
    await show(host, 'phones');
    await expectToHold(app, 'Join the Wi-Fi');
    await show(host, 'break');
    await expectToHold(app, 'Back in a few minutes');
    await show(host, 'raised');
    await host.send('change-cause', { cause: { opening: 520_000 } });
    await expectToHold(app, 'The goal is reached');
    await host.send('go-to-stage', { stage: 'count' });
    await expectToHold(app, 'Bring your chips');
    await host.send('go-to-stage', { stage: 'prizes' });
    await expectToHold(app, 'The prize-giving');
    await host.send('open-podium', { of: 'teams' });
    await host.send('reveal-place', { of: 'teams', place: 3 });
    await expectToHold(app, 'Third');
    await host.send('give-award', { kind: 'biggest-win' });
    await expectToHold(app, 'in one round');
  });

  test('a change-over is called', async ({ app }) => {
    await app.prepare(SCENES['change-over']).launch();
    await app.button('Change over').click();
    await expectToHold(app, 'Kwame');
  });

  test('a correction and the test card hold their words', async ({ app }) => {
    await app.prepare(SCENES.playing).launch();
    await app.button('Undo').click();
    await expectToHold(app, 'Dealer’s correction');
    await app.tab('Projector');
    await app.button('Test card').click();
    await expectToHold(app, 'All four corners');
  });

  for (const [game, scene] of Object.entries({
    'the boxes': SCENES.results,
    'a room round': ROOM_SCENES['room-results'],
    roulette: ROULETTE_SCENES['roulette-results'],
  }))
    test(`a replay of ${game} holds its words`, async ({ app }) => {
      await keepToLoopback(app.folder);
      await app.prepare(scene).launch();
      await app.tab('History');
      await app.button('Show the room').click();
      await expectToHold(app, /again/);
    });

  test('a browser’s screen holds its words, and those of a gift', async ({ app, phoneAt }) => {
    const screen = await phoneAt(
      await screenAddress(app, (casino) =>
        wellSupported(party(casino, { rounds: 4 }))
          .send('start-countdown', { minutes: 30 })
          .serve(casino.standings[0].name, 'ask-cashier', { wish: 'gift', amount: 5000 }),
      ),
    );
    await expectToHold(app, 'Leaderboard', screen);
    const [{ id: request, guest }] = await app.dealer.evaluate(
      async () => (await window.dealer.send({ type: 'guest-requests' })).value,
    );
    const gift = { amount: 5000, chips: 0, tickets: 0, currency: 'GBP', way: 'card' };
    await app.send({ type: 'donate', request, guest: guest.id, ...gift });
    await expectToHold(app, 'Thank you', screen);
  });
});
