import { seriousViolations } from '../support/accessibility.ts';
import { expect } from '../support/fixtures.ts';
import { expectToFit } from '../support/phone-fit.ts';
import { hostPhones } from '../support/phone-host.ts';
import { tourThePhone } from '../support/phone-tour.ts';
import { test } from '../support/phones.ts';
import { join, mark, switchOn, takeOver } from '../support/room.ts';

/** Ada has a bet at box 1, Cy sits at box 2 without one, and Ben has yet to arrive. */
const table = (casino) =>
  casino
    .open({ guests: ['Ada', 'Cy'], realCards: true })
    .send('import-guests', { guests: [{ name: 'Ben Ng', team: null }] })
    .bet(100);

/** The only box in play stands on 19, against the dealer's 18. */
async function dealAWin(host) {
  await host.send('deal');
  await host.key('TS 9H 9D');
  await host.send('stand');
  await host.key('9C');
}

async function backAda(phone) {
  await phone.box(1).click();
  await phone.chip(100).click();
  await phone.says('100 behind Ada is on.');
}

async function sumOfStatement(phone) {
  const changes = await phone.part('Your chips tonight').locator('li > b').allInnerTexts();
  return changes.reduce(
    (sum, change) => sum + Number(change.replace('−', '-').replaceAll(',', '')),
    0,
  );
}

test('a guest joins by name, backs a box in three taps, and bets the same again in one @phone-chips @quick', async ({
  app,
  phoneAt,
}) => {
  const host = await hostPhones(app, table);
  const phone = await phoneAt(host.address);
  await phone.giveName('<b>Jo</b>');
  await expect(phone.header).toContainText('Guest 4');
  await expect(phone.box(2)).toBeDisabled();
  await expect(phone.box(2)).toContainText('Not playing');
  await backAda(phone);
  await phone.reload();
  await phone.says('100 behind Ada is on.');

  await dealAWin(host);
  await expect(phone.part('The result')).toContainText(/\+100\s*Ada’s 19 beats the dealer’s 18/);
  await expect(phone.chips).toHaveText('1,100');
  await phone.button('Same again: 100').click();
  await phone.says('100 behind Ada is on.');
  await phone.button('Take back').click();
  await phone.says('Tap a box, then a chip.');
  await expect(phone.chips).toHaveText('1,100');
});

test('a seated guest puts down her own bet, and her statement adds up however long it is @phone-chips', async ({
  app,
  phoneAt,
}) => {
  const host = await hostPhones(app, (casino) => {
    table(casino).play('clear-bets');
    for (let count = 0; count < 20; count++) casino.serve('Ada', 'top-up', { amount: 10 });
  });
  const phone = await phoneAt(await host.cardOf('Ada'));
  await expect(phone.getByText('Your box', { exact: true })).toHaveCount(1);
  await phone.chip(50).click();
  await phone.says('Your bet of 50 is on.');
  await dealAWin(host);
  await expect(phone.part('The result')).toContainText(/\+50\s*Your 19 beats the dealer’s 18/);

  await phone.tab('You');
  await expect(phone.part('Your chips tonight')).toContainText(/You have\s*1,250\s*Won in round 1/);
  await phone.says('From earlier');
  expect(await sumOfStatement(phone)).toBe(1250);
  await phone.button('Earlier').click();
  await phone.says('Starting chips');
  expect(await sumOfStatement(phone)).toBe(1250);
  await host.send('top-up', { guest: await host.idOf('Ada'), amount: 500 });
  await expect.poll(() => sumOfStatement(phone)).toBe(1750);

  await phone.tab('Rules');
  await expect(phone.getByRole('heading', { name: 'Playing by phone' })).toBeInViewport();
  await phone.tab('You');
  await expect(phone.part('Chips')).not.toBeInViewport();
});

