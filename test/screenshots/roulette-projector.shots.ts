import { expect, test } from '../support/fixtures.ts';
import { keepToLoopback } from '../support/network.ts';
import { ROULETTE_SCENES, roulettePayouts } from '../support/roulette-scenes.ts';
import { shootProjector } from './shoot.ts';

for (const [name, scene] of Object.entries(ROULETTE_SCENES)) {
  test(`${name} on the projector`, async ({ app }) => {
    await keepToLoopback(app.folder);
    const { projector } = await app.prepare(scene).launch();
    await expect(projector.getByLabel('The layout')).toBeVisible();
    if (name === 'roulette-room-betting')
      await expect(projector.getByText('Scan to')).toBeVisible();
    await shootProjector(app, name);
  });
}

test('roulette’s payouts on the projector', async ({ app }) => {
  const { projector } = await app.prepare(roulettePayouts).launch();
  await expect(projector.getByText('35 to 1')).toBeVisible({ timeout: 30_000 });
  await shootProjector(app, 'roulette-payouts');
});
