import { fingerOn } from '../support/finger.ts';
import { expect, test } from '../support/fixtures.ts';

test('a round with insurance, a split and a double is dealt by touch alone @touch', async ({
  app,
}) => {
  const { dealer } = await app
    .hurry()
    .prepare((casino) =>
      casino
        .open({ guests: ['Ada'], cards: '8S TS AH 8D 9S  3C TC TD  6D' })
        .send('add-guest', { name: 'Ben' }),
    )
    .launch();
  const finger = await fingerOn(dealer);
  await dealer.evaluate(() => {
    window.pointers = new Set();
    addEventListener('pointerdown', ({ pointerType }) => window.pointers.add(pointerType), true);
  });
  async function tap(button, undo) {
    await app.atRest();
    await finger.tap(button);
    if (undo) await expect(app.button('Undo')).toContainText(undo);
  }

  await tap(app.button('Box 2 Seat'));
  await expect(app.dialog.locator('input')).toBeFocused();
  // As the system's on-screen keyboard does: text, with no key presses.
  await dealer.keyboard.insertText('Be');
  await finger.tap(app.dialog.getByRole('option', { name: 'Ben' }));
  await expect(app.dialog).toBeHidden();
  await tap(app.boxButton(1, 'Bet 100'));
  await tap(app.boxButton(2, 'Amount'));
  for (const name of ['2', '00', 'Bet'])
    await finger.tap(app.dialog.getByRole('button', { name, exact: true }));
  await expect(app.dialog).toBeHidden();

  await tap(app.button('Deal'), 'Round 1 dealt');
  await tap(app.boxButton(1, 'Insure'), 'Ada insured for 50');
  await tap(app.button('No more insurance'));
  await tap(app.boxButton(1, 'Split'), 'Ada split');
  await tap(app.boxButton(1, 'Double'), 'Ada doubled');
  await tap(app.boxButton(1, 'Stand'), 'Ada stood on 18');
  await tap(app.boxButton(2, 'Stand'), 'Ben stood on 19');
  await expect(app.box(1)).toContainText('1,250 chips');
  await expect(app.box(2)).toContainText('1,200 chips');
  expect(await dealer.evaluate(() => [...window.pointers])).toEqual(['touch']);
});

test('a finger that skips the dealing does not press the button that comes under it @touch @quick', async ({
  app,
}) => {
  const { dealer } = await app
    .prepare((casino) =>
      casino
        .open({ guests: ['Ada'], cards: '2S 9H 3D 4C' })
        .bet(100)
        .play('deal'),
    )
    .launch();
  const finger = await fingerOn(dealer);
  const hit = await finger.placeOf(app.boxButton(1, 'Hit'));
  await finger.tap(app.button('Undo'));
  await expect(app.button('Deal')).toBeEnabled();
  await app.atRest();

  await app.stopClocks();
  await finger.tap(app.button('Deal'));
  await app.untilItSays(app.button('Undo'), 'Round 1 dealt');
  await dealer.clock.runFor(400);
  await expect(app.boxButton(1, 'Hit')).toHaveCount(0);
  await finger.send('touchStart', hit);
  await expect(app.boxButton(1, 'Hit')).toHaveJSProperty('disabled', false);
  await dealer.clock.runFor(400);
  await app.atRest();
  await finger.send('touchEnd');

  await finger.tap(app.boxButton(1, 'Stand'));
  await finger.tap(app.button('Yes, stand'));
  await app.untilItSays(app.button('Undo'), 'stood on 5');
});
