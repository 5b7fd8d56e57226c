// A guest's dealings with the cashier, for whom the host's laptop stands. `look` is given each screen on the way.
import { expect } from './fixtures.ts';
import { raising } from './fundraiser.ts';
import { hostPhones } from './phone-host.ts';

async function benAtAFundraiser(app, phoneAt) {
  const host = await hostPhones(app, (casino) =>
    raising(casino.open({ guests: ['Ada'], realCards: true, maxBet: 1000 }))
      .send('import-guests', { guests: [{ name: 'Ben Ng', team: 'Table 4' }] })
      .bet(100),
  );
  const phone = await phoneAt(await host.cardOf('Ben Ng'));
  await expect(phone.chips).toHaveText('1,000');
  const requests = () => host.ask('guest-requests');
  async function settle() {
    const [{ id, guest, amount, chips, tickets }] = await requests();
    await host.send('donate', {
      request: id,
      guest: guest.id,
      amount,
      chips,
      tickets,
      currency: 'GBP',
      way: 'card',
    });
  }
  return { host, phone, requests, settle, sheet: phone.getByRole('dialog') };
}

export async function askForChips(app, phoneAt, look) {
  const { host, phone, requests, settle, sheet } = await benAtAFundraiser(app, phoneAt);
  await host.send('adjust', {
    guest: await host.idOf('Ben Ng'),
    way: 'take',
    amount: 900,
    reason: 'Miscounted',
  });
  await phone.box(1).click();
  await phone.chip(100).click();
  await phone.says('100 behind Ada is on.');
  await expect(phone.button('Get more chips')).toBeHidden();
  await host.send('deal');
  await host.key('TS 9H 7D');
  await host.send('stand');
  await host.key('TC');
  await expect(phone.part('The result')).toContainText('Get more chips');
  await look(phone, 'result');

  await host.send('deal');
  await host.key('TS 9H 7D');
  await expect(phone.part('The hand in play')).toContainText('Get more chips');
  await expect(phone.button('Stand')).toBeVisible();
  await look(phone, 'watching');
  await host.send('stand');
  await host.key('TC');
  await expect(phone.part('Back a box')).toContainText('Get more chips');
  await look(phone, 'betting');
  const scripts = () =>
    phone.evaluate(() =>
      performance
        .getEntriesByType('resource')
        .map(({ name }) => name)
        .join(),
    );
  expect(await scripts()).not.toContain('Cashier');

  await phone.button('Get more chips').click();
  await expect(sheet).toContainText('takes no payment');
  expect(await scripts()).toContain('Cashier');
  await look(phone, 'packages', true);
  await phone.button('£10').click();
  await phone.button('Cancel my request').click();
  await phone.button('£20').dblclick();
  await expect(sheet).toContainText('You asked for the £20 package: 2,000 chips and 2 tickets.');
  await look(phone, 'asked', true);
  expect(await requests()).toMatchObject([{ amount: 2000, guest: { team: 'Table 4' } }]);

  await phone.reload();
  await expect(phone.button('You have asked')).toBeVisible();
  await host.send('take-request', { request: (await requests())[0].id, taken: true });
  await expect(phone.band).toHaveText('The host is on the way.');
  await look(phone, 'coming');
  await phone.button('Cashier on the way').click();
  await expect(sheet).toContainText('The host is on the way.');
  await settle();
  await expect(phone.band).toHaveText('Your 2,000 chips have arrived. Thank you.');
  await expect(phone.chips).toHaveText('2,000');
  await expect(sheet).toBeHidden();
  await look(phone, 'arrived');
}

export async function pledgeAGift(app, phoneAt, look) {
  const { host, phone, requests, settle, sheet } = await benAtAFundraiser(app, phoneAt);
  const plate = phone.part('Give tonight');
  async function pledge(text) {
    await sheet.getByLabel('Amount in GBP').fill(text);
    await sheet.getByRole('button', { name: 'Pledge', exact: true }).click();
  }
  await phone.tab('You');
  await expect(plate).toContainText('£50');
  await look(phone, 'you', true);
  await phone.button('Pledge a gift').click();
  await pledge('a tenner');
  await expect(sheet).toContainText('That is not an amount.');
  await look(phone, 'gift', true);
  await pledge('1250');
  await expect(sheet).toContainText('£1,250 is very generous.');
  await look(phone, 'surprising', true);
  expect(await requests()).toEqual([]);
  await phone.button('Pledge £1,250').click();
  await expect(sheet).toContainText('You have pledged £1,250.');

  await host.send('drop-request', { request: (await requests())[0].id });
  await expect(sheet).toContainText('The cashier has cancelled your pledge.');
  await pledge('£12,50');
  await expect(sheet).toContainText('You have pledged £12.50.');
  await settle();
  await expect(plate).toContainText(/Thank you for your gift.\s*£12.50 is recorded./);
  await look(phone, 'thanked', true);
}

/** Gives the file's path. */
export async function printTableSheet(app, host) {
  const path = await app.saveAs('sheet.pdf');
  const evening = await app.dealer.evaluate(
    () =>
      new Promise((resolve) => window.dealer.watch((view) => resolve(JSON.parse(view).evening.id))),
  );
  // The address reaches the rest of the app within a second of the server's start.
  await expect(() => host.send('export', { evening, what: 'table-sheet' })).toPass({
    timeout: 60_000,
  });
  return path;
}
