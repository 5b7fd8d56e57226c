import { cpSync, readFileSync } from 'node:fs';
import readWorkbook from 'read-excel-file/node';
import { expect } from '../support/fixtures.ts';
import { hostPhones } from '../support/phone-host.ts';
import { switchPhonesOn, test } from '../support/phones.ts';
import { changeLanguage, followingTheRoom, preferring } from '../support/room-language.ts';
import { join, launchHub } from '../support/room.ts';
import { adaDealt } from '../support/scenes.ts';

const ARABIC = 'محمد';

const expectLanguage = (page, language) =>
  expect(page.locator('html')).toHaveAttribute('lang', language);

const autocueOf = ({ dealer }) => dealer.getByRole('region', { name: 'Autocue' });

const languagesFetchedBy = (page) =>
  page.evaluate(() =>
    performance
      .getEntriesByType('resource')
      .flatMap(({ name }) => /\/(en-GB|en-US|fr|de|es|nl)-[\w-]+\.js/.exec(name)?.[1] ?? []),
  );

async function chooseInSettings(app, name) {
  await app.tab('Settings');
  await app.pick('The room');
  await app.dealer.getByLabel('The room’s language').selectOption({ label: name });
  await app.button('Save').click();
  await expect(app.dealer.getByText('playing by these settings')).toBeVisible();
  await app.tab('Table');
}

test.describe('@languages', () => {
  test('a new evening starts in the laptop’s language, and the host changes it @quick', async ({
    app,
  }) => {
    test.skip(process.platform !== 'linux', 'Only Linux takes its language from the environment.');
    app.env = { LANGUAGE: 'fr_FR' };
    const { projector } = await app.hurry().launch();
    await app.button('Open the table').click();
    await app.seat(1, 'Ada');
    await expect(projector.getByText('Faites vos jeux')).toBeVisible();
    await chooseInSettings(app, 'Español');
    await expect(projector.getByText('Hagan juego')).toBeVisible();
  });

  test('an evening from before there was a choice stays British English', async ({ app }) => {
    cpSync('test/fixtures/releases/database-6/mid-round', app.folder, { recursive: true });
    app.env = { LANGUAGE: 'de_DE' };
    const { projector } = await app.launch();
    await expect(autocueOf(app)).toBeVisible();
    await expectLanguage(projector, 'en-GB');
    await app.tab('Settings');
    await app.pick('The room');
    await expect(app.dealer.getByLabel('The room’s language')).toHaveValue('en-GB');
  });

  test('a change in mid-round reaches all that the room sees and hears, and not the host’s screen @live', async ({
    app: hub,
    another,
    phoneAt,
  }) => {
    const [table] = await Promise.all([
      another(),
      launchHub(hub, (casino) => casino.open({ guests: ['Ada'], cards: 'TS 9H TD 9C' }).bet(100)),
    ]);
    await join(table, hub, 'Table');
    await table.seat(1, 'Ben');
    const address = await switchPhonesOn(hub);
    const japanese = await followingTheRoom(phoneAt)(address);
    const dutch = await preferring(['nl-BE'], phoneAt)(address);
    await japanese.giveName('Jo');
    await japanese.box(1).click();
    await hub.tab('Table');
    await hub.key('Enter');
    await expect(japanese.button('Hit')).toBeVisible();

    await chooseInSettings(hub, 'Français');
    await expect(hub.projector.locator('.print')).toContainText(/paie/i);
    await expect(table.projector.getByText('Faites vos jeux')).toBeVisible();
    await expect(japanese.button('Carte')).toBeVisible();
    await expectLanguage(dutch, 'nl');
    await expectLanguage(hub.dealer, 'en-GB');
    await hub.boxButton(1, 'Stand').click();
    await expect(autocueOf(hub)).toContainText(/Say.*banque.*Ada gagne 100.*Then/i);
    await expect(autocueOf(table)).toContainText(/Faites vos jeux/i);
  });

  test('a phone starts in its own language, fetches only that, is refused in it, and keeps a choice @phones', async ({
    app,
    phoneAt,
  }) => {
    const { address } = await hostPhones(app, (casino) => casino.open({ language: 'es' }));
    const phone = await preferring(['pl', 'de-AT'], phoneAt)(`${address}#2222-2222-2222`);
    await phone.says('Dieser Code gilt heute nicht.');
    expect(await languagesFetchedBy(phone)).toEqual(['de']);

    await phone.getByRole('button', { name: /Deutsch/ }).click();
    await phone.button('Français').click();
    await phone.says('Ce code n’est pas valable ce soir.');
    await phone.reload();
    await expect(phone.getByRole('button', { name: /Français/ })).toBeVisible();
    expect(await languagesFetchedBy(phone)).toEqual(['fr']);

    const other = await followingTheRoom(phoneAt)(address);
    await expect(other.getByRole('button', { name: /Español/ })).toBeVisible();
    expect(await languagesFetchedBy(other)).toEqual(['es']);
  });

  test('the projector fetches one language', async ({ app }) => {
    const { projector } = await app.prepare((casino) => casino.open({ language: 'nl' })).launch();
    const fetched = [];
    projector.on('request', (request) => fetched.push(request.url()));
    await (await app.electron.browserWindow(projector)).evaluate((it) => it.reload());
    await expect.poll(() => fetched.join()).toContain('/nl-');
    await expectLanguage(projector, 'nl');
    expect(fetched.filter((url) => /\/(en-GB|en-US|fr|de|es)-/.test(url))).toEqual([]);
  });

  test('a name from right to left keeps its direction, and does not turn its sentence round', async ({
    app,
  }) => {
    const scene = { guests: [ARABIC], language: 'fr' };
    const { projector } = await app
      .prepare((casino) => adaDealt(casino, undefined, scene).play('stand'))
      .launch();
    await expect(projector.locator('.box .name .fit').first()).toHaveCSS('direction', 'rtl');
    await expect(autocueOf(app)).toContainText(`\u2068${ARABIC}\u2069 gagne 100`);
    await expect(autocueOf(app).locator('.fit')).toHaveCSS('direction', 'ltr');
  });

  test('the totals and the workbook are the same in any language @export', async ({ app }) => {
    await app.prepare((casino) => adaDealt(casino).play('stand')).launch();
    async function save(button, name) {
      await app.tab('Export');
      return app.save(button, name);
    }
    const exported = async (name) => ({
      totals: readFileSync(await save('Save CSV', `${name}.csv`), 'utf8'),
      headings: (await readWorkbook(await save('Save XLSX', `${name}.xlsx`))).map(
        ({ sheet, data }) => [sheet, data[0]],
      ),
    });
    const english = await exported('english');
    expect(english.totals).toContain('Final chips');
    await changeLanguage(app, 'de', app.projector);
    expect(await exported('german')).toEqual(english);
  });
});
