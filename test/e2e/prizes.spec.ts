import { expect, test } from '../support/fixtures.ts';

function afterPlay(casino) {
  casino.open({ guests: ['Ada', 'Ben', 'Cy'], cards: 'AS TS 7S 9H KD 9D 8D TC  TS 9H TD 9C' });
  return casino.bet(100, 100, 100).play('deal stand stand');
}

test.describe('@prizes', () => {
  test('the room is counted down, and told of the last three hands', async ({ app }) => {
    const { dealer, projector } = await app.prepare(afterPlay).launch();
    await app.runningOrder();
    await app.button('5 min').click();
    await expect(projector.getByRole('timer')).toHaveText(/Closing in [0-5]:\d\d/);
    await app.button('Last three hands').click();
    await expect(projector.getByRole('timer')).toHaveText('Last three hands');
    await app.tab('Table');
    await app.boxButton(1, 'Bet 25').click();
    for (const box of [2, 3]) await app.boxButton(box, 'Sit out').click();
    await app.button('Deal').click();
    await app.boxButton(1, 'Stand').click();
    await expect(projector.getByRole('timer')).toHaveText('Last two hands');
    await expect(dealer.getByRole('region', { name: 'Autocue' })).toContainText('Two hands to go');
  });

  test('a countdown takes the screen for its last ten seconds, and then nobody is asked to bet', async ({
    app,
  }) => {
    const { dealer, projector } = await app
      .prepare((casino) =>
        afterPlay(casino)
          .play('clear-cards')
          .change({ turnHands: 1 })
          .send('queue-walk-in', { name: 'Di' }),
      )
      .launch();
    await expect(app.button('Change over')).toBeVisible();
    await dealer.clock.install();
    await dealer.evaluate(() =>
      window.dealer.send({ id: crypto.randomUUID(), type: 'start-countdown', minutes: 1 }),
    );
    await expect(projector.getByRole('timer')).toContainText('Closing in');
    await dealer.clock.fastForward(51_000);
    await expect(projector.locator('.cover').getByRole('timer')).toHaveText(/^\d$/);
    await dealer.clock.fastForward(20_000);
    await expect(projector.locator('.cover')).toBeHidden();
    await expect(projector.getByRole('region', { name: 'Announcement' })).toContainText(
      'Time is up',
    );
    await expect(dealer.getByRole('region', { name: 'Autocue' })).toContainText(
      'The table is closed',
    );
    await expect(app.button('Change over')).toBeHidden();
  });

  test('the podium warns of chips out, goes by net gain, and is revealed a place at a time', async ({
    app,
  }) => {
    const { dealer, projector } = await app
      .prepare((casino) =>
        afterPlay(casino)
          .serve('Cy', 'top-up', { amount: 900 })
          .serve('Cy', 'chips-out', { amount: 50 }),
      )
      .launch();
    await app.tab('Prizes');
    await expect(dealer.getByRole('listitem', { name: 'First place' })).toContainText('Cy');
    await dealer.getByLabel('First prize').fill('Champagne');
    await app.pick('Net gain');
    await expect(dealer.getByRole('listitem', { name: 'First place' })).toContainText('Ada');
    await app.button('Open the podium').click();
    await expect(app.dialog).toContainText('Cy still has 50 chips out');
    await app.button('Go ahead anyway').click();

    const picture = projector.locator('main');
    await expect(picture).toContainText('The winners');
    for (const [place, name, toCome] of [
      ['third', /Cy\s*−150 net gain/, /Ada|Ben/],
      ['second', /Ben\s*0 net gain/, /Ada/],
    ]) {
      await app.button(`Reveal ${place} place`).click();
      await expect(picture).toContainText(name);
      await expect(picture).not.toContainText(toCome);
    }
    await app.button('Reveal first place').click();
    await expect(picture).toContainText(/Ada\s*\+200 net gain\s*Champagne/);
    await expect(projector.getByRole('listitem', { name: 'Place 1' })).toContainText('Ada');

    await app.pick('Awards');
    await dealer.getByRole('listitem', { name: 'Biggest win' }).getByRole('button').click();
    await expect(picture).toContainText(/Biggest win\s*Ada\s*200 chips in one round/);
    await app.next('Say goodnight');
    await expect(picture).toContainText('Thank you for playing');
  });

  test('a raffle keeps both screens waiting, is redrawn for an absentee, and survives a kill @quick', async ({
    app,
  }) => {
    const { dealer, projector } = await app.prepare(afterPlay).launch();
    await app.tab('Prizes');
    await app.pick('Raffle');
    await app.button('Hold a raffle').click();
    await dealer.getByLabel('Most each').fill('11');
    await dealer.getByLabel('A prize', { exact: true }).fill('Hamper');
    await app.button('Add the prize').click();
    await expect(dealer.getByText('32 tickets')).toBeVisible();
    const hamper = (page) => page.getByRole('listitem', { name: 'Hamper' });
    await app.stopClocks();

    async function draw(button) {
      await app.button(button).click();
      await expect(projector.getByText('Drawing')).toBeVisible();
      await expect(hamper(dealer)).toContainText('Drawing…');
      await expect(hamper(dealer).locator('.won')).toHaveCount(0);
      await dealer.clock.runFor(4300);
      const winner = await projector.getByRole('status').textContent();
      await expect(hamper(dealer)).toContainText(`${winner}, guest`);
      return winner;
    }
    const first = await draw('Draw');
    await app.button('Not here').click();
    await app.button('Put the prize back').click();
    await expect(projector.getByText('We draw again')).toBeVisible();
    const second = await draw('Redraw');
    expect(second).not.toBe(first);

    await app.kill();
    await app.launch();
    await expect(app.projector.getByRole('status')).toHaveText(second);
    await app.tab('Prizes');
    await app.pick('Raffle');
    await expect(hamper(app.dealer)).toContainText(`${second}, guest`);
  });
});
