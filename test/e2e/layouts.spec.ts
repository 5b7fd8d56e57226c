import { expect, test, upload } from '../support/fixtures.ts';
import { workbook } from '../support/guest-lists.ts';

const lines = ({ dialog }) => dialog.getByRole('list', { name: 'Add' }).getByRole('listitem');
const cell = ({ dialog }, name) => dialog.getByRole('cell', { name, exact: true });

async function paste(app, text) {
  await app.dealer.getByLabel('Pasted names').fill(text);
  await app.button('Read these names').click();
}

test.describe('@layouts', () => {
  test.beforeEach(async ({ app }) => {
    await app.prepare((casino) => casino.open()).launch();
    await app.tab('Guests');
    await app.button('Import a list').click();
  });

  test('a seating plan is read as it stands, and one press takes back each likely reading', async ({
    app,
  }) => {
    const { dealer, dialog } = app;
    const plan = await workbook({
      Plan: [
        ['Bord 1', 'Bord 2'],
        ['Ada Okafor (plus one)', 'Alan & Jean Carter'],
        ['Ben Ng', 'Cy Dale'],
        ['Ledig', 'Ledig'],
      ],
    });
    await dealer.getByLabel('Choose a file').setInputFiles(upload('plan.xlsx', plan));
    await expect(lines(app)).toHaveText([
      'Ada OkaforBord 1',
      'Ada Okafor +1Bord 1',
      'Ben NgBord 1',
      'Alan CarterBord 2',
      'Jean CarterBord 2',
      'Cy DaleBord 2',
    ]);
    await expect(dialog.getByRole('checkbox', { checked: true })).toHaveText([
      'Read it so',
      'Leave out',
      'Make it 2',
      'Add both',
    ]);
    await dialog.getByRole('checkbox', { name: 'Add both' }).click();
    await expect(lines(app).nth(3)).toHaveText('Alan & Jean CarterBord 2');
    await app.button('Add 5 guests').click();
    await expect(dealer.getByRole('main').getByRole('rowheader')).toHaveCount(5);
  });

  test('a row that is unlike its neighbours is asked about', async ({ app }) => {
    await paste(app, 'Ada Okafor\nBen Ng\nstill to confirm\nCy Dale\nDi Fox');
    await expect(app.dialog.getByRole('region', { name: 'A question' })).toContainText(
      /Are these guests\?\s*still to confirm/,
    );
    await app.button('Not guests').click();
    await expect(app.button('Add 4 guests')).toBeEnabled();
  });

  test('the host marks what holds names, teams and counts on their own sheet', async ({ app }) => {
    const { dialog } = app;
    await paste(app, 'Ada Okafor\t2\tby the window\nBen Ng\t1\tOak\nask Mum\t\t\nCy Dale\t1\tAsh');
    await app.button('Mark the sheet').click();
    await app.button('Column A').click();
    await app.pick('Nothing');
    await app.button('Row 3').press('Enter');
    await app.pick('Counts');
    await app.button('Column B').click();
    await app.pick('Teams');
    await cell(app, 'Oak').dragTo(cell(app, 'Ash'));
    await cell(app, 'by the window').click();
    await expect(lines(app).first()).toHaveText('Ada Okaforby the window');
    await dialog.getByRole('button', { name: 'Undo' }).click();
    await expect(lines(app)).toHaveText(['Ada Okafor', 'Ada Okafor +1', 'Ben NgOak', 'Cy DaleAsh']);
    await app.button('Add 4 guests').click();
    await expect(app.dealer.getByRole('main').getByRole('rowheader')).toHaveCount(4);
  });

  test('a column that the host picks is a note at the door, until it is taken off', async ({
    app,
  }) => {
    const { dealer, dialog } = app;
    await paste(app, 'Name\tAccess\nAda Okafor\tStep-free, please\nBen Ng\t');
    await expect(lines(app)).toHaveText(['Ada Okafor', 'Ben Ng']);
    await app.button('Columns').click();
    await dialog.getByLabel('Access').selectOption('Note for the door');
    await expect(lines(app).first()).toContainText('Step-free');
    await app.button('Add 2 guests').click();
    await app.tab('Door');
    await dealer.getByLabel('Find a guest').fill('ada');
    await dealer.keyboard.press('Enter');
    const card = dealer.getByRole('region', { name: 'Latest arrival' });
    await expect(card).toContainText('Step-free, please');

    await app.tab('Guests');
    await app.button('Edit').first().click();
    await dialog.getByLabel('Note for the door').fill('');
    await app.button('Save').click();
    await app.tab('Door');
    await dealer.getByLabel('Find a guest').fill('ada');
    await dealer.keyboard.press('Enter');
    await expect(card).toContainText('Here already');
    await expect(card).not.toContainText('Step-free');
  });
});
