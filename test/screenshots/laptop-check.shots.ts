import { rmSync } from 'node:fs';
import {
  checkEnds,
  lineOf,
  offerCheck,
  test,
  WHOLE_CHECK,
  WITH_SPEAKERS,
} from '../support/checked-laptop.ts';
import { plugProjector, unplugProjector } from '../support/displays.ts';
import { expect } from '../support/fixtures.ts';
import { keepToLoopback } from '../support/network.ts';
import { phoneSocket } from '../support/phone-socket.ts';
import { SEVEN } from '../support/scenes.ts';
import { shoot, shootWhen } from './shoot.ts';

test.afterEach(plugProjector);

test('checking the laptop', async ({ app, stick }) => {
  test.setTimeout(480_000);
  await keepToLoopback(app.folder);
  const { dealer } = await app
    .prepare((casino) => casino.open({ title: 'The Winter Ball', guests: SEVEN }))
    .launch(WITH_SPEAKERS);
  await app.tab('Settings');
  await shootWhen(app, 'Check this laptop', 'check-button');
  await offerCheck(app);
  await dealer.getByRole('checkbox').click();
  await shootWhen(app, 'Start the check', 'check-offered');
  await app.button('Start the check').click();
  await expect(dealer.getByText('round 2 of 3')).toBeVisible(WHOLE_CHECK);
  await app.boxButton(3, 'Stand').or(lineOf(app, 'Exports')).waitFor();
  await shoot(dealer, 'dealer-check-dealing');
  await expect(lineOf(app, 'Exports')).toContainText('Checking', WHOLE_CHECK);
  await shoot(dealer, 'dealer-check-running');
  const address = dealer.getByLabel('Phones’ address');
  await expect(address).toContainText('http', WHOLE_CHECK);
  await shoot(dealer, 'dealer-check-phone');
  const phone = phoneSocket(await address.innerText(), { localAddress: '127.0.0.2' });
  await checkEnds(app);
  phone.close();
  await shoot(dealer, 'dealer-check-done');

  rmSync(stick, { recursive: true });
  unplugProjector();
  await app.send({ type: 'projector', order: { kind: 'mute', on: true } });
  await app.button('Check again').click();
  await dealer.getByRole('checkbox').click();
  await app.button('Start the check').click();
  await expect(app.button('Stop')).toBeVisible();
  await checkEnds(app);
  await shoot(dealer, 'dealer-check-faults');
  await shoot(dealer, 'dealer-check-faults', [1920, 1080]);
});
