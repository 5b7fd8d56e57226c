import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { NETWORK_FILE } from '../../electron/app/laptop-settings.ts';
import { expect } from '../support/fixtures.ts';
import { keepToLoopback, listensOn } from '../support/network.ts';
import { test } from '../support/phones.ts';
import { openWebKit } from '../support/webkit.ts';

const BET_IS_ON = /behind \W?Ada\W? is on|is in, behind \W?Ada/;

/** Ada has 19 against the dealer's 18. */
const forChips = (casino) =>
  casino
    .open({ guests: ['Ada'], cards: 'TS 9H 9D 9C' })
    .send('change-phones', { phones: { mode: 'chips' } })
    .bet(100);

async function launchForChips(app) {
  await keepToLoopback(app.folder);
  await app.hurry().prepare(forChips).launch();
  const { phonePort } = JSON.parse(readFileSync(join(app.folder, NETWORK_FILE), 'utf8'));
  await expect.poll(() => listensOn(phonePort)).toBe(true);
  return `http://127.0.0.1:${phonePort}/`;
}

test('in WebKit, a guest joins by name and bets, and is the same guest after a reload @webkit', async ({
  app,
}) => {
  test.skip(process.platform !== 'linux', 'The driver is Linux’s.');
  const address = await launchForChips(app);
  const phone = await openWebKit();
  try {
    await phone.goto(address);
    await phone.type('Your name', 'Jo');
    await phone.press('Join in');
    await phone.press('1');
    await phone.press('Bet ');
    await expect.poll(phone.text).toMatch(BET_IS_ON);
    await phone.reload();
    await expect.poll(phone.text).toMatch(BET_IS_ON);
  } finally {
    await phone.close();
  }
});

test('in an old browser, where WebSockets do not pass, a guest joins and bets all the same @phones', async ({
  app,
  phoneAt,
}) => {
  const address = await launchForChips(app);
  const phone = await phoneAt('about:blank');
  await phone.addInitScript(
    () => delete Uint8Array.fromBase64 && delete Uint8Array.prototype.toBase64,
  );
  const blocked = [];
  await phone.routeWebSocket(/./, (socket) => blocked.push(socket.close()));
  await phone.goto(address);
  await phone.getByPlaceholder('Your name').fill('Jo');
  await phone.button('Join in').click();
  await phone.box(1).click();
  await phone.button('Bet ').first().click();
  await expect(phone.getByText(BET_IS_ON)).toBeVisible();
  expect(blocked).not.toEqual([]);
});
