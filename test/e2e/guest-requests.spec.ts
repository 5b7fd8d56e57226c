import { readFileSync } from 'node:fs';
import { extractText } from 'unpdf';
import { seriousViolations } from '../support/accessibility.ts';
import { expect } from '../support/fixtures.ts';
import { raising } from '../support/fundraiser.ts';
import { askForChips, pledgeAGift, printTableSheet } from '../support/guest-requests.ts';
import { expectToFit } from '../support/phone-fit.ts';
import { hostPhones } from '../support/phone-host.ts';
import { test } from '../support/phones.ts';
import { blackPng } from '../support/pictures.ts';

async function checkScreen(phone, _name, mayScroll) {
  await expectToFit(phone, { mayScroll });
  expect(await seriousViolations(phone)).toEqual([]);
}

test('a guest who is out of chips asks for a package, and it arrives @staff', ({ app, phoneAt }) =>
  askForChips(app, phoneAt, checkScreen));

test('a guest pledges a gift, and is asked once about a surprising one @staff', ({
  app,
  phoneAt,
}) => pledgeAGift(app, phoneAt, checkScreen));

test('the tables’ sheet is one page, however much it has to say @staff', async ({ app }) => {
  const host = await hostPhones(app, (casino) => {
    raising(
      casino.open({
        title: 'The Worshipful Company of Woolmen’s Midwinter Casino Night',
      }),
    );
    casino.send('add-logo', { of: 'event', png: blackPng(90, 60), backing: 'light' });
    for (const place of [3, 4, 5])
      casino.send('change-cause', { cause: { package: { place, changes: {} } } });
  });
  const wifi = { network: 'W'.repeat(32), password: 'W'.repeat(63) };
  await host.send('change-phones', { phones: { wifi } });
  const pdf = readFileSync(await printTableSheet(app, host));
  const { totalPages, text } = await extractText(new Uint8Array(pdf), { mergePages: true });
  expect(totalPages).toBe(1);
  for (const words of [
    wifi.network,
    new URL(host.address).host,
    'Back a box',
    '£400',
    'no cash value',
  ])
    expect(text.replace(/\s/g, '')).toContain(words.replace(/\s/g, ''));
});
