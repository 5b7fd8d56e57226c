import { cpSync } from 'node:fs';
import { test } from '../support/fixtures.ts';
import { hospiceGala, runHospiceGala } from '../support/hospice-gala.ts';
import { shoot, shootProjector } from './shoot.ts';

const FOR_THE_ROOM = /^(raised|table|leaderboard|podium-\w+|closed|raffle-stage)$/;

test('a fundraiser’s corrections, raffle and morning after', async ({ app }) => {
  test.slow();
  await runHospiceGala(
    await app.hurry().prepare(hospiceGala).launch(),
    async (name) => {
      await shoot(app.dealer, `dealer-hospice-${name}`);
      if (FOR_THE_ROOM.test(name)) await shootProjector(app, `hospice-${name}`);
    },
    (folder) => cpSync(folder, 'test-results/screenshots/hospice', { recursive: true }),
  );
});
