import { readFileSync } from 'node:fs';
import { basename } from 'node:path';
import readWorkbook from 'read-excel-file/node';
import { extractText } from 'unpdf';
import { expect, test } from '../support/fixtures.ts';
import { gala, runGala } from '../support/gala.ts';
import { adaDealt } from '../support/scenes.ts';

test.describe('@running-order', () => {
  test('Next takes a gala from the list to the report, and the projector follows', async ({
    app,
  }) => {
    test.slow();
    await app.prepare(gala).hurry().launch();
    const files = await runGala(app, async () => {});
    expect(files.map((path) => basename(path).slice('The Winter Ball '.length))).toEqual([
      'chip totals.csv',
      'report.pdf',
      'workbook.xlsx',
    ]);
    const { text } = await extractText(new Uint8Array(readFileSync(files[1])));
    expect(text.join(' ')).toMatch(
      /10\s+Guests who came.*8\s+Guests who played.*3\s+Rounds played|Guests who came\s+10\s+Guests who played\s+8\s+Rounds played\s+3/s,
    );
    expect(text.join(' ')).toMatch(
      /Chips in the final.*to Harrow Travel and Larch & Co for the prizes/s,
    );
    for (const page of text) expect(page.split('\n').length).toBeGreaterThan(5);
    const { data } = (await readWorkbook(files[2])).find(({ sheet }) => sheet === 'Prizes');
    expect(data[1]).toEqual([
      'First place',
      expect.any(String),
      3,
      '1,100 chips in the final',
      'A weekend in Edinburgh',
      'Harrow Travel',
      'Yes',
    ]);
  });

  test('it follows a host who only deals, waits for a round, and survives a kill @quick', async ({
    app,
  }) => {
    await app.prepare(adaDealt).hurry().launch();
    await app.runningOrder();
    const stages = () => app.dealer.getByRole('list', { name: 'Stages' }).getByRole('button');
    await expect(stages()).toContainText([
      'Get ready',
      'Play',
      'Last hands',
      'Prizes',
      'Goodnight',
    ]);
    await stages().last().click();
    await expect(app.dialog).toContainText('A round is still in play');
    await expect(app.button('Go ahead anyway')).toBeDisabled();
    await app.dialog.getByRole('button', { name: 'To the table' }).click();
    await app.boxButton(1, 'Stand').click();
    await app.next('Call the last hands');
    await app.next('On to the prizes');
    await expect(app.projector.getByText('The prize-giving')).toBeVisible();
    await app.kill();
    await app.launch();
    await expect(app.button('Running order')).toContainText('Prizes');
    await expect(app.projector.getByText('The prize-giving')).toBeVisible();
  });
});

test('a disputed hand is shown to the room, and put right on the spot @history', async ({
  app,
}) => {
  const { dealer, projector } = await app
    .prepare((casino) => adaDealt(casino, 'TS 9H 6D TC').play('stand'))
    .launch();
  await app.tab('History');
  await app.button('Show the room').click();
  await expect(projector.getByRole('status')).toHaveText('Ada loses 100.');
  await app.button('From the start').click();
  await expect(projector.getByRole('status')).toHaveText('Ada bets 100 at box 1.');
  await app.button('Put it right').click();
  await app.button('Stake returned').click();
  await app.button('Give the chips').click();
  await app.tab('Table');
  await expect(app.projectorBox(1)).toContainText('1,000');
  await expect(dealer.getByRole('region', { name: 'Box 1' })).toContainText('1,000 chips');
});