test('a card’s code keeps what was played under a typed name, and the wrong guest can leave @phone-chips', async ({
  app,
  phoneAt,
}) => {
  const host = await hostPhones(app, table);
  // The card is made first, as it would be: a robot can type a new code before the phones' server has it.
  const code = await host.codeOf('Ben Ng');
  const phone = await phoneAt(host.address);
  await phone.giveName('Bne');
  await backAda(phone);
  await dealAWin(host);
  await expect(phone.chips).toHaveText('1,100');

  await phone.tab('You');
  await phone.button('Correct my name').click();
  await phone.getByPlaceholder('Your name').fill('Benny');
  await phone.button('Save my name').click();
  await expect(phone.header).toContainText('Benny');

  await phone.button('Enter my card’s code').click();
  await phone.getByLabel('The code on your card').fill('2222-2222-2222');
  await phone.button('Use this code').click();
  await phone.says('not one of tonight’s');
  await phone.getByLabel('The code on your card').fill(code.toLowerCase());
  await phone.button('Use this code').click();
  await expect(phone.header).toContainText('Ben Ng');
  await expect(phone.header).not.toContainText('Guest');
  await expect(phone.chips).toHaveText('1,100');

  await phone.tab('You');
  await phone.button('That is not me').click();
  await phone.button('Start again as myself').click();
  await expect(phone.part('Join the game')).toBeVisible();
  await phone.reload();
  await expect(phone.part('Join the game')).toBeVisible();
});

test('a guest is told why a stake came back, that they were removed, and when they have no chips @phone-chips', async ({
  app,
  phoneAt,
}) => {
  const host = await hostPhones(app, table);
  const phone = await phoneAt(host.address);
  await phone.giveName('Jo');
  await backAda(phone);
  await host.send('deal');
  await host.send('void-round');
  await phone.says('The round was called off.');
  await expect(phone.chips).toHaveText('1,000');

  const second = await phoneAt(host.address);
  await second.giveName('Max');

  await host.send('remove-name', { guest: await host.idOf('Max') });
  await second.says('The host has taken this name out.');
  await host.send('confirm-names', { guests: [await host.idOf('Max')] });
  await expect(second.chips).toHaveText('1,000');
  await host.send('chips-out', { guest: await host.idOf('Max'), amount: 1000 });
  await second.says('The cashier can help.');
  await expect(second.chip(25)).toBeDisabled();
});

test('a bet made while the laptop is away says that it is still trying, and then goes on @phone-chips', async ({
  app,
  phoneAt,
}) => {
  const host = await hostPhones(app, table);
  const phone = await phoneAt(await host.cardOf('Ben Ng'));
  await phone.box(1).click();
  await app.kill();
  await phone.chip(100).click();
  await expect(phone.box(1)).toContainText('Your stake');
  await phone.says('Still trying');
  await expect(phone.band).toContainText('Finding the table again');
  await expect(phone.chips).toHaveText('1,000');
  await app.launch();
  await phone.says('100 behind Ada is on.');
});

test('a stake that the phone showed as on outlasts a kill, before the deal and after it @phone-chips', async ({
  app,
  phoneAt,
}) => {
  const host = await hostPhones(app, table);
  const phone = await phoneAt(await host.cardOf('Ben Ng'));
  await backAda(phone);
  await app.kill();
  await app.launch();
  await host.send('deal');
  await host.key('TS 9H 9D');
  await app.kill();
  await app.launch();
  await host.send('stand');
  await host.key('9C');
  await expect(phone.part('The result')).toContainText('+100');
  await expect(phone.chips).toHaveText('1,100');
});

test('after a take-over a phone finds the new hub by itself, with its unplayed stake back @phone-chips @live @take-over', async ({
  app: hub,
  another,
  phoneAt,
}) => {
  const [desk, host] = await Promise.all([another(), hostPhones(hub, table)]);
  await switchOn(hub, 'More laptops');
  hub.address = await hub.dealer.getByLabel('Address').filter({ hasText: ':' }).innerText();
  await join(desk, hub, 'Cashier');
  const phone = await phoneAt(await host.cardOf('Ben Ng'));
  await backAda(phone);
  await host.send('deal');
  await expect(phone.chips).toHaveText('900');
  await hub.kill();

  await expect(mark(desk)).toContainText('Cut off');
  await desk.tab('Laptops');
  await takeOver(desk);
  await phone.waitForURL((url) => url.origin !== new URL(host.address).origin);
  await expect(phone.header).toContainText('Ben Ng');
  await expect(phone.chips).toHaveText('1,000');
});

