import { expect } from './fixtures.ts';
import { keepToLoopback } from './network.ts';
import { staffSocket } from './staff-socket.ts';

/** Launches the app on a scene, and gives the address that the staff's page sends a screen on to. */
export async function screenAddress(app, scene) {
  await keepToLoopback(app.folder);
  await app.prepare(scene).launch();
  expect(await app.send({ type: 'invite-staff', job: 'screen' })).toMatchObject({ ok: true });
  const staff = () =>
    app.dealer.evaluate(async () => (await window.dealer.send({ type: 'staff' })).value);
  await expect.poll(async () => (await staff()).address).toBeTruthy();
  const { address, invitation } = await staff();
  const device = staffSocket(address);
  await device.join(invitation.code);
  device.close();
  return `${address}screen#key=${device.key}`;
}
