// Dealing by the buttons, from a shoe whose cards the test does not know.
import { expect } from '@playwright/test';

export const live = (app, name) => app.dealer.getByRole('button', { name, disabled: false });

/** Presses one of the table's buttons, and waits for the press to show. */
export async function press(app, button) {
  await app.atRest();
  const before = await app.dealer.locator('main').innerText();
  await button.click();
  await expect(app.dealer.locator('main')).not.toHaveText(before, { useInnerText: true });
  await app.atRest();
}

/** Whatever the cards: no insurance, a double where it is allowed, and a draw to 12. */
export async function playOut(app) {
  await app.atRest();
  if (await live(app, 'No more insurance').count())
    await press(app, live(app, 'No more insurance'));
  while (await live(app, /^Stand/).count()) {
    const total = Number(await app.dealer.locator('.lit .total').innerText());
    await press(app, live(app, total < 12 ? /^(Double(?! for)|Hit)/ : /^Stand/).last());
  }
}

export async function bet(app, chip) {
  await app.atRest();
  const clear = live(app, 'Clear the cards');
  if (await clear.count()) await press(app, clear);
  for (let box = 1; box <= 7; box++) {
    const button = app.boxButton(box, `Bet ${chip}`).and(live(app, /./));
    if (await button.count()) await press(app, button);
  }
}
