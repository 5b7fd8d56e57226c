// The room plays on its phones in German, in each of the two ways to ship the app.
// Nothing is prepared, so the cards and the number are the app's own. The projector and a phone are pictured.
import { readFileSync } from 'node:fs';
import { expect } from '@playwright/test';
import { parse } from 'csv/sync';
import { upload } from '../support/desktop-app.ts';
import { GitInstalledApp } from '../support/git-installed-app.ts';
import { PackagedApp } from '../support/packaged-app.ts';
import { switchPhonesOn, test } from '../support/phones.ts';
import { followingTheRoom, preferring } from '../support/room-language.ts';

const WAYS = { 'the package': PackagedApp, 'a git install': GitInstalledApp };
const REDS = [1, 3, 5, 7, 9, 12, 14, 16, 18, 19, 21, 23, 25, 27, 30, 32, 34, 36];

test.skip(process.platform !== 'linux', 'Only Linux has an archive.');

const resultOn = (phone) => phone.part('Das Ergebnis');
const chipsOn = (phone) => phone.header.getByRole('group', { name: 'Ihre Jetons' }).locator('b');

async function netOn(phone) {
  const headline = await resultOn(phone).locator('.outcome > b').innerText();
  return Number(/[+−]\d+/.exec(headline)?.[0].replace('−', '-') ?? 0);
}

async function press(app, name) {
  await app.atRest();
  await app.button(name).click();
}

/** Whatever the cards: no insurance, and no further card. */
function standUntilPaid(phone) {
  const answer = phone.getByRole('button', { name: /^(Nein, danke|Rest)/, disabled: false });
  return expect(async () => {
    if (await answer.count()) await answer.click({ timeout: 2000 });
    await expect(resultOn(phone)).toBeVisible({ timeout: 500 });
  }).toPass({ intervals: [100], timeout: 60_000 });
}

