import { cardsIn, expect, test } from '../support/fixtures.ts';

const dealersCards = (page) => cardsIn(page.getByRole('region', { name: 'Dealer' }));

test('takes insurance and even money, doubles for less and surrenders, hole card down', async ({
  app,
}) => {
  const { dealer, projector } = await app
    .hurry()
    .prepare((casino) =>
      casino
        .open({
          guests: ['Ada', 'Ben', 'Cy', 'Di'],
          preset: 'classic',
          rules: { surrender: true, blackjackPays: '2:1' },
          cards: 'AS 6H TD TC AH  KS 5H 6D 9C 7S  9D',
        })
        .bet(100, 100, 100, 100),
    )
    .launch();

  await app.button('Deal').click();
  await expect(app.boxButton(1, 'Insure')).toContainText('+150 or +100');
  await expect(app.boxButton(1, 'Even')).toContainText('+100');
  await app.boxButton(1, 'Even').click();
  await expect(app.box(1)).toContainText('Even money, +100');
  await app.boxButton(4, 'Less').click();
  await app.answer('20');
  await app.boxButton(2, 'Insure').click();
  await expect(app.box(2)).toContainText('Insured 50');
  await app.button('No more insurance').click();
  await expect(app.projectorBox(4)).toContainText('Insurance −20');
  for (const page of [dealer, projector]) {
    expect(await dealersCards(page)).toEqual(['ace of hearts', 'a card face down']);
  }

  await app.button('Double for less').click();
  await app.answer('30');
  await app.button('Surrender').click();
  await app.boxButton(4, 'Stand').click();
  for (const [at, chips] of ['1,100', '1,080', '950', '1,080'].entries()) {
    await expect(app.box(at + 1)).toContainText(`${chips} chips`);
  }
  await expect.poll(() => dealersCards(projector)).toEqual(['ace of hearts', '7 of spades']);
});

test('undoes a hit and a settlement, burns the seen card, and voids the round', async ({ app }) => {
  await app
    .hurry()
    .prepare((casino) =>
      casino
        .open({ guests: ['Ada'], cards: 'TS 9H 8D KC 2C' })
        .bet(100)
        .play('deal'),
    )
    .launch();

  await app.boxButton(1, 'Hit').click();
  await expect(app.dialog).toContainText('Hit on hard 18?');
  await app.dialog.getByRole('button', { name: 'Yes, a card' }).click();
  await expect(app.box(1)).toContainText('28 Bust');

  await app.button('Undo').click();
  await expect.poll(() => cardsIn(app.projectorBox(1))).toEqual(['10 of spades', '8 of diamonds']);
  await expect(app.projector.getByText('Dealer’s correction')).toBeVisible();
  await app.button('Burn').click();
  await expect(app.button('Burn')).toBeHidden();
  await app.boxButton(1, 'Stand').click();
  await expect
    .poll(async () => (await dealersCards(app.projector)).slice(0, 2))
    .toEqual(['9 of hearts', '2 of clubs']);

  await app.button('Void').click();
  await app.dialog.getByRole('button', { name: 'Void the round' }).click();
  await expect(app.projector.getByText('Round void')).toBeVisible();
  await expect(app.box(1)).toContainText('1,000 chips');
});

test('seats, bets and plays by keyboard, and is told why a bet is refused @keyboard', async ({
  app,
}) => {
  const { dealer } = await app
    .prepare((casino) => casino.open({ cards: '8S 9H 8D 3C TS TD TC' }))
    .launch();
  await app.key('3');
  await app.answer('Ada');
  // Enter goes back to dealing, although Tab has been used.
  await app.key('Tab');
  await app.key('r');
  await app.key('q');
  await expect(dealer.getByRole('alert')).toHaveText(
    'A bet of 525 at box 3 is over the table’s limit of 500.',
  );
  await app.key('Backspace');
  await app.key('e');
  for (const [key, undo] of [
    ['Enter', 'Round 1 dealt'],
    ['p', 'split'],
    ['d', 'doubled'],
    ['s', 'stood on 18'],
  ]) {
    await app.key(key);
    await expect(app.button('Undo')).toContainText(undo);
  }
  await expect(app.box(3)).toContainText('1,100 chips');
  await app.key('ControlOrMeta+z');
  await expect(app.box(3)).toContainText('700 chips');
});