test('a winner is told, and the page says goodnight and stops looking for the table @phone-chips', async ({
  app,
  phoneAt,
}) => {
  const host = await hostPhones(app, (casino) =>
    table(casino)
      .play('clear-bets')
      .serve('Ada', 'top-up', { amount: 500 })
      .plan({ guests: ['A hamper'] }),
  );
  const [ada, cy] = [
    await phoneAt(await host.cardOf('Ada')),
    await phoneAt(await host.cardOf('Cy')),
  ];
  await host.send('open-podium', { of: 'guests' });
  await ada.says('The prizes');
  await host.revealPodium();
  await expect(ada.part('You have won!')).toContainText(/First place\s*A hamper/);
  await expect(cy.getByRole('main')).toContainText(/Just announced: First place\s*Ada/);

  await host.send('close-session');
  await expect(ada.part('Goodnight')).toContainText('A hamper');
  await ada.clock.install();
  await app.kill();
  await ada.clock.runFor(120_000);
  await expect(ada.part('Goodnight')).toBeVisible();
  await expect(ada.band).toBeEmpty();
});

test('two guests play a room round: one decides, and silence plays for the other @room @quick', async ({
  app,
  phoneAt,
}) => {
  const host = await hostPhones(app, (casino) =>
    casino
      .open({ realCards: true, decideSeconds: 120 })
      .send('import-guests', { guests: [{ name: 'Ben Ng', team: null }] }),
  );
  await host.send('change-game', { game: 'room-round' });
  const [ben, jo] = [await phoneAt(await host.cardOf('Ben Ng')), await phoneAt(host.address)];
  await jo.giveName('Jo');
  await ben.chip(100).click();
  await jo.chip(50).click();
  await ben.says('2 guests have bet.');

  await host.send('deal');
  await host.key('TS 9C 5D');
  await ben.says('If time runs out, you stand.');
  await expect(ben.getByRole('timer')).toHaveAccessibleName(/seconds left/);
  await expect(ben.button('Split')).toBeDisabled();
  await expect(ben.button('Split')).toContainText('Pairs only');
  await host.send('hold', { on: true });
  await expect(ben.getByRole('timer')).toHaveAccessibleName('The dealer has stopped the clock');
  await host.send('hold', { on: false });

  await ben.button('Hit').click();
  await ben.says('1 of 2 have chosen.');
  await host.send('hurry');
  await jo.says('Time ran out, so you stand on 15.');
  await host.key('5C');
  await ben.button('Stand').click();
  await ben.says('The dealer is drawing.');
  await host.key('9H');

  await expect(ben.part('The result')).toContainText(/\+100\s*Your 20 beats the dealer’s 18/);
  await expect(ben.getByRole('list', { name: 'How it went' })).toContainText(
    /Hit on 15\s*Best play\s*Stood on 20\s*Best play.*The room\s*1 won, 1 lost/,
  );
  await expect(jo.part('The result')).toContainText(
    /−50\s*The dealer’s 18 beats your 15\s*Out of time, stood on 15\s*Best was to hit/,
  );
  await ben.button('Same again: 100').click();
  await ben.says('Your bet of 100 is on.');
  await jo.button('Change bet').click();
  await jo.chip(25).click();
  await jo.says('Your bet of 25 is on.');
});

test('every screen fits every size with 48 px to press, and passes axe @phone-chips @room', async ({
  app,
  phoneAt,
}) => {
  test.slow();
  await tourThePhone(app, phoneAt, (phone, name, options) =>
    test.step(name, async () => {
      await expectToFit(phone, options);
      expect(await seriousViolations(phone)).toEqual([]);
    }),
  );
});
