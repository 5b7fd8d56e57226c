import { expect } from '@playwright/test';

/** Runs in the page: the first button that wears the coach's ring. */
const ringed = () =>
  [...document.querySelectorAll('main button')].find(
    (button) => getComputedStyle(button).outlineColor === 'rgb(143, 208, 255)',
  );

/** Follows the ring through the practice table, and gives the names of the buttons pressed. */
export async function practise(app) {
  const { dealer } = app;
  const pressed = [];
  for (let step = 1; step <= 27; step++) {
    await expect(dealer.getByRole('banner')).toContainText(`Step ${step} of 27`);
    await app.atRest();
    const button = await dealer.waitForFunction(ringed);
    pressed.push(await button.getAttribute('name'));
    await button.click();
    if (step === 1) await app.answer('Sam');
  }
  return pressed;
}
