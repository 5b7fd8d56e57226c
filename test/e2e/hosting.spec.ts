import { expect, test } from '../support/fixtures.ts';

test('guests are added, found, seated, topped up, moved, renamed and unseated', async ({ app }) => {
  const { dealer } = await app.prepare((casino) => casino.open()).launch();
  await app.button('Guests').click();
  const add = async (name) => {
    await dealer.getByLabel('New guest’s name').fill(name);
    await app.button('Add guest').click();
  };
  await add('x'.repeat(500));
  await expect(dealer.getByRole('alert')).toContainText('keep it to 60 characters');
  await expect(dealer.getByLabel('New guest’s name')).toHaveValue('x'.repeat(500));
  for (const [at, name] of ['Zoë Marsh', 'Tom', 'Tom'].entries()) {
    await add(name);
    await expect(dealer.locator('tbody tr')).toHaveCount(at + 1);
  }
  await dealer.getByLabel('Find a guest').fill('tom');
  await expect(dealer.locator('tbody tr')).toHaveCount(2);

  await app.button('Table').click();
  await app.seat(1, 'zoe');
  await app.seat(2, '1');
  await app.seat(3, 'Zo');
  await expect(app.boxButton(3, 'Zo')).toHaveAccessibleName(/^Zo Box 3/);
  await app.boxButton(1, 'Zoë').click();
  await app.button('Top up').click();
  await app.answer('1,500');
  await expect(app.box(2)).toContainText('2,500 chips');

  await app.boxButton(2, 'Zoë').click();
  await app.button('7 Free').click();
  await app.boxButton(7, 'Zoë').click();
  await app.button('Rename').click();
  await app.answer('<b>Zo</b>');
  await expect(app.projectorBox(7)).toContainText('<b>Zo</b>');
  await app.boxButton(1, '<b>Zo').click();
  await app.button('Leave the box').click();
  await expect(app.projectorBox(1)).toContainText('Open seat');
  await expect(app.projectorBox(7)).toContainText('2,500');
});

test('the rules are edited in plain words, and the felt and the payouts follow @quick', async ({
  app,
}) => {
  const { dealer, projector } = await app
    .prepare((casino) => casino.open({ guests: ['Ada'], cards: 'AS 9H KD 9C' }).bet(25))
    .launch();
  const choose = (rule, name) =>
    dealer
      .getByRole('radiogroup', { name: rule })
      .getByRole('radio', { name, exact: true })
      .click();

  await app.tab('Settings');
  await app.pick('House rules');
  await choose('Blackjack pays', '3 to 2');
  await choose('On a soft 17', 'Draws');
  await choose('Surrender', 'Offered');
  await app.button('Save').click();
  await expect(dealer.getByRole('alert')).toContainText(
    'Surrender needs a dealer who takes a hole card',
  );
  await expect(projector.getByText('Blackjack pays 2 to 1')).toBeAttached();

  await choose('The dealer’s second card', 'Hole card and peek');
  await app.button('Table').click();
  await app.dialog.getByRole('button', { name: 'Save' }).click();
  await expect(projector.getByText('Blackjack pays 3 to 2')).toBeAttached();
  await expect(projector.getByText('hits soft 17')).toBeAttached();
  await app.button('Deal').click();
  await expect(app.box(1)).toContainText('Pays 3 to 2, +38');
});
