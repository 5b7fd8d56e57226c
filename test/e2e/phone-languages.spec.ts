import { seriousViolations } from '../support/accessibility.ts';
import { expect } from '../support/fixtures.ts';
import { expectToFit } from '../support/phone-fit.ts';
import { hostPhones } from '../support/phone-host.ts';
import { test } from '../support/phones.ts';

const inDutch = (casino) => casino.open({ guests: ['Ada'] }).change({ language: 'nl' });
const LANGUAGE_FILE = /assets\/(en-GB|en-US|fr|de|es|nl)-/;

/** The phone lists the languages that it has `fetched`. */
async function phonePreferring(phoneAt, languages) {
  const phone = await phoneAt('about:blank');
  const fetched = [];
  phone.on('request', (request) =>
    fetched.push(...(LANGUAGE_FILE.exec(request.url())?.slice(1) ?? [])),
  );
  await phone.addInitScript(
    (value) => Object.defineProperty(navigator, 'languages', { value }),
    languages,
  );
  return Object.assign(phone, { fetched });
}

test('a phone starts in its guest’s choice, or else its own language, or else the room’s @languages', async ({
  app,
  phoneAt,
}) => {
  const host = await hostPhones(app, inDutch);
  const german = await phonePreferring(phoneAt, ['pl', 'de-AT', 'en']);
  const polish = await phonePreferring(phoneAt, ['pl']);
  for (const phone of [german, polish]) await phone.goto(host.address);
  await german.says('Spielen Sie mit');
  await polish.says('Speel mee');
  expect([german.fetched, polish.fetched]).toEqual([['de'], ['nl']]);

  await host.send('change-settings', { settings: { language: 'es' } });
  await polish.says('Únete al juego');
  await expect(german.locator('html')).toHaveAttribute('lang', 'de');

  await german.getByPlaceholder('Ihr Name').fill('Jo');
  await german.button('Sprache').click();
  await expectToFit(german);
  expect(await seriousViolations(german)).toEqual([]);
  await german.button('Français').click();
  await expect(german.getByPlaceholder('Votre nom')).toHaveValue('Jo');
  await german.button('Participer').click();
  await expect(german.header).toContainText('Invité 2');
  await german.reload();
  await german.tab('Vous');
  await german.says('Jetons de départ');
  expect(german.fetched).toEqual(['de', 'fr', 'fr']);
  await german.button('Langue').click();
  await german.button('English \\(US').click();
  await german.says('Starting chips');
});

test('a phone keeps its words while a language cannot be fetched, and asks again @languages', async ({
  app,
  phoneAt,
}) => {
  const host = await hostPhones(app, inDutch);
  const phone = await phonePreferring(phoneAt, ['fr']);
  // Playwright's own routing sometimes loses an Electron page's other requests.
  const browser = await phone.context().newCDPSession(phone);
  await browser.send('Network.enable');
  const withhold = (...languages) =>
    browser.send('Network.setBlockedURLs', { urls: languages.map((each) => `*/assets/${each}-*`) });
  await withhold('fr', 'de');
  await phone.goto(host.address);
  await phone.getByPlaceholder('Your name').fill('Jo');
  await withhold('de');
  await phone.says('Entrez dans le jeu');

  await phone.button('Langue').click();
  await phone.button('Deutsch').click();
  await phone.says('Toujours en cours…');
  await withhold();
  await expect(phone.getByPlaceholder('Ihr Name')).toHaveValue('Jo');
  await expect(phone.getByRole('dialog')).toBeHidden();
});
