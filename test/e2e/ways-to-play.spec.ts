import { cardsIn, expect, test } from '../support/fixtures.ts';

const cue = ({ dealer }) => dealer.getByRole('region', { name: 'Autocue' });

async function switchOn(app, group, choice) {
  await app.tab('Settings');
  await app.pick('Ways to play');
  await app.dealer
    .getByRole('radiogroup', { name: group })
    .getByRole('radio', { name: choice })
    .click();
  await app.button('Save').click();
  await expect(app.dealer.getByText('playing by these settings')).toBeVisible();
  await app.tab('Table');
}

test('real cards are keyed in at speed, a wrong one is undone, and a missed blackjack is put right @real-cards @quick', async ({
  app,
}) => {
  const { dealer, projector } = await app
    .prepare((casino) => casino.open({ guests: ['Ada', 'Ben'], preset: 'classic' }).bet(100, 100))
    .launch();
  const pad = dealer.getByRole('region', { name: 'Key in' });
  await switchOn(app, 'The cards', 'Real cards');
  await app.key('Enter');
  await expect(pad).toContainText('A card to box 1: Ada');
  // Outside the pad, these would pick boxes and place bets, and the 1 is half of "10".
  await dealer.keyboard.type('610q4');
  await expect(pad).toContainText('A card to box 2: Ben');
  await app.key('ControlOrMeta+z');
  await expect(pad).toContainText('A card to box 1: Ada');
  await pad.getByRole('button', { name: 'Hearts' }).click();
  await pad.getByRole('button', { name: '5' }).dblclick();
  await expect(pad).toContainText('A card to box 2: Ben');
  await pad.getByRole('button', { name: '9' }).click();
  await expect(pad).toContainText('Blackjack?');
  await expect.poll(() => cardsIn(app.projectorBox(1))).toEqual(['6', '5 of hearts']);
  await expect
    .poll(() => cardsIn(projector.getByRole('region', { name: 'Dealer' })))
    .toEqual(['queen', 'a card face down']);

  await app.key('n');
  await app.boxButton(1, 'Double').click();
  await expect(pad).toContainText('A card to box 1');
  await dealer.keyboard.press('t');
  await app.boxButton(2, 'Stand').click();
  await expect(pad).toContainText('Turn the hole card over');
  await app.atRest();
  await app.stopClocks();
  await dealer.keyboard.press('a');
  await app.untilItSays(cue(app), 'I missed it, so doubles and splits go back');
  // Run on past the last card, these would have bet for Ben and dealt.
  await dealer.clock.runFor(500);
  await dealer.keyboard.type('2q\n');
  await app.button('Undo').click();
  await expect(pad).toContainText('Turn the hole card over');
  await dealer.keyboard.press('a');
  for (const box of [1, 2]) await expect(app.projectorBox(box)).toContainText('900');
});

test('guests queue, the projector says who is next, and one press changes them over @queue @quick', async ({
  app,
}) => {
  const { dealer, projector, dialog } = await app
    .prepare((casino) =>
      casino
        .open({ guests: [...'ABCDEF', 'Old'], turnHands: 1, cards: 'AS 9H KD AH 9C KC' })
        .bet(0, 0, 0, 0, 0, 0, 25)
        .play('deal')
        .send('unseat', { box: 7 })
        .send('seat-walk-in', { box: 7, name: 'G' }),
    )
    .launch();
  await app.button('Queue').click();
  for (const [typed, name] of [
    ['old', 'Old'],
    ['Zoë', 'Zoë'],
  ]) {
    await dialog.getByRole('combobox').fill(typed);
    await dealer.keyboard.press('Enter');
    await expect(dialog.getByRole('listitem', { name })).toBeVisible();
  }
  await expect(dialog.getByRole('heading', { level: 3 })).toHaveText(['Zoë', 'Old']);
  await dealer.keyboard.press('Escape');
  await expect(projector.getByRole('region', { name: 'Up next' })).toContainText(
    /1\s*Zoë\s*2\s*Old/,
  );
  await expect(cue(app)).toContainText('Time to change over');
  await expect(app.box(2)).toContainText('Next: Old');

  await app.key('Enter');
  await expect(cue(app)).toContainText('Zoë, box 1. Old, box 2.');
  await expect(projector.getByRole('list', { name: 'Called to the table' })).toContainText(
    /Box 1\s*Zoë\s*Box 2\s*Old/,
  );
  await expect(app.button('Deal')).toContainText('2 bets, 50 chips');
  await expect(app.projectorBox(1)).toContainText('Zoë');
  await expect(app.projectorBox(2)).toContainText('Old');
  await expect(app.button('Change over')).toBeHidden();
});

