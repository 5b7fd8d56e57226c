import { POCKETS } from '../../electron/contract/roulette/rules.ts';
import { expect, test } from '../support/fixtures.ts';
import { keepToLoopback } from '../support/network.ts';
import { stake } from '../support/room-scenes.ts';
import { ROULETTE_SCENES } from '../support/roulette-scenes.ts';
import { spinTo } from '../support/roulette.ts';

async function spinningTo(app, pocket) {
  let turn;
  await app
    .prepare((casino) => {
      turn = spinTo(ROULETTE_SCENES['roulette-betting'](casino), pocket).stored.table.turn;
    })
    .launch();
  await expect(app.projector.getByLabel('Announcement')).toContainText('No more bets');
  return turn;
}

const ballsAnimations = ({ projector }) =>
  projector.locator('.ball').evaluate((ball) => ball.getAnimations().length);

/** Runs in the page. Gives how many pockets clockwise of the top the ball is drawn. */
function pocketsFromTheTop(pockets) {
  const [ball, wheel] = ['.ball', '.wheel'].map((selector) => {
    const { x, y, width, height } = document.querySelector(selector).getBoundingClientRect();
    return { x: x + width / 2, y: y + height / 2 };
  });
  return Math.round((Math.atan2(ball.x - wheel.x, wheel.y - ball.y) * pockets) / (2 * Math.PI));
}

test.describe('@roulette on the projector', () => {
  test('the number is shown only once the ball lies in its pocket', async ({ app }) => {
    await spinningTo(app, '17');
    const { projector } = app;
    expect(await ballsAnimations(app)).toBe(1);
    await expect(projector.locator('.lit, .result, .best-wins, .settled')).toHaveCount(0);
    await expect(projector.getByLabel('Last numbers')).not.toContainText('17');

    await expect(projector.getByLabel('The winning number')).toContainText('17', {
      timeout: 20_000,
    });
    const pockets = POCKETS['single-zero'];
    expect(pockets.at(await projector.evaluate(pocketsFromTheTop, pockets.length))).toBe('17');
    await expect(projector.locator('.lit')).toHaveCount(6);
    await expect(projector.getByLabel('Best of this spin')).toContainText('Callum+875on 17');
  });

  test('with reduced motion nothing turns, and the ball is not seen until the results', async ({
    app,
  }) => {
    const { projector } = await app.prepare(ROULETTE_SCENES['roulette-betting']).launch();
    await projector.emulateMedia({ reducedMotion: 'reduce' });
    await app.send({ type: 'change-settings', settings: { spinSeconds: 3 } });
    await app.send({ type: 'deal-itself', on: true });
    await expect(projector.getByLabel('Announcement')).toContainText('No more bets', {
      timeout: 20_000,
    });
    expect(await ballsAnimations(app)).toBe(0);
    await expect(projector.locator('.ball')).toHaveCSS('opacity', '0');
    await expect(projector.getByLabel('The winning number')).toBeVisible({ timeout: 20_000 });
    await expect(projector.locator('.ball')).toHaveCSS('opacity', '1');
  });

  test('a void stops the wheel, and shows no number', async ({ app }) => {
    const turn = await spinningTo(app, '17');
    expect(await app.send({ type: 'void-round', turn })).toMatchObject({ ok: true });
    await expect(app.projector.getByLabel('Announcement')).toContainText('Spin void');
    expect(await ballsAnimations(app)).toBe(0);
    await expect(app.projector.locator('.ball')).toHaveCSS('opacity', '0');
  });

  test('the results give way to the chips that phones have put on the next spin', async ({
    app,
  }) => {
    await keepToLoopback(app.folder);
    const { projector } = await app
      .prepare((casino) =>
        stake(ROULETTE_SCENES['roulette-room-results'](casino), [
          { guest: casino.crowd[0], box: null, amount: 50, places: { red: 50 } },
        ]),
      )
      .launch();
    await expect(projector.getByLabel('Announcement')).toContainText('Place your bets', {
      timeout: 20_000,
    });
    await expect(projector.locator('[data-chips-on]')).toHaveText(['50']);
    await expect(projector.locator('.lit')).toHaveCount(0);
  });
});
