// Every screen of a guest's phone, at the smallest size, in every language.
import { expectNone, inOtherLanguages, test } from '../support/every-language.ts';
import { expect } from '../support/fixtures.ts';
import { askForChips, pledgeAGift } from '../support/guest-requests.ts';
import { findMisfits, PHONE_SIZES, resizePhone } from '../support/phone-fit.ts';
import { hostPhones } from '../support/phone-host.ts';
import { tourThePhone } from '../support/phone-tour.ts';
import { drawnIn, followingTheRoom } from '../support/room-language.ts';
import { rouletteTable, tourRoulette } from '../support/roulette-phones.ts';
import { spills } from '../support/spills.ts';

const SMALLEST = PHONE_SIZES.find(({ name }) => name === 'small');

async function chooseOnThePhone(phone, language) {
  const tabs = phone.getByRole('navigation').getByRole('button');
  await tabs.nth(1).click();
  await phone.locator('.opener:visible').click();
  await phone.locator(`button[lang=${language}]`).click();
  await drawnIn(phone, language);
  await tabs.first().click();
}

const checkerFor =
  (app) =>
  async (phone, screen, { mayScroll = false } = {}) => {
    const misfits = async () => [
      ...(await phone.evaluate(findMisfits, mayScroll)),
      ...(await phone.evaluate(spills, '[dir=auto], bdi')),
    ];
    await resizePhone(phone, SMALLEST);
    await inOtherLanguages(
      app,
      phone,
      (language) => expectNone(misfits, `${screen}, ${language}`),
      // A closed evening's settings cannot be changed.
      screen === 'goodnight' ? (language) => chooseOnThePhone(phone, language) : undefined,
    );
  };

test.describe('@phones in every language, the smallest phone fits', () => {
  test.slow();

  test('an evening for chips', ({ app, phoneAt }) => {
    app.typed.add('Wen Zhao').add('Wen');
    return tourThePhone(app, followingTheRoom(phoneAt), checkerFor(app));
  });

  test('roulette', async ({ app, phoneAt }) => {
    const check = checkerFor(app);
    const host = await hostPhones(app, rouletteTable({ spinSeconds: 120 }));
    const phone = await followingTheRoom(phoneAt)(await host.cardOf('Ben Ng'));
    await tourRoulette(host, phone, check);
    await phone.tab('Play');
    await host.send('change-phones', { phones: { mode: 'points' } });
    await phone.says('Roulette scores no points.');
    await check(phone, 'watching');
  });

  for (const [name, tour] of Object.entries({ 'more chips': askForChips, 'a gift': pledgeAGift }))
    test(`asking the cashier for ${name}`, ({ app, phoneAt }) => {
      return tour(app, followingTheRoom(phoneAt), (phone, screen, mayScroll) =>
        checkerFor(app)(phone, screen, { mayScroll }),
      );
    });

  test('joining, playing for points, and being taken out', async ({ app, phoneAt }) => {
    app.typed.add('Jo');
    const host = await hostPhones(
      app,
      (casino) => casino.open({ guests: ['Ada'], cards: 'TS 9H 9D 9C', turnHands: 3 }).bet(100),
      'points',
    );
    const phone = await followingTheRoom(phoneAt)(`${host.address}#2222-2222-2222`);
    async function checkAt(sign, options) {
      await phone.says(sign);
      await checkerFor(app)(phone, sign, options);
    }
    await checkAt('not one of tonight’s');
    await phone.giveName('Jo');
    await phone.box(1).click();
    await checkAt('You are backing Ada.');
    await host.send('deal');
    await phone.button('Stand').click();
    await host.send('stand');
    await checkAt('You chose the best play');
    await phone.tab('You');
    await checkAt('Correct my name', { mayScroll: true });
    for (const [button, sign] of [
      ['Enter my card’s code', 'Type the code'],
      ['That is not me', 'will stop playing'],
    ]) {
      await phone.button(button).click();
      await checkAt(sign, { mayScroll: true });
      await phone.keyboard.press('Escape');
      await expect(phone.getByRole('dialog')).toBeHidden();
    }
    await phone.tab('Play');
    await host.send('remove-name', { guest: await host.idOf('Jo') });
    await checkAt('Out of the game');
  });
});
