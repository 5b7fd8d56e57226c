import { expect, test } from '../support/fixtures.ts';

test('each scene is one press, the leaderboard follows and pages, and Deal brings the table back', async ({
  app,
}) => {
  const { dealer, projector, electron } = await app
    .prepare((casino) => {
      casino.open({ title: 'Gala', guests: ['Ada', 'Ben'] }).bet(25);
      for (let guest = 3; guest <= 10; guest++)
        casino.press('add-guest', { name: `Guest ${guest}` });
    })
    .launch();
  const wall = projector.locator('main');
  const awake = () => electron.evaluate(({ powerSaveBlocker }) => powerSaveBlocker.isStarted(0));
  expect(await awake()).toBe(true);

  for (const [scene, words] of [
    ['Welcome', 'to Gala'],
    ['How to play', 'pays 2 to 1'],
    ['Break', 'Back in a few minutes'],
  ]) {
    await app.button(`Show: ${scene}`).click();
    await expect(wall).toContainText(words);
    await expect(wall).toContainText('Chips have no cash value');
  }
  await app.button('Show: Blank').click();
  await expect(wall).toHaveText('');

  await projector.clock.install({ time: 0 });
  await projector.clock.pauseAt(3_600_000);
  await app.button('Show: Leaderboard').click();
  await expect(wall.getByRole('listitem')).toHaveCount(8);
  await app.boxButton(2, 'Ben').click();
  await app.button('Top up').click();
  await app.answer('50');
  await expect(wall.getByRole('listitem').first()).toHaveText(/1\s*Ben\s*1,050/);
  await projector.clock.runFor(8000);
  await expect(wall.getByRole('listitem')).toHaveText([/Guest 9/, /Guest 10/]);

  await app.button('Deal').click();
  await expect(app.wallBox(1)).toContainText('Ada');
  await app.button('Projector').click();
  await expect(dealer.getByRole('img', { name: 'What the projector is showing' })).toBeVisible();
  await dealer
    .getByRole('radiogroup', { name: 'no cash value' })
    .getByRole('radio', { name: 'Hidden' })
    .click();
  await expect(wall).not.toContainText('no cash value');
});
