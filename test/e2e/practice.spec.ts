import { reading } from '../../electron/storage/database.ts';
import { expect, test } from '../support/fixtures.ts';

/** Runs in the page: the first button that wears the coach's ring. */
const ringed = () =>
  [...document.querySelectorAll('main button')].find(
    (button) => getComputedStyle(button).outlineColor === 'rgb(143, 208, 255)',
  );

test('a volunteer follows the ring through three rounds, and nothing is kept @practice', async ({
  app,
}) => {
  const { dealer, projector } = await app.launch();
  await app.button('Practice table').click();
  const coach = dealer.getByRole('banner');
  await expect(projector.getByRole('heading', { name: 'Practice table' })).toBeVisible();
  await app.boxButton(2, 'Bet 50').click();
  await expect(dealer.getByRole('alert')).toContainText('Not yet. Three guests are waiting.');

  const pressed = [];
  for (let step = 1; step <= 27; step++) {
    await expect(coach).toContainText(`Step ${step} of 27`);
    await expect(dealer.locator('main')).toHaveAttribute('aria-busy', 'false');
    const button = await dealer.waitForFunction(ringed);
    pressed.push(await button.getAttribute('name'));
    await button.click();
    if (step === 1) await app.answer('Sam');
  }
  expect(pressed).toEqual(expect.arrayContaining(['hit', 'double', 'split', 'undo', 'insure']));
  await expect(coach).toContainText('You are ready');
  await expect(app.wallBox(2)).toContainText('Insurance +24');

  await app.button('Leave practice').click();
  await expect(dealer.getByText('Good evening')).toBeVisible();
  await expect(projector.getByText('The blackjack table opens soon')).toBeVisible();
  expect(reading(app.file, (it) => it.prepare('SELECT * FROM presses').all())).toEqual([]);
});
