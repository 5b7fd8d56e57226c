import { expect } from '../support/fixtures.ts';
import { PHONE_SIZES, resizePhone } from '../support/phone-fit.ts';
import { test } from '../support/phones.ts';
import { hostStaff } from '../support/staff-phones.ts';

async function shootStaff(phone, name) {
  for (const size of [...PHONE_SIZES.slice(1, 3), PHONE_SIZES[0]]) {
    await resizePhone(phone, size);
    await phone.screenshot({
      animations: 'disabled',
      path: `test-results/screenshots/staff-phone-${name}-${size.name}.png`,
    });
  }
}

test('a cashier’s phone', async ({ app, phoneAt }) => {
  const host = await hostStaff(app, phoneAt);
  const joining = await phoneAt(await host.invitation('door'));
  await joining.says('Welcome');
  await shootStaff(joining, 'joining');
  const cashier = await host.hire('desk');
  const guest = await phoneAt(await host.cardOf('Tom Hale'));
  await guest.tab('You');
  await guest.getByRole('button', { name: '£20' }).click();
  await cashier.field.fill('oka');
  await expect(cashier.button('Take it')).toBeEnabled();
  await shootStaff(cashier, 'search');
  await cashier.button('£20').click();
  await expect(cashier.button('Card')).toBeEnabled();
  await shootStaff(cashier, 'donation');
  await cashier.press('Cash');
  await expect(cashier.button('Take back')).toBeEnabled();
  await shootStaff(cashier, 'recorded');
  await cashier.button('Chips…').click();
  await expect(cashier.button('Top up')).toBeEnabled();
  await shootStaff(cashier, 'chips');
  await cashier.press('Close');
  await cashier.button('Take it').click();
  await cashier.tab('Requests');
  await expect(cashier.button('Drop it')).toBeEnabled();
  await shootStaff(cashier, 'requests');
  await cashier.tab('Cash box');
  await shootStaff(cashier, 'cash-box');
  await cashier.tab('Guests');
  await app.kill();
  await cashier.says('Cut off');
  await shootStaff(cashier, 'cut-off');
});
