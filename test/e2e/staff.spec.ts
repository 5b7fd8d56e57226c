import { expect } from '../support/fixtures.ts';
import { expectToFit } from '../support/phone-fit.ts';
import { test } from '../support/phones.ts';
import { join, mark, switchOn, takeOver } from '../support/room.ts';
import { faultyWiFi, hostStaff } from '../support/staff-phones.ts';
import { openWebKit } from '../support/webkit.ts';

test('the door checks in with three letters and a tap, adds guests and confirms a typed name @staff', async ({
  app,
  phoneAt,
}) => {
  const host = await hostStaff(app, phoneAt);
  const door = await host.hire('door');
  expect(door.url()).toBe(`${host.address}staff`);
  await door.field.fill('oka');
  await door.button('Check Ada in').click();
  await expect(door.lastEntry).toContainText(/Recorded\s*Ada Okafor checked in/);
  await expect(door.field).toBeEmpty();
  await expect(door.field).toBeFocused();
  await expect(door.locator('body')).not.toContainText(/chips|£/);

  await door.button('Add a \\+1').click();
  await door.getByLabel('Their name').fill('<b>Jo</b>');
  await door.press('Add and check in');
  await expect(door.part('With them')).toContainText('Ada Okafor');
  await expect(door.header).toContainText('of 5 here');
  await door.button('Take back').click();
  await expect(door.header).toContainText('of 4 here');

  await (await phoneAt(host.address)).giveName('Tommy');
  await door.button('Tommy').click();
  await door.button('They are on the list').click();
  await door.sheet.getByLabel('Find a guest').fill('hale');
  await door.press('Tom Hale');
  await door.press('This is Tom Hale');
  await expect(door.lastEntry).toContainText(/Recorded\s*Tommy confirmed as Tom Hale/);
  await expectToFit(door, { mayScroll: true });
  await door.button('Their code').click();
  await expect(door.getByLabel('Private code')).toHaveText(/^\w{4}-\w{4}-\w{4}$/);
});

test('a cashier serves a request, takes it back, counts the box and signs off @staff', async ({
  app,
  phoneAt,
}) => {
  const host = await hostStaff(app, phoneAt);
  const cashier = await host.hire('desk');
  const guest = await phoneAt(await host.cardOf('Tom Hale'));
  await guest.tab('You');
  await guest.getByRole('button', { name: '£20' }).click();
  await cashier.says('2,500 chips · Table 6');
  await cashier.button('Take it').click();
  await cashier.button('Record').click();
  await cashier.press('Card');
  await expect(guest.chips).toHaveText('3,500');
  await cashier.button('Take back').click();
  await expect(guest.chips).toHaveText('1,000');

  await cashier.field.fill('Ada');
  await expect(cashier.chosen).toContainText('Ada');
  await expectToFit(cashier, { mayScroll: true });
  await cashier.button('Other').click();
  await cashier.getByLabel('Amount').fill('12,50');
  await cashier.sheet.getByRole('button', { name: 'Cash' }).dblclick();
  await expect(cashier.lastEntry).toContainText(
    /Recorded\s*Ada Okafor gave £12.50 in cash, for 1,250 chips/,
  );
  await cashier.tab('Cash box');
  await cashier.getByLabel('The cash that you count').fill('12');
  await cashier.button('Record the count').click();
  await expect(cashier.part('Your cash box')).toContainText('£0.50 short');

  const evening = await cashier.evaluate(() => localStorage['other-laptops'].split(' ')[0]);
  await host.send('close-session');
  await cashier.says('This phone has signed off.');
  await expect(cashier.part('Your cash box')).toContainText(/Cash\s*£12.50/);
  await host.send('reopen-session', { evening });
  await expect(cashier.field).toBeVisible();
});

