// Keyboards other than the American one.
import { execFileSync } from 'node:child_process';
import { hasTestDisplays, windowOf } from '../support/displays.ts';
import { expect, test } from '../support/fixtures.ts';

const CTRL = 2;

/** What each layout types on the keys printed 1, E, H and Z. */
const LAYOUTS = {
  French: { one: ['Digit1', '&'], e: ['KeyE', 'e'], h: ['KeyH', 'h'], z: ['KeyW', 'z'] },
  Russian: { one: ['Digit1', '1'], e: ['KeyE', 'у'], h: ['KeyH', 'р'], z: ['KeyZ', 'я'] },
  Greek: { one: ['Digit1', '1'], e: ['KeyE', 'ε'], h: ['KeyH', 'η'], z: ['KeyZ', 'ζ'] },
};

const adaSeated = (casino) => casino.open({ guests: ['Ada'], cards: '2S 9H 3D 4C' });

for (const [layout, { one, e, h, z }] of Object.entries(LAYOUTS)) {
  test(`a ${layout} keyboard picks a box, bets, hits and undoes @keyboard`, async ({ app }) => {
    const { dealer } = await app.prepare(adaSeated).launch();
    const keyboard = await dealer.context().newCDPSession(dealer);
    async function press([code, key], modifiers = 0) {
      await app.atRest();
      for (const type of ['rawKeyDown', 'keyUp'])
        await keyboard.send('Input.dispatchKeyEvent', { type, code, key, modifiers });
    }

    await press(one);
    await press(e);
    await expect(app.box(1)).toContainText('900 chips');
    await app.key('Enter');
    await expect(app.button('Undo')).toContainText('Round 1 dealt');
    await press(h);
    await expect(app.button('Undo')).toContainText('hit on 5');
    await press(z, CTRL);
    await expect(app.button('Undo')).toContainText('Round 1 dealt');
  });
}

test('a lone Alt leaves the keys with the table @keyboard', async ({ app }) => {
  test.skip(!hasTestDisplays, 'needs real key presses, which the menu bar hears too');
  await app.prepare((casino) => adaSeated(casino).bet(100)).launch();
  await expect.poll(() => windowOf(app, app.dealer)).toMatchObject({ focused: true });
  await app.atRest();
  // The menu bar hears of a key only once the page has passed it over.
  execFileSync('xdotool', ['key', 'Alt_L']);
  await app.dealer.evaluate(() => new Promise(requestAnimationFrame));
  await windowOf(app, app.dealer);
  execFileSync('xdotool', ['key', 'Return']);
  await expect(app.button('Undo')).toContainText('Round 1 dealt');
});
