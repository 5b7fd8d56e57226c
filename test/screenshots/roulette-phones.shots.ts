import { copyFileSync } from 'node:fs';
import { printTableSheet } from '../support/guest-requests.ts';
import { PHONE_SIZES, resizePhone } from '../support/phone-fit.ts';
import { hostPhones } from '../support/phone-host.ts';
import { test } from '../support/phones.ts';
import { rouletteTable, tourRoulette } from '../support/roulette-phones.ts';

async function shootPhone(phone, name) {
  for (const size of PHONE_SIZES) {
    await resizePhone(phone, size);
    await phone.screenshot({
      animations: 'disabled',
      path: `test-results/screenshots/phone-roulette-${name}-${size.name}.png`,
    });
  }
  await resizePhone(phone, PHONE_SIZES[0]);
}

test('a phone at roulette', async ({ app, phoneAt }) => {
  test.slow();
  const host = await hostPhones(app, rouletteTable({ spinSeconds: 60 }));
  const phone = await phoneAt(await host.cardOf('Ben Ng'));
  await tourRoulette(host, phone, shootPhone);
  copyFileSync(
    await printTableSheet(app, host),
    'test-results/screenshots/table-sheet-roulette.pdf',
  );

  await phone.tab('Play');
  await host.send('change-phones', { phones: { mode: 'points' } });
  await phone.says('Roulette scores no points.');
  await shootPhone(phone, 'watching');
});
