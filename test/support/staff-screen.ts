// The host's Staff screen, with a device that has no page.
import { expect } from './fixtures.ts';
import { staffSocket } from './staff-socket.ts';

/** From the Staff screen. The device types the address and the code, as a television would. */
export async function hire(app, job, name) {
  await app.dealer
    .getByRole('main')
    .getByRole('button', { name: new RegExp(`^${job} `) })
    .click();
  const address = await app.dialog.getByLabel('Staff’s address').innerText();
  const device = staffSocket(new URL(`http://${address}`).origin);
  const code = await app.dialog.getByLabel('Code', { exact: true }).innerText();
  expect(await device.join(code, name)).toMatchObject({ ok: true });
  await expect(app.dialog).toBeHidden();
  return device;
}
