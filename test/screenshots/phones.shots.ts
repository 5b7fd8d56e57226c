import { copyFileSync } from 'node:fs';
import { expect } from '../support/fixtures.ts';
import { wellSupported } from '../support/fundraiser.ts';
import { askForChips, pledgeAGift, printTableSheet } from '../support/guest-requests.ts';
import { keepToLoopback } from '../support/network.ts';
import { party } from '../support/party.ts';
import { PHONE_SIZES, resizePhone } from '../support/phone-fit.ts';
import { hostPhones } from '../support/phone-host.ts';
import { tourThePhone } from '../support/phone-tour.ts';
import { codeAtTheDoor, launchWithPhones, test } from '../support/phones.ts';
import { shoot, shootProjector, shootWhen } from './shoot.ts';

async function shootPhone(phone, name) {
  for (const size of PHONE_SIZES) {
    await resizePhone(phone, size);
    await phone.screenshot({
      animations: 'disabled',
      path: `test-results/screenshots/phone-${name}-${size.name}.png`,
    });
  }
  await resizePhone(phone, PHONE_SIZES[0]);
}

test('a phone that plays for chips', async ({ app, phoneAt }) => {
  test.slow();
  await tourThePhone(app, phoneAt, shootPhone);
});

const shootCashier = (phone, name) => shootPhone(phone, `cashier-${name}`);

test('a guest asks the cashier', ({ app, phoneAt }) => askForChips(app, phoneAt, shootCashier));

test('a guest pledges to the cashier', ({ app, phoneAt }) =>
  pledgeAGift(app, phoneAt, shootCashier));

for (const mode of ['chips', 'points'])
  test(`the tables’ sheet, for ${mode}`, async ({ app }) => {
    const host = await hostPhones(
      app,
      (casino) => (mode === 'chips' ? wellSupported(party(casino)) : party(casino)),
      mode,
    );
    await host.send('change-phones', {
      phones: { wifi: { network: 'Casino Night', password: 'lucky-seven' } },
    });
    copyFileSync(
      await printTableSheet(app, host),
      `test-results/screenshots/table-sheet-${mode}.pdf`,
    );
  });

test('guests’ phones', async ({ app, phoneAt }) => {
  const address = await launchWithPhones(app, (casino) =>
    wellSupported(party(casino, { rounds: 4 })).change({ turnHands: 5 }),
  );
  await app.dealer.getByLabel('The Wi-Fi’s name').fill('Casino Night');
  await app.dealer.keyboard.press('Tab');
  await app.dealer.getByLabel('Its password').fill('lucky-seven');
  await app.button('Show the room').click();
  await expect(app.projector.getByText('lucky-seven')).toBeVisible();
  await shootProjector(app, 'join');

  const typed = await phoneAt(address);
  await typed.giveName('Auntie Jo');
  await shootWhen(app, 'Auntie Jo', 'phones');
  const guest = await phoneAt(`${address}#${await codeAtTheDoor(app, '30')}`);
  await shoot(app.dealer, 'dealer-private-code');
  await app.button('Done').click();
  await shoot(app.dealer, 'dealer-door-with-phones');
  await app.show('Table');
  await app.tab('Table');
  await app.send({ type: 'same-bets' });
  for (const [at, phone] of [guest, typed].entries()) await phone.box(2 + at).click();
  await shootPhone(guest, 'points-backing');
  await shootProjector(app, 'play-along');

  await app.key('Enter');
  const closeInsurance = app.dealer.locator('[name=close-insurance]');
  await expect(app.dealer.locator('[name=stand]:enabled').or(closeInsurance)).toBeVisible();
  if (await closeInsurance.isVisible()) await closeInsurance.click();
  await guest.button('Hit').click();
  await expect(app.projector.getByText('% say')).toBeVisible();
  await shootProjector(app, 'vote');
  await expect(async () => {
    await app.key('s');
    await app.confirmAnyStand();
    await expect(app.dealer.locator('[name=deal]')).toBeEnabled({ timeout: 300 });
  }).toPass({ intervals: [100] });
  await expect(guest.part('The result')).toBeVisible();
  await shootPhone(guest, 'points-result');
  await app.tab('Guests');
  copyFileSync(
    await app.save('Print cards', 'cards.pdf'),
    'test-results/screenshots/cards-with-codes.pdf',
  );
});

test('a rehearsal', async ({ app }) => {
  await keepToLoopback(app.folder);
  await app.launch();
  await shootWhen(app, 'Show me an evening', 'first-screen');
  await app.button('Show me an evening').click();
  await expect(app.projector.getByText('% say')).toBeVisible({ timeout: 90_000 });
  await shoot(app.dealer, 'dealer-rehearsal');
  await shootProjector(app, 'rehearsal');
});