const STEPS = {
  async 'get ready'(evening, { another }) {
    const app = await another(Object.assign(evening.app, { env: { LANGUAGE: 'de_DE' } }));
    await app.dealer.getByLabel('Name of the evening').fill('Der Winterball');
    await app.button('Open the table').click();
    await expect(app.projector.locator('html')).toHaveAttribute('lang', 'de');
    await app.tab('Guests');
    await app.button('Import a list').click();
    await app.dealer
      .getByLabel('Choose a file')
      .setInputFiles(upload('guests.csv', 'Name\nKäthe Weiß\nBen Ng'));
    await app.button('Add 2 guests').click();
    await app.tab('Settings');
    await app.dealer.getByRole('radiogroup', { name: 'Roulette' }).getByLabel('On').click();
    await app.button('Save').click();
    await expect(app.dealer.getByText('playing by these settings')).toBeVisible();
    evening.address = await switchPhonesOn(app, 'For chips');
  },

  async 'a volunteer’s phone lets a guest in'(evening, { phoneAt }) {
    const { app, address } = evening;
    const germanPhoneAt = preferring(['de-DE'], phoneAt);
    await app.tab('Staff');
    await app.button('Door Checks').click();
    const qrCode = app.dialog.getByRole('img', { name: /staff#join=/ });
    const door = await germanPhoneAt(/http:\S+/.exec(await qrCode.getAttribute('aria-label'))[0]);
    // Staff's phones are in English, whatever the room's language and their own.
    await door.getByLabel('Your first name').fill('Sam');
    await door.button('Start work').click();
    await expect(app.dialog).toBeHidden();
    await door.getByLabel('Find a guest').fill('wei');
    await door.button('Check Käthe in').click();
    await expect(door.header).toContainText(/1\s*of 2 here/);
    await door.button('Their code').click();
    const code = door.getByLabel('Private code');
    await expect(code).toHaveText(/^\w{4}-\w{4}-\w{4}$/);

    const käthe = await germanPhoneAt(`${address}#${await code.innerText()}`);
    await expect(käthe.header).toContainText('Käthe');
    const jörg = await followingTheRoom(phoneAt)(address);
    await jörg.getByPlaceholder('Ihr Name').fill('Jörg');
    await jörg.button('Mitspielen').click();
    evening.guests = [
      { name: 'Käthe Weiß', phone: käthe, stake: 100, colour: 'red' },
      { name: 'Jörg', phone: jörg, stake: 50, colour: 'black' },
    ];
    for (const { phone } of evening.guests) await expect(chipsOn(phone)).toHaveText('1.000');
  },

  async 'a room round'({ app, guests }) {
    await app.tab('Table');
    await press(app, 'Room round');
    for (const { phone, stake } of guests) {
      await phone.says('Eine Hand für den ganzen Saal.');
      await phone.getByRole('button', { name: `${stake} setzen`, exact: true }).click();
      await phone.says(`Ihr Einsatz von ${stake} gilt.`);
    }
    await expect(app.projector.getByLabel('Auf dem Tisch')).toContainText('150');
    await app.key('Enter');
    await Promise.all(guests.map(({ phone }) => standUntilPaid(phone)));
    await expect(app.projector.getByLabel('Die Hände im Saal')).toContainText('2 Gäste');
    for (const guest of guests) guest.atBlackjack = await netOn(guest.phone);
    // They held the same hand, so each chip fared alike.
    const [käthe, jörg] = guests.map(({ atBlackjack, stake }) => atBlackjack / stake);
    expect([-1, 0, 1, 1.5]).toContain(käthe);
    expect(jörg).toBe(käthe);
  },

  async 'a spin'({ app, guests }) {
    await press(app, 'Roulette');
    for (const { phone, stake, colour } of guests) {
      await phone.says('Rot, Schwarz oder Zahl antippen.');
      await phone.getByRole('button', { name: `${stake} setzen`, exact: true }).click();
      const layout = phone.getByRole('group', { name: 'Das Tableau' });
      await expect(layout).toHaveAttribute('aria-busy', 'false');
      const { x, y, width, height } = await layout.locator(`[data-place=${colour}]`).boundingBox();
      await phone.mouse.click(x + width / 2, y + height / 2);
      await phone.says(`Ihr Einsatz von ${stake} gilt.`);
    }
    await press(app, 'No more bets');
    const shown = app.projector.getByLabel('Die Gewinnzahl').locator('b');
    const number = Number(await shown.innerText({ timeout: 60_000 }));
    const winner = number === 0 ? null : REDS.includes(number) ? 'red' : 'black';
    for (const guest of guests) {
      const hasWon = guest.colour === winner;
      guest.atRoulette = hasWon ? guest.stake : -guest.stake;
      await guest.phone.says(`Ihr Einsatz hat ${hasWon ? 'gewonnen' : 'verloren'}`);
      expect(await netOn(guest.phone)).toBe(guest.atRoulette);
    }
  },

  async 'the totals are what the phones showed'({ app, guests }) {
    await app.tab('Export');
    const file = readFileSync(await app.save('Save CSV', 'totals.csv'));
    const rows = parse(file, { bom: true, columns: true, cast: true });
    for (const { name, phone, atBlackjack, atRoulette } of guests) {
      const chips = 1000 + atBlackjack + atRoulette;
      await expect(chipsOn(phone)).toHaveText(chips.toLocaleString('de'));
      expect(rows.find((row) => row.Name === name)).toMatchObject({
        'Blackjack net': atBlackjack,
        'Roulette net': atRoulette,
        'Final chips': chips,
      });
    }
    await app.tab('History');
    await app.button('Check the books').click();
    await expect(app.dialog).toContainText('The books balance');
  },
};

for (const [way, App] of Object.entries(WAYS))
  test(`${way} plays a room round and a spin with phones, in German`, async ({
    another,
    phoneAt,
  }) => {
    test.setTimeout(900_000);
    const evening = { app: new App() };
    for (const [at, [name, step]] of Object.entries(STEPS).entries()) {
      await test.step(name, () => step(evening, { another, phoneAt }));
      const pages = { room: evening.app.projector, phone: evening.guests?.[0].phone };
      for (const [of, page] of Object.entries(pages))
        await page?.screenshot({
          path: `test-results/rehearsal/${way}/${at + 1} ${name}, ${of}.png`,
          animations: 'disabled',
        });
    }
  });
