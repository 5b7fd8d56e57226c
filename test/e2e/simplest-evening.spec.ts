// However much the app can do, an evening that wants none of it must stay this short and this plain.
import { expect, test } from '../support/fixtures.ts';
import { SEVEN } from '../support/scenes.ts';

/** The moves of each hand are not counted, since they depend on the cards. */
const MOST_PRESSES = 27;
const MOST_CONTROLS = { firstScreen: 14, emptyTable: 19, betting: 62, results: 49, exporting: 9 };

/** Runs in the dealer's page. Typing is not counted, but Enter is. */
function countPresses() {
  window.presses = 0;
  const isAMove = ({ target }) =>
    /^(Stand|Yes, stand|No more insurance)/.test(target.closest('button')?.innerText);
  addEventListener('pointerdown', (event) => isAMove(event) || window.presses++, true);
  addEventListener('keydown', ({ key }) => key === 'Enter' && window.presses++, true);
}

const controlsIn = (part) =>
  part.locator('button, input, select, textarea, a, summary').filter({ visible: true }).count();

test('a name, seven guests, three rounds and the totals take few presses, on plain screens', async ({
  app,
}) => {
  const { dealer } = await app.hurry().launch();
  const controls = {};
  await dealer.evaluate(countPresses);
  await dealer.getByLabel('Name of the evening').fill('The Winter Ball');
  controls.firstScreen = await controlsIn(dealer);
  await app.button('Open the table').click();
  await expect(app.button('Box 7 Seat')).toBeVisible();
  controls.emptyTable = await controlsIn(dealer);

  for (const [at, name] of SEVEN.entries()) await app.seat(at + 1, name);
  for (let box = 1; box <= 7; box++) await app.boxButton(box, 'Bet 50').click();
  await expect(app.button('Deal')).toContainText('7 bets');
  controls.betting = await controlsIn(dealer);

  const next = dealer.getByRole('button', {
    name: /^(No more insurance|Stand|Clear the cards)/,
    disabled: false,
  });
  for (const round of [1, 2, 3]) {
    await app.button('Deal').click();
    await expect(app.projector.getByText(`Round ${round} ·`)).toBeVisible();
    await app.atRest();
    while (!(await next.innerText()).startsWith('Clear the cards')) {
      const before = await app.button('Undo').innerText();
      await next.click();
      await app.confirmAnyStand();
      await expect(app.button('Undo')).not.toHaveText(before, { useInnerText: true });
    }
  }
  await app.atRest();
  controls.results = await controlsIn(dealer);

  await app.button('Export').click();
  await expect(app.button('Save CSV')).toBeVisible();
  controls.exporting = await controlsIn(app.dialog);
  await app.save('Save CSV', 'totals.csv');

  expect(await dealer.evaluate(() => window.presses)).toBeLessThanOrEqual(MOST_PRESSES);
  for (const [screen, most] of Object.entries(MOST_CONTROLS))
    expect(controls[screen], screen).toBeLessThanOrEqual(most);
});
