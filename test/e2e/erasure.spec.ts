import { mkdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test, upload } from '../support/fixtures.ts';
import { tracesOf } from '../support/traces.ts';

const NAMES = ['Quillon', 'Okonedo', 'Xanthe', 'Wrenna'];

test('names that were imported, typed and shown are erased from the data folder and the stick @erasure', async ({
  app,
}) => {
  const { dealer, dialog } = await app
    .prepare((casino) => casino.open({ cards: 'TS 9H TD 9C' }))
    .hurry()
    .launch();
  const stick = join(app.folder, 'stick');
  mkdirSync(stick);
  await app.tab('Guests');
  await app.button('Import a list').click();
  await dealer
    .getByLabel('Choose a file')
    .setInputFiles(upload('list.csv', 'Name\nQuillon Okonedo\nWrenna Okonedo'));
  await app.button('Add 2 guests').click();
  await app.tab('Table');
  await app.seat(1, 'Xanthe');
  await app.boxButton(1, 'Bet 100').click();
  await app.key('Enter');
  await app.key('s');
  await expect(app.projectorBox(1)).toContainText('Xanthe');
  await app.tab('Safety');
  await app.choose(stick);
  await app.button('Choose a folder').click();
  await expect(dealer.getByText('passed its check')).toBeVisible();
  await app.tab('Settings');
  await app.button('Close the evening').click();
  await dialog.getByRole('button', { name: 'Close the evening' }).click();
  expect(tracesOf(['Xanthe'], join(app.folder, 'backups'))).not.toEqual([]);

  await app.button('Erase').click();
  await app.button('Erase the names').click();
  await expect(dialog.getByRole('status')).toContainText('The names are erased, here and in');
  await expect(dialog.getByRole('region', { name: 'Not reached' })).toContainText('only as a file');
  await app.button('Done').click();
  await expect(dealer.getByText('names erased')).toBeVisible();
  await app.button('Export').click();
  expect(readFileSync(await app.save('Save CSV', 'totals.csv'), 'utf8')).toMatch(
    /Guest 3,1000,0,100,1100/,
  );
  await app.quit();
  expect(tracesOf(NAMES, app.folder)).toEqual([]);
});