test('a backer is entered from the box, follows a double, and is in the history @behind @quick', async ({
  app,
}) => {
  const { dealer, dialog } = await app
    .hurry()
    .prepare((casino) =>
      casino
        .open({ guests: ['Ada'], cards: '6S 9H 5D TS TH' })
        .bet(100)
        .send('add-guest', { name: 'Ben' }),
    )
    .launch();
  await expect(dealer.getByText(/behind|Queue/)).toHaveCount(0);
  await switchOn(app, 'Betting behind', 'On');
  await app.boxButton(1, 'Bet behind').click();
  await app.pick('50');
  await dealer.keyboard.type('ben\n');
  await expect(dialog.getByRole('listitem', { name: 'Ben' })).toContainText('50 behind');
  await dealer.keyboard.press('Escape');
  const backing = app.projectorBox(1).getByRole('group', { name: '1 behind' });
  await expect(backing).toHaveText(/^\s*1\s*50\s*$/);

  await app.button('Deal').click();
  await app.boxButton(1, 'Double').click();
  await expect(backing).toHaveText(/1\s*\+100/);
  await app.button('Undo').click();
  await expect(backing).toHaveText(/^\s*1\s*50\s*$/);
  await app.boxButton(1, 'Double').click();
  await expect(backing).toHaveText(/1\s*\+100/);
  await app.tab('History');
  await expect(dealer.getByText('Behind, Ben wins 100')).toBeVisible();
});

test('a final table is picked, survives a kill in mid-hand, and decides the podium @final-table @quick', async ({
  app,
}) => {
  await app
    .hurry()
    .prepare((casino) => {
      casino.open({ guests: ['Ada', 'Ben', 'Cy'], cards: 'TS TH 9C 7D TD TC  TS TH 9C TD TC TH' });
      for (const [name, amount] of [
        ['Ada', 30],
        ['Ben', 20],
        ['Cy', 10],
      ])
        casino.serve(name, 'top-up', { amount });
    })
    .launch();
  await app.tab('Prizes');
  await app.pick('Final table');
  await app.dealer.getByRole('listitem', { name: 'Cy' }).getByRole('button').click();
  await app.button('Fewer hands').click({ clickCount: 5 });
  await app.button('Start the final').click();
  await app.next('Introduce Ben');
  await app.tab('Table');
  await expect(cue(app)).toContainText('Hand 1 of 2. Ada, your bet');
  await app.boxButton(1, 'Bet 100').click();
  await expect(app.button('Deal')).toContainText('Box 2 must bet');
  await app.boxButton(2, 'Bet 50').click();
  await app.button('Deal').click();
  await app.boxButton(1, 'Stand').click();
  await expect(app.box(2)).toHaveAttribute('aria-current', 'true');

  await app.kill();
  const { projector } = await app.launch();
  await app.boxButton(2, 'Stand').click();
  await expect(app.projectorBox(1)).toContainText('Trails 150');
  await expect(app.projectorBox(2)).toContainText('Leading');
  await app.button('Deal same bets').click();
  await expect(projector.getByText('Hand 2 of 2')).toBeVisible();
  for (const box of [2, 1]) await app.boxButton(box, 'Stand').click();
  await expect(projector.getByRole('region', { name: 'Announcement' })).toContainText(
    /The final is won\s*Ben/,
  );

  await expect(app.projectorBox(2)).toContainText('Winner');
  await expect(app.projectorBox(1)).toContainText('Trails');
  await app.button('End the final').click();
  await app.button('Keep this result').click();
  await expect(projector.getByRole('status')).toHaveText('Ben');
  await app.tab('Prizes');
  await expect(app.dealer.getByRole('listitem', { name: 'First place' })).toContainText(
    /Ben\s*1,100/,
  );
  await app.tab('Guests');
  await expect(app.dealer.getByRole('row', { name: 'Ben' })).toContainText('1,020');
});
