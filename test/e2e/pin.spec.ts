import { expect, test } from '../support/fixtures.ts';
import { raising } from '../support/fundraiser.ts';
import { party } from '../support/party.ts';

test('the PIN is asked once for a prize-giving, and again when the host has left its screen @pin @quick', async ({
  app,
}) => {
  const { dealer } = await app
    .prepare((casino) => party(casino, { guests: 12, rounds: 3 }))
    .launch();
  await dealer.evaluate(() =>
    window.dealer.send({ id: crypto.randomUUID(), type: 'set-pin', newPin: '2468' }),
  );
  const lock = app.bar.getByText('Unlocked');
  const prompt = dealer.getByRole('dialog', { name: 'The host’s PIN' });

  await app.runningOrder();
  await app.button('Last three hands').click();
  await app.givePin('2468');
  await expect(lock).toBeVisible();
  await app.button('Call it off').click();
  await expect(dealer.getByRole('banner')).not.toContainText('Last three hands');

  await app.tab('Table');
  await expect(lock).toBeHidden();
  await app.runningOrder();
  await app.button('Last three hands').click();
  await expect(prompt).toBeVisible();
  await app.givePin('2468');
  await app.tab('Lock');
  await app.button('Call it off').click();
  await expect(prompt).toBeVisible();
});

test('no key passes through the PIN’s prompt, another dialog or a menu @pin @right-results', async ({
  app,
}) => {
  const { dealer } = await app
    .prepare((casino) =>
      raising(casino.open({ guests: ['Ada', 'Ben'] }).bet(100, 100)).send('add-guest', {
        name: 'Cy',
      }),
    )
    .launch();
  await app.send({ type: 'set-pin', newPin: '1234' });
  await app.send({ type: 'guard-chips', guarded: true }, '1234');
  const table = () => app.projector.locator('main').innerText();
  await expect(app.projectorBox(1)).toContainText('100');
  const before = await table();
  const prompt = dealer.getByRole('dialog', { name: 'The host’s PIN' });
  const pressMenuKey = (id) =>
    app.electron.evaluate(
      ({ Menu }, it) => Menu.getApplicationMenu().getMenuItemById(it).click(),
      id,
    );

  // Next asks for the PIN with no other dialog open. Digit 3 would seat a guest, and Enter deal.
  await app.next('Start play');
  await expect(prompt.getByLabel('PIN')).toBeFocused();
  await pressMenuKey('Show Break');
  await dealer.keyboard.type('31qc');
  await expect(prompt.getByLabel('PIN')).toHaveValue('31qc');
  await dealer.keyboard.press('Enter');
  await expect(prompt).toContainText('not the PIN');
  await dealer.keyboard.type('1234');
  await dealer.keyboard.down('Enter');
  await expect(prompt).toBeHidden();
  await app.atRest();
  // The same key, still held.
  await dealer.keyboard.down('Enter');
  await dealer.keyboard.up('Enter');

  await app.roomButton.click();
  await dealer.getByRole('menuitem', { name: /^Table/ }).focus();
  await dealer.keyboard.press('Enter');
  await expect(dealer.getByRole('menu')).toBeHidden();

  await app.tab('Door');
  await dealer.keyboard.type('cy\n');
  await app.givePin('1234');
  await expect(app.button('Donate')).toBeEnabled();
  await app.tab('Lock');
  await app.button('Take back').click();
  await expect(prompt).toBeVisible();
  await dealer.keyboard.press('Alt+1');
  await dealer.keyboard.press('Escape');
  await expect(app.dialog).toHaveCount(0);
  expect(await table()).toBe(before);
});
