import { readFileSync } from 'node:fs';
import { cardsIn, expect, test } from '../support/fixtures.ts';
import { SEVEN } from '../support/scenes.ts';

const plain = (figure) => figure.replace(/[,+\s]/g, '').replace('−', '-');

/** The export's rows, and the same columns as the Guests screen shows them. */
async function exportedAndShown(app) {
  await app.tab('Export');
  const path = await app.save('Save CSV', 'totals.csv');
  const [, ...lines] = readFileSync(path, 'utf8').trimEnd().split('\r\n');
  // The screen shows the other columns only when there is something in them.
  const exported = lines.map((line) => line.replace(/,,0,0,0,,,Came$/, ''));

  await app.button('Guests').click();
  await app.pick('Figures');
  const rows = app.dealer.locator('tbody tr');
  await expect(rows).toHaveCount(exported.length);
  const cells = await rows.evaluateAll((all) =>
    all.map((row) => [...row.cells].map((cell) => cell.innerText)),
  );
  const shown = cells.map((row) =>
    row
      .slice(0, 9)
      .map((cell, at) => (at === 2 ? cell : plain(cell)))
      .join(),
  );
  return { exported, shown };
}

test('a host opens an evening, seats seven guests, deals from a real shuffle and exports', async ({
  app,
}) => {
  const { dealer, projector } = await app.hurry().launch();
  await expect(projector.getByRole('heading', { name: 'Welcome' })).toBeVisible();
  await dealer.getByLabel('Name of the evening').fill('Zoë’s Wedding');
  await app.button('Open the table').click();
  await expect(projector.getByRole('heading', { level: 1 })).toHaveText('Zoë’s Wedding');

  for (const [at, name] of SEVEN.entries()) await app.seat(at + 1, name);
  for (let box = 1; box <= 7; box++) await app.boxButton(box, 'Bet 50').click();

  const live = (name) => dealer.getByRole('button', { name, disabled: false });
  for (const round of [1, 2]) {
    await app.button(round === 1 ? 'Deal' : 'Deal same bets').click();
    await expect(projector.getByText(`Round ${round} ·`)).toBeVisible();
    // Whatever the cards: decline, stand, and wait for the press to show before the next.
    const next = live(/^(No more insurance|Stand|Clear the cards)/);
    while (!(await next.innerText()).startsWith('Clear the cards')) {
      const before = await app.button('Undo').innerText();
      await next.click();
      await app.confirmAnyStand();
      await expect(app.button('Undo')).not.toHaveText(before, { useInnerText: true });
    }
    for (const [at, name] of SEVEN.entries()) {
      const cards = await cardsIn(app.box(at + 1));
      expect(cards).toHaveLength(2);
      await expect.poll(() => cardsIn(app.projectorBox(at + 1))).toEqual(cards);
      await expect(app.projectorBox(at + 1)).toContainText(name);
    }
  }

  const { exported, shown } = await exportedAndShown(app);
  expect(exported).toEqual(shown);
  expect(exported.map((row) => row.split(',').at(-1))).toEqual(SEVEN.map(() => '2'));
  const { defaultPath } = await app.electron.evaluate(() => globalThis.saveDialog);
  expect(defaultPath).toMatch(/Zoë’s Wedding chip totals \(provisional\)\.csv$/);
});

test('a round of every kind of hand survives a kill in mid-split, and is paid and exported @recovery @quick', async ({
  app,
}) => {
  const cards = 'AS TD 6H 8S 4S AD 9H 7C  KH 6C 5S 8H QH 6S KC  QS 9D JH 9C  5D TC';
  await app
    .hurry()
    .prepare((casino) => casino.open({ cards, guests: SEVEN.with(5, 'Renée') }))
    .launch();

  const chips = [[100], [50], [100], [50, 25], [100, 100], [100, 50], [500]];
  for (const [at, values] of chips.entries()) {
    for (const value of values) await app.boxButton(at + 1, `Bet ${value}`).click();
  }
  await expect(app.projectorBox(4)).toContainText('75');
  await app.button('Deal').click();
  await expect(app.box(1)).toContainText('Pays 2 to 1, +200');
  await expect(app.boxButton(2, 'Double')).toHaveText(/9 to 11 only/);
  await expect(app.boxButton(3, 'Hit')).toHaveCount(0);
  await app.boxButton(2, 'Hit').click();
  await expect(app.projectorBox(2)).toContainText('Bust');
  await app.boxButton(3, 'Double').click();
  await app.boxButton(4, 'Split').click();
  const spotlight = () => app.projector.getByRole('region', { name: 'Hand in play' });
  await expect(spotlight()).toContainText('Box 4 · Hand 1 of 2');
  const table = await app.dealer.locator('main').innerText();

  await app.kill();
  await app.launch();
  await expect(app.dealer.locator('main')).toHaveText(table, { useInnerText: true });
  expect(await cardsIn(spotlight())).toEqual(['8 of spades', 'jack of hearts']);

  await app.boxButton(4, 'Stand').click();
  await expect.poll(() => cardsIn(spotlight())).toEqual(['8 of hearts', '9 of clubs']);
  await app.boxButton(4, 'Stand').click();
  await app.boxButton(5, 'Hit').click();
  for (const box of [5, 6, 7]) await app.boxButton(box, 'Stand').click();
  await expect(app.projector.getByRole('region', { name: 'Announcement' })).toContainText(
    'Dealer stands on 17',
  );
  await expect(app.projector.getByRole('region', { name: 'Chip leaders' })).toContainText(
    /1\s*Sofia\s*1,500/,
  );
  await expect(app.projectorBox(3)).toContainText('+200');

  const { exported, shown } = await exportedAndShown(app);
  expect(exported).toEqual(shown);
  expect(exported).toEqual([
    '1,7,Sofia,1000,0,500,1500,500,1',
    '2,1,Priya,1000,0,200,1200,200,1',
    '2,3,Amara,1000,0,200,1200,200,1',
    '2,5,Mei,1000,0,200,1200,200,1',
    '5,4,Callum,1000,0,75,1075,75,2',
    '6,6,Renée,1000,0,0,1000,0,1',
    '7,2,Tom,1000,0,-50,950,-50,1',
  ]);
});

test('an evening is closed, exported from the list of past ones, and reopened after a quit', async ({
  app,
}) => {
  await app
    .prepare((casino) =>
      casino
        .open({ title: 'Gala', guests: ['=1+1'], cards: 'AS 9H KD' })
        .bet(100)
        .play('deal'),
    )
    .launch();
  await app.tab('Settings');
  await app.button('Close the evening').click();
  await app.dialog.getByRole('button', { name: 'Close the evening' }).click();
  await expect(app.projector.getByRole('heading', { name: 'Thank you' })).toBeVisible();
  await app.quit();

  const { dealer } = await app.launch();
  await expect(dealer.getByRole('listitem', { name: 'Gala' })).toContainText('1 guest · 1 round');
  await app.saveAs('no such folder/totals.csv');
  await app.button('Export').click();
  await app.button('Save CSV').click();
  await expect(dealer.getByRole('alert')).toHaveText(
    'totals.csv was not saved: that folder is not there.',
  );
  const path = await app.save('Save CSV', 'totals.csv');
  expect(readFileSync(path, 'utf8')).toMatch(
    /^\uFEFFRank,.*\r\n1,1,'=1\+1,1000,0,200,1200,200,1,,0,0,0,,,Came\r\n$/,
  );

  await app.button('Reopen').click();
  await expect(app.box(1)).toContainText('1,200 chips');
});