test('a cashier lets a party in, names its +1, and is asked about a second final count @staff', async ({
  app,
  phoneAt,
}) => {
  const host = await hostStaff(app, phoneAt);
  const party = ['Mei Lin', 'Guest of Mei Lin'].map((name) => ({ name, team: null, party: 0 }));
  await host.send('import-guests', { guests: party });
  const cashier = await host.hire('desk');
  await cashier.field.fill('mei');
  await cashier.button('Check both in').click();
  await expect(cashier.header).toContainText(/2\s*of 6 here/);
  await cashier.part('With them').getByRole('button').click();
  await cashier.button('Give their name').click();
  await cashier.getByLabel('Their name').fill('Wen Zhao');
  await cashier.press('Name them');
  await expect(cashier.chosen).toContainText('Wen Zhao');

  for (const count of ['200', '250']) {
    await cashier.button('Chips…').click();
    await cashier.getByLabel('How many chips?').fill(count);
    await cashier.press('Final count');
  }
  await cashier.says('in place of the 200 counted before');
  await cashier.press('Enter the count');
  await expect(cashier.chosen).toContainText('1,250 chips');

  await (await phoneAt(host.address)).giveName('Auntie Jo');
  await cashier.button('Auntie Jo').click();
  await cashier.button('Confirm as a walk-in').click();
  await expect(cashier.chosen).toContainText(/Auntie Jo.*· here/);
});

test('two cashiers pass a gift between them, and its moment is on the projector @staff', async ({
  app,
  phoneAt,
}) => {
  const host = await hostStaff(app, phoneAt);
  const [first, second] = [await host.hire('desk'), await host.hire('desk')];
  const guest = await phoneAt(await host.cardOf('Tom Hale'));
  await guest.tab('You');
  await guest.button('Pledge a gift').click();
  await guest.getByRole('dialog').getByRole('textbox').fill('40');
  await guest.getByRole('dialog').getByRole('button', { name: 'Pledge', exact: true }).click();
  for (const cashier of [first, second]) await cashier.tab('Requests');
  await first.button('Take it').click();
  await second.says('has it');
  await first.button('Let it go').click();
  await second.button('Take it').click();
  await second.button('Record').click();
  await second.press('Card');
  await expect(app.projector.getByText('Thank you for your gift')).toBeVisible();
  await first.says('Nobody is waiting');
  expect(await host.donations()).toMatchObject([{ amount: 4000, chips: 0, way: 'card' }]);

  await guest.getByRole('button', { name: '£10' }).click();
  await first.button('Take it').click();
  await first.button('Drop it').click();
  await first.button('Yes, drop it').click();
  await second.says('Nobody is waiting');
  await first.tab('Guests');
  await first.field.fill('hale');
  await first.button('Chips…').click();
  await first.getByLabel('How many chips?').fill('500');
  await first.press('Top up');
  await expect(guest.chips).toHaveText('1,500');
});

test('a croupier scans a card without becoming its guest, until the key is ended @staff', async ({
  app,
  phoneAt,
}) => {
  const host = await hostStaff(app, phoneAt);
  const croupier = await host.hire('croupier');
  const card = await host.cardOf('Ben Okafor');
  await croupier.goto(card);
  await expect(croupier.chosen).toContainText(/Ben Okafor.*not here yet/);
  expect(croupier.url()).toBe(`${host.address}staff`);
  await croupier.button('Chips out').click();
  await croupier.getByLabel('How many chips?').fill('300');
  await croupier.press('Chips out');
  await expect(croupier.chosen).toContainText(/700 chips.*300 out/);
  await croupier.button('Chips in').click();
  await croupier.getByLabel('How many chips?').fill('30000');
  await croupier.press('Chips in');
  await croupier.says('They have only 300 out.');

  await host.send('end-key', { device: (await host.ask('staff')).devices[0].id });
  await croupier.says('This phone’s job has ended');
  await croupier.goto(card);
  await expect(croupier.chips).toHaveText('700');
});

test('a typed code works once, and a screen’s needs no name @staff', async ({ app, phoneAt }) => {
  const host = await hostStaff(app, phoneAt);
  const code = await host.invite('screen');
  const television = await phoneAt(`${host.address}staff`);
  await television.getByLabel('The host’s code').fill(code.toLowerCase());
  await television.button('Next').click();
  await television.waitForURL(/\/screen/);
  await (await phoneAt(`${host.address}staff#join=${code}`)).says('That code has been used');
});

