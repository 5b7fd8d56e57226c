// What a release stored, opened in the real app, played on, and held to that release's own exports.
import { cpSync, readFileSync } from 'node:fs';
import readWorkbook from 'read-excel-file/node';
import { expect, test } from '../support/fixtures.ts';
import { releasedColumns } from '../support/released-columns.ts';

const RELEASE = 'test/fixtures/releases/database-6';
const PIN = '2468';

function launchOn(app, folder) {
  cpSync(`${RELEASE}/${folder}`, app.folder, { recursive: true });
  return app.launch();
}

async function openFile(app, name) {
  await app.launch();
  await app.dealer
    .getByLabel('Open an evening’s file')
    .setInputFiles(`${RELEASE}/${name}.sevenboxes`);
  await app.button('Take over').click();
  await expect(app.roomButton).toBeVisible();
}

async function standAll(app) {
  const next = app.dealer.getByRole('button', {
    name: /^(Stand|No more insurance)/,
    disabled: false,
  });
  const table = app.dealer.locator('main');
  await app.tab('Table');
  for (await app.atRest(); await next.isVisible(); await app.atRest()) {
    const before = await table.innerText();
    await next.click();
    await app.confirmAnyStand();
    await expect(table).not.toHaveText(before, { useInnerText: true });
  }
}

async function expectTotals(app, name, open = () => app.tab('Export')) {
  await open();
  await app.pick('Commas');
  const path = await app.save('Save CSV', `${name}.csv`);
  expect(releasedColumns(readFileSync(path, 'utf8'))).toBe(
    readFileSync(`${RELEASE}/${name}.csv`, 'utf8'),
  );
}

/** The release's sheets and columns, but for when it was made. Times are left out: they follow the time zone. */
async function expectWorkbook(app, name) {
  const cellsOf = async (path) =>
    (await readWorkbook(path))
      .filter(({ sheet }) => sheet !== 'About' && sheet !== 'Prizes')
      .map(({ sheet, data }) => [
        sheet,
        data.map((row) =>
          row.filter((it) => !(it instanceof Date) && !/^(Attendance|Came|Did not come)$/.test(it)),
        ),
      ]);
  await app.tab('Export');
  const path = await app.save('Save XLSX', `${name}.xlsx`);
  expect(await cellsOf(path)).toEqual(await cellsOf(`${RELEASE}/${name}.xlsx`));
}

async function expectSoundBooks(app) {
  const { value } = await app.dealer.evaluate(() => window.dealer.send({ type: 'check-books' }));
  expect(value.differences).toEqual([]);
}

test.describe('@upgrade', () => {
  test('a data folder in mid-round keeps its queue, backers and settings, plays on and merges', async ({
    app,
  }) => {
    const { dealer, projector } = await launchOn(app, 'mid-round');
    await expect(projector.getByText(/Gus.*Jo/s).first()).toBeVisible();
    await expect(app.box(2).getByLabel('1 behind')).toContainText('75');
    await expectTotals(app, 'mid-round');
    await expectWorkbook(app, 'mid-round');
    await standAll(app);
    await expectTotals(app, 'mid-round-played-on');

    await app.tab('Safety');
    for (const name of ['15 minutes', 'All'])
      await expect(dealer.getByRole('radio', { name })).toBeChecked();
    await app.tab('Settings');
    await app.button('Other tables').click();
    await dealer.getByLabel('Merge a table’s file').setInputFiles(`${RELEASE}/table-2.sevenboxes`);
    await app.givePin(PIN);
    await expect(app.dialog).toContainText('Blackjack 2 was merged, adding 1 round');
    await dealer.keyboard.press('Escape');
    await expectTotals(app, 'mid-round-merged');
    await expectSoundBooks(app);
  });

  test('its past evening keeps its prizes, and its backups restore @quick', async ({ app }) => {
    const { dealer } = await launchOn(app, 'mid-round');
    await app.tab('Safety');
    // Newest first: this one was made when the first evening was closed.
    await app.button('Restore').nth(-3).click();
    await app.dialog.getByRole('button', { name: 'Restore' }).click();
    await app.givePin(PIN);
    await expect(dealer.getByText('The backup is restored')).toBeVisible();
    await app.tab('Evenings');
    const gala = dealer.getByRole('listitem').filter({ hasText: 'Spring Gala' });
    await expectTotals(app, 'prizes', () => gala.getByRole('button', { name: 'Export' }).click());
  });

  for (const [from, open] of [
    ['a data folder', (app) => launchOn(app, 'final')],
    ['an evening’s file', (app) => openFile(app, 'final')],
  ]) {
    test(`${from} in the last hand of a final plays it out`, async ({ app }) => {
      await open(app);
      await expectTotals(app, 'final');
      await standAll(app);
      await app.button('End the final').click();
      await app.button('Keep this result').click();
      await expectTotals(app, 'final-played-on');
      await expectWorkbook(app, 'final-played-on');
      await expectSoundBooks(app);
    });
  }

  for (const name of ['mid-round', 'table-2']) {
    test(`the file ${name} is taken over in mid-round, and plays on`, async ({ app }) => {
      await openFile(app, name);
      await expectTotals(app, name);
      await standAll(app);
      await expectTotals(app, `${name}-played-on`);
      await expectSoundBooks(app);
    });
  }

  test('the file of a finished evening keeps its prizes', async ({ app }) => {
    await openFile(app, 'prizes');
    await expectTotals(app, 'prizes');
    await expectWorkbook(app, 'prizes');
  });
});
