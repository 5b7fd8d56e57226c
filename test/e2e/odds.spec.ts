import { readFileSync } from 'node:fs';
import { extractText } from 'unpdf';
import { expect, test } from '../support/fixtures.ts';

test('the edge follows the rules as they are edited, and the chart goes to the projector and to paper @odds', async ({
  app,
}) => {
  const { dealer, projector } = await app.prepare((casino) => casino.open()).launch();
  await app.tab('Settings');
  await app.pick('House rules');
  const edge = dealer.getByRole('note');
  await expect(edge).toHaveText('With best play, guests gain about 1.7 chips for every 100 bet.');
  await app.show('Best play');
  const eleven = projector
    .getByRole('table', { name: 'Hard totals' })
    .getByRole('row', { name: /^(10–)?11 / });
  await expect(eleven.getByRole('cell')).toHaveText([...'DDDDDDDDHH']);

  for (const choice of ['6 to 5', '1 to 1', 'Classic']) await app.pick(choice);
  await expect(edge).toHaveText('With best play, guests lose about 0.2 chips for every 100 bet.');
  await app.button('Save').click();
  await expect(eleven.getByRole('cell')).toHaveText([...'DDDDDDDDDH']);

  await app.tab('Projector');
  await app.pick('Odds');
  const { text } = await extractText(
    new Uint8Array(readFileSync(await app.save('Print the chart', 'chart.pdf'))),
  );
  expect(text).toEqual([expect.stringMatching(/11 D D D D D D D D D H[^]*the dealer peeks/)]);
});

test('hints go to the dealer alone or to the projector too, beside the chances @odds @quick', async ({
  app,
}) => {
  const { dealer, projector } = await app
    .prepare((casino) =>
      casino
        .open({ guests: ['Ada'], cards: 'TS 7H 2D 5C' })
        .bet(100)
        .play('deal'),
    )
    .launch();
  const strip = projector.getByRole('region', { name: 'The odds' });
  async function allow(choice) {
    await app.tab('Projector');
    await app.pick('Odds');
    await app.pick(choice);
    await expect(dealer.getByRole('radio', { name: choice })).toBeChecked();
    await dealer.getByRole('navigation').getByRole('button', { name: 'Table' }).click();
  }

  await allow('The dealer');
  await expect(app.boxButton(1, 'Hit')).toContainText('Best play');
  await expect(strip).toBeHidden();
  await allow('Shown');
  await expect(strip).toHaveText(/^\s*Bust on a card 31%\s*Win by standing 26%\s*$/);
  await allow('The projector too');
  await app.boxButton(1, 'Hit').click();
  await expect(strip).toContainText('Best play Stand');
  await expect(app.boxButton(1, 'Stand')).toContainText('Best play');
});