test('after a lost answer or a lost entry, the page finds out before it takes any more @staff', async ({
  app,
  phoneAt,
}) => {
  const [host, wiFi] = [await hostStaff(app, phoneAt), faultyWiFi()];
  const cashier = await host.hire('desk', wiFi.fit);
  async function sellLosing(way) {
    await cashier.field.fill('Cy');
    await cashier.button('£10').click();
    await wiFi.lose(way);
    await cashier.press('Cash');
    await cashier.says('Finding out whether this was recorded');
    await cashier.says('Cut off. Take nothing.');
    await expect(cashier.button('£10')).toBeDisabled();
  }
  await sellLosing('down');
  await cashier.reload();
  await wiFi.mend();
  await expect(cashier.lastEntry).toContainText(/Recorded\s*Cy gave £10/);

  await sellLosing('up');
  await wiFi.mend();
  await cashier.says('Not recorded');
  expect(await host.donations()).toHaveLength(1);
  await cashier.button('Try again').click();
  await expect(cashier.chosen).toContainText('3,000 chips');
  expect(await host.donations()).toHaveLength(2);
});

test('a browser that keeps nothing is still at work after a reload, and asks whose card it has scanned @staff', async ({
  app,
  phoneAt,
}) => {
  const host = await hostStaff(app, phoneAt);
  const door = await host.hire('door', (phone) =>
    phone.addInitScript(() =>
      Object.defineProperty(window, 'localStorage', {
        get() {
          throw new Error('Blocked');
        },
      }),
    ),
  );
  await door.reload();
  await door.says('This browser keeps nothing');
  await expect(door.header).toContainText('Sam');

  await door.goto(await host.cardOf('Tom Hale'));
  await door.says('Is this your card?');
  await expectToFit(door);
  await door.goBack();
  await expect(door.header).toContainText(/0\s*of 4 here/);

  await door.goForward();
  await door.button('This is my card').click();
  await expect(door.chips).toHaveText('1,000');
  await door.reload();
  await expect(door.chips).toHaveText('1,000');
});

test('with guests’ phones off, a card opens its guest on the staff page @staff', async ({
  app,
  phoneAt,
}) => {
  const host = await hostStaff(app, phoneAt);
  const [door, card] = [await host.hire('door'), await host.cardOf('Tom Hale')];
  await host.send('change-phones', { phones: { mode: 'off' } });
  await door.goto(card);
  await expect(door.chosen).toContainText('Tom Hale');
  await door.reload();
  await door.says('point the phone’s camera at their card');
});

test('a cashier follows a take-over, and the last donation counts once @staff @live @take-over', async ({
  app: hub,
  another,
  phoneAt,
}) => {
  const [desk, host] = await Promise.all([another(), hostStaff(hub, phoneAt)]);
  await switchOn(hub, 'More laptops');
  hub.address = await hub.dealer.getByLabel('Address').filter({ hasText: ':' }).innerText();
  await join(desk, hub, 'Cashier');
  const cashier = await host.hire('desk');
  await cashier.sell('Cy', '£20');
  await expect(cashier.lastEntry).toContainText(/Recorded\s*Cy gave £20/);
  await hub.kill();

  await expect(mark(desk)).toContainText('Cut off');
  await desk.tab('Laptops');
  await takeOver(desk);
  await cashier.waitForURL((url) => url.origin !== new URL(host.address).origin);
  await cashier.sell('Cy', '£10');
  await expect(cashier.lastEntry).toContainText(/Recorded\s*Cy gave £10/);
  await expect(cashier.chosen).toContainText('4,500 chips');
  await cashier.tab('Cash box');
  await expect(cashier.part('Your cash box')).toContainText(/Cash\s*£30/);
});

test('in WebKit, a cashier joins and records a donation @staff @webkit', async ({ app }) => {
  test.skip(process.platform !== 'linux', 'The driver is Linux’s.');
  const host = await hostStaff(app);
  const phone = await openWebKit();
  try {
    await phone.goto(await host.invitation('desk'));
    await phone.type('Your first name', 'Sam');
    await phone.press('Start work');
    await phone.type('Find a guest', 'oka');
    await phone.press('£20');
    await phone.press('Card');
    await expect.poll(phone.text).toMatch(/Recorded\s*Ada Okafor gave £20 by card/);
  } finally {
    await phone.close();
  }
});
