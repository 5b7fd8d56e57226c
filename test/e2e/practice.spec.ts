import { readDatabase } from '../../electron/storage/database.ts';
import { expect, test } from '../support/fixtures.ts';
import { practise } from '../support/volunteer.ts';

test('a volunteer follows the ring through three rounds, and nothing is kept @practice @quick', async ({
  app,
}) => {
  const { dealer, projector } = await app.hurry().launch();
  await app.button('Practice table').click();
  const coach = dealer.getByRole('banner');
  await expect(projector.getByRole('heading', { name: 'Practice table' })).toBeVisible();
  await app.boxButton(2, 'Bet 50').click();
  await expect(dealer.getByRole('alert')).toContainText('Not yet. Three guests are waiting.');

  const pressed = await practise(app);
  expect(pressed).toEqual(expect.arrayContaining(['hit', 'double', 'split', 'undo', 'insure']));
  await expect(coach).toContainText('You are ready');
  await expect(app.projectorBox(2)).toContainText('Insurance +24');

  await app.button('Leave practice').click();
  await expect(dealer.getByText('Good evening')).toBeVisible();
  await expect(projector.getByText('The blackjack table opens soon')).toBeVisible();
  expect(readDatabase(app.file, (it) => it.prepare('SELECT * FROM presses').all())).toEqual([]);
});