test('a double tap insures one guest and burns one card @keyboard', async ({ app }) => {
  const { dealer } = await app
    .prepare((casino) =>
      casino
        .open({ guests: ['Ada', 'Ben'], cards: '2S 3S AH 2D 3D 4C 5C 6C' })
        .bet(100, 100)
        .play('deal'),
    )
    .launch();
  // The page's clock stands still, so that the second tap is inside the pause however slow the machine.
  await app.stopClocks();
  async function tap(key, outcome, again = false) {
    await app.key(key);
    await app.untilItSays(app.button('Undo'), outcome);
    if (again) await dealer.keyboard.press(key);
    await dealer.clock.runFor(400);
  }

  await tap('i', 'Ada insured', true);
  await tap('n', 'Ben took no insurance');
  await tap('h', 'hit on 4');
  await tap('h', 'hit on 8');
  await tap('ControlOrMeta+z', 'hit on 4', true);
  await tap('ControlOrMeta+z', 'Ben took no insurance');
  await app.key('b');
  await expect(dealer.getByText('That card is burnt')).toBeVisible();
  await dealer.keyboard.press('b');
  await dealer.clock.runFor(400);
  await tap('h', 'hit on 4');
  expect(await cardsIn(app.box(1))).toEqual(['2 of spades', '2 of diamonds', '5 of clubs']);
});

test('a guest with less than the lowest chip is offered all in', async ({ app }) => {
  await app
    .prepare((casino) => casino.open({ guests: ['Mei'], startingChips: 10, cards: 'AS 9H KD' }))
    .launch();
  await app.boxButton(1, 'All in').click();
  await app.button('Deal').click();
  await expect(app.box(1)).toContainText('30 chips');
});

test('a round with insurance and a split, by keyboard alone, and no double tap reaches the next box @keyboard', async ({
  app,
}) => {
  const { dealer } = await app
    .prepare((casino) => casino.open({ cards: '8S TS AH 8D 9S  TC 9C  6D' }))
    .launch();
  for (const [box, name] of [
    ['1', 'Ada'],
    ['2', 'Ben'],
  ]) {
    await app.key(box);
    await app.answer(name);
    await app.key('e');
  }
  for (const [key, undo] of [
    ['Enter', 'Round 1 dealt'],
    ['i', 'Ada insured for 50'],
    ['n', 'Ben took no insurance'],
    ['p', 'Ada split'],
    ['s', 'Ada stood on 18'],
  ]) {
    await app.key(key);
    await expect(app.button('Undo')).toContainText(undo);
  }
  await app.atRest();

  await app.stopClocks();
  await dealer.keyboard.down('s');
  await expect(app.box(2)).toHaveAttribute('aria-current', 'true');
  await dealer.keyboard.up('s');
  await dealer.keyboard.down('s');
  await dealer.clock.runFor(400);
  // Still held, so this one is the keyboard's own repeat.
  await dealer.keyboard.down('s');
  await dealer.keyboard.up('s');
  await dealer.keyboard.press('h');
  await expect(app.dialog).toContainText('Hit on hard 19?');
  await dealer.keyboard.press('Escape');
  await dealer.clock.resume();
  await app.key('s');
  await expect(app.box(1)).toContainText('1,050 chips');
  await expect(app.box(2)).toContainText('1,100 chips');
});

test('seven bets of two chips and the deal take 15 presses, and the next round takes one', async ({
  app,
}) => {
  await app
    .hurry()
    .prepare((casino) =>
      casino.open({
        guests: [...'ABCDEFG'],
        cards: 'AS AH AD AC AS AH AD 9C  KS KH KD KC QS QH QD',
      }),
    )
    .launch();
  for (let box = 1; box <= 7; box++) {
    await app.boxButton(box, 'Bet 100').click();
    await app.boxButton(box, 'Bet 25').click();
    if (box === 6) await expect(app.button('Deal')).toContainText('without box 7');
  }
  await app.button('Deal').click();
  await expect(app.button('Undo')).toContainText('Round 1 dealt');

  await app.button('Deal same bets').click();
  await expect(app.button('Undo')).toContainText('Round 2 dealt');
  for (let box = 1; box <= 7; box++) await expect(app.box(box)).toContainText('Bet 125');
});
