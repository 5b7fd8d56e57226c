import { readFileSync } from 'node:fs';
import { writeXlsx } from 'hucre/xlsx';
import iconv from 'iconv-lite';
import { expect, test, upload } from '../support/fixtures.ts';
import { guestList } from '../support/party.ts';

const names = ({ dealer }) => dealer.getByRole('main').getByRole('rowheader');

test.describe('@import', () => {
  test.beforeEach(async ({ app }) => {
    await app.prepare((casino) => casino.open()).launch();
    await app.tab('Guests');
  });

  test('a ticket site’s file is previewed and added, and a pasted revision adds only the new @quick', async ({
    app,
  }) => {
    const { dealer, dialog } = app;
    await app.button('Import a list').click();
    await dealer.getByLabel('Choose a file').setInputFiles(upload('menu.csv', '%PDF-1.7'));
    await expect(dialog.getByRole('alert')).toContainText('PDF');
    await dealer
      .getByLabel('Choose a file')
      .setInputFiles('test/fixtures/guests/ticket-site-attendees.csv');
    await app.pick('Skipped: 2');
    await expect(dialog.getByRole('listitem').filter({ hasText: 'Cy Dale' })).toContainText(
      'Refunded',
    );
    // Or the notice could leave before it is measured.
    await app.stopClocks();
    await app.button('Add 2 guests').click();
    await expect(names(app)).toHaveText(['Ada Okafor', 'Ben Okafor']);
    const [tool, notice] = await Promise.all(
      [app.button('Print cards'), dealer.getByRole('alert')].map((it) => it.boundingBox()),
    );
    expect(notice.y).toBeGreaterThan(tool.y + tool.height);
    await dealer.clock.resume();

    await app.button('Import a list').click();
    await dealer.getByLabel('Pasted names').fill('ada okafor\nBen Okafor\nBen Okafor\n<b>Di</b>');
    await app.button('Read these names').click();
    await dialog.getByRole('button', { name: 'Guests', exact: true }).click();
    await expect(dialog.getByText('Add: 2')).toBeVisible();
    await app.button('Add 2 guests').click();
    await expect(names(app)).toHaveText(['Ada Okafor', 'Ben Okafor', 'Ben Okafor', '<b>Di</b>']);
    expect(readFileSync(`${app.file}-wal`, 'latin1')).not.toMatch('example.com');
  });

  test('a workbook is dropped on the screen, and the host picks another sheet and column', async ({
    app,
  }) => {
    const { dealer, dialog } = app;
    const workbook = await writeXlsx({
      sheets: [
        {
          name: 'Guests',
          rows: [
            ['Name', 'Table'],
            ['Ada', 4],
            ['Ben', 4],
          ],
        },
        {
          name: 'Staff',
          rows: [
            ['Name', 'Shift'],
            ['Cy Dale', 'Late'],
          ],
        },
      ],
    });
    const dataTransfer = await dealer.evaluateHandle(
      (bytes) => {
        const carried = new DataTransfer();
        carried.items.add(new File([new Uint8Array(bytes)], 'list.xlsx'));
        return carried;
      },
      [...workbook],
    );
    await dealer.getByRole('main').dispatchEvent('drop', { dataTransfer });
    await expect(app.button('Add 2 guests')).toBeVisible();
    await app.button('Columns').click();
    await dialog.getByLabel('Sheet').selectOption({ label: 'Staff' });
    await expect(app.button('Add 1 guest')).toBeVisible();
    await dialog.getByRole('combobox', { name: 'Shift' }).selectOption({ label: 'Team or table' });
    await expect(dialog.getByRole('list', { name: 'Add' })).toContainText('Late');
    await app.button('Add 1 guest').click();
    await expect(dealer.getByRole('row', { name: 'Cy' })).toContainText('Late');
  });

  const choose = async (app, text) => {
    await app.button('Import a list').click();
    await app.dealer.getByLabel('Choose a file').setInputFiles(upload('list.csv', text));
  };

  test('a foreign list is asked about, its answers are ticked, and its letters put right', async ({
    app,
  }) => {
    const { dealer, dialog } = app;
    const rows = [
      'Imię;Przydomek;Obecność',
      'Łucja;Wójcik;będę',
      'Paweł;Żak;będę',
      'Jan;Nowak;odpada',
      'Ewa;Król;będę',
      'Anna;Dąb;odpada',
      'Olga;Lis;będę',
    ];
    await choose(app, iconv.encode(rows.join('\n'), 'windows-1250'));
    await app.button('The letters look wrong').click();
    await dialog.getByRole('button', { name: 'Łucja' }).first().click();
    await app.button('The letters look wrong').click();
    const question = dialog.getByRole('region', { name: 'A question' });
    await expect(question).toContainText(/Is the first row a heading.*Przydomek/);
    await expect(app.button('Answer the question first')).toBeDisabled();
    await app.button('A heading').click();
    await app.button('Imię').click();
    await expect(question).toContainText(/“Przydomek” part of the name.*Wójcik/);
    await app.button('Last name').click();
    await dealer.getByRole('checkbox', { name: 'odpada' }).click();
    await expect(question).toContainText('2 not coming');
    await app.button('The ticked ones are coming').click();
    await app.button('Add 4 guests').click();
    await expect(names(app)).toHaveText(['Łucja Wójcik', 'Paweł Żak', 'Ewa Król', 'Olga Lis']);
  });

  test('a revised list is accepted and taken back, and guests are removed by hand', async ({
    app,
  }) => {
    const { dealer, dialog } = app;
    await choose(app, 'Name,Table\nAda Okafor,1\nJon Smith,1\nCy Dale,2\nAlan & Jean Carter,2');

    await app.button('Add 5 guests').click();
    const first = ['Ada Okafor', 'Jon Smith', 'Cy Dale', 'Alan Carter', 'Jean Carter'];
    await expect(names(app)).toHaveText(first);

    await choose(
      app,
      'Name,Table\nAda Okafor,5\nJohn Smith,1\nAlan Carter,2\nJean Carter,2\nDi Roe,2',
    );
    await expect(dialog.getByRole('radio')).toHaveText([
      'Add: 1',
      'Move: 1',
      'Rename: 1',
      'Remove: 1',
    ]);
    await app.pick('Move');
    await expect(dialog).toContainText('Table 1 → Table 5');
    await app.button('Add 1 guest, change 2, remove 1').click();
    await expect(names(app)).toHaveText([
      'Ada Okafor',
      'John Smith',
      'Alan Carter',
      'Jean Carter',
      'Di Roe',
    ]);

    await app.button('Import a list').click();
    await app.button('Take back').first().click();
    await expect(names(app)).toHaveText(first);
    await app.button('Remove').click();
    for (const name of ['Alan', 'Jean']) await dealer.getByRole('checkbox', { name }).click();
    await app.button('Remove 2 guests').click();
    await expect(names(app)).toHaveText(first.slice(0, 3));
  });

  test('ten thousand guests are imported, and only a page of them is ever drawn', async ({
    app,
  }) => {
    const rows = guestList(10_000).map(({ name, team }) => `${name},${team}`);
    await app.button('Import a list').click();
    await app.dealer
      .getByLabel('Choose a file')
      .setInputFiles(upload('all.csv', `Name,Team\n${rows.join('\n')}`));
    await app.button('Add 10,000 guests').click();
    await expect(names(app)).toHaveCount(60);
    await app.dealer.getByLabel('Find a guest').fill('9999');
    await expect(names(app)).toHaveText([rows[9998].split(',')[0]]);
  });
});
