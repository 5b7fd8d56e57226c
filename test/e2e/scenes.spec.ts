import { expect, test } from '../support/fixtures.ts';

test('each scene is one press, the leaderboard follows and pages, and Deal brings the table back @quick', async ({
  app,
}) => {
  const { dealer, projector, electron } = await app
    .prepare((casino) => {
      casino.open({ title: 'Gala', guests: ['Ada', 'Ben'] }).bet(25);
      for (let guest = 3; guest <= 10; guest++) {
        casino
          .send('add-guest', { name: `Guest ${guest}` })
          .serve(`Guest ${guest}`, 'chips-in', { amount: 20 - guest });
      }
    })
    .launch();
  const picture = projector.locator('main');
  const awake = () => electron.evaluate(({ powerSaveBlocker }) => powerSaveBlocker.isStarted(0));
  expect(await awake()).toBe(true);

  for (const [scene, words] of [
    ['Welcome', 'to Gala'],
    ['How to play', 'pays 2 to 1'],
    ['Break', 'Back in a few minutes'],
  ]) {
    await app.show(scene);
    await expect(picture).toContainText(words);
    await expect(picture).toContainText('Chips have no cash value');
  }
  await app.show('Blank');
  await expect(picture).toHaveText('');

  await app.stopClocks();
  await app.show('Leaderboard');
  await expect(picture.getByRole('listitem')).toHaveCount(8);
  await app.boxButton(2, 'Ben').click();
  await app.button('Top up').click();
  await app.answer('50');
  await expect(picture.getByRole('listitem').first()).toHaveText(/1\s*Ben\s*1,050/);
  await projector.clock.runFor(8000);
  await expect(picture.getByRole('listitem')).toHaveText([/Guest 10/, /1 guest yet to play/]);

  await app.button('Deal').click();
  await expect(picture).toContainText('No more bets');
  await expect(app.projectorBox(1)).toContainText('Ada');
  await app.tab('Projector');
  await expect(dealer.getByRole('img', { name: 'What the projector is showing' })).toBeVisible();
  await dealer.getByRole('radio', { name: 'The look' }).click();
  await dealer
    .getByRole('radiogroup', { name: 'no cash value' })
    .getByRole('radio', { name: 'Hidden' })
    .click();
  await expect(picture).not.toContainText('no cash value');
});

test('both windows keep a result back until the cards show it, and a press skips ahead', async ({
  app,
}) => {
  const { dealer, projector } = await app
    .prepare((casino) =>
      casino
        .open({ guests: ['Ada', 'Ben'], cards: 'AS 9H KD  TS 6H 8D TC 9S' })
        .bet(0, 25)
        .play('deal')
        .bet(100)
        .send('set-bet', { box: 2, amount: 0 })
        .play('deal'),
    )
    .launch();
  await app.stopClocks();
  const leader = projector
    .getByRole('region', { name: 'Chip leaders' })
    .getByRole('listitem')
    .first();

  await app.boxButton(1, 'Stand').click();
  await expect(projector.getByRole('region', { name: 'Announcement' })).toContainText(
    'Dealer has 16',
  );
  await app.untilItSays(dealer.getByRole('region', { name: 'Autocue' }), 'Dealer has 16.');
  for (const box of [app.box(1), app.projectorBox(1)]) await expect(box).toContainText('900');
  await expect(leader).toContainText('Ben');

  await dealer.clock.runFor(400);
  await dealer.keyboard.press('Enter');
  await expect(app.projectorBox(1)).toContainText('1,100');
  await expect(leader).toContainText('Ada');
  await dealer.clock.runFor(100);
  await expect(dealer.getByRole('region', { name: 'Autocue' })).toContainText(
    'Dealer busts with 25. Ada wins 100.',
  );
});

/** Runs in the page: notes each sound that is started, and each card that is set moving. */
function eavesdrop() {
  const note = (owner, method, list) => {
    const real = owner.prototype[method];
    window[list] = [];
    owner.prototype[method] = function (...args) {
      window[list].push(this.ariaLabel ?? 'sound');
      return real.apply(this, args);
    };
  };
  note(AudioBufferSourceNode, 'start', 'sounds');
  note(Element, 'animate', 'moved');
}

test('cards move and are heard; mute and reduced motion each stop their part', async ({ app }) => {
  const { projector } = await app
    .prepare((casino) =>
      casino
        .open({ guests: ['Ada'], cards: '8S 9H 8D 2C 3C 4C' })
        .bet(100)
        .play('deal'),
    )
    .launch();
  await projector.evaluate(eavesdrop);
  async function play(move, total) {
    await app.boxButton(1, move).click();
    await expect(projector.locator('.spotlight .total')).toHaveText(total);
    return projector.evaluate(() => [window.sounds.splice(0).length, window.moved.splice(0)]);
  }

  expect(await play('Split', '10')).toEqual([3, ['8 of spades', '8 of diamonds', '2 of clubs']]);
  await app.show('Mute');
  await expect(app.dealer.getByRole('banner')).toContainText('muted');
  expect(await play('Hit', '13')).toEqual([0, ['3 of clubs']]);
  await app.show('Sound on');
  await projector.emulateMedia({ reducedMotion: 'reduce' });
  expect(await play('Hit', '17')).toEqual([1, []]);
});

test('the native menu reaches the screens, the scenes and practice, and stays off the projector', async ({
  app,
}) => {
  const { dealer, projector, electron } = await app.prepare((casino) => casino.open()).launch();
  const choose = (id) =>
    electron.evaluate(({ Menu }, it) => Menu.getApplicationMenu().getMenuItemById(it).click(), id);
  await choose('Guests');
  await expect(dealer.getByText('No guests yet')).toBeVisible();
  await choose('Show Break');
  await expect(projector.getByText('Back in a few minutes')).toBeVisible();
  await choose('Practice Table');
  await expect(app.box(1)).toContainText('Priya');
  const window = await electron.browserWindow(projector);
  expect(await window.evaluate((it) => it.getContentSize()[1] - it.getSize()[1])).toBe(0);
  await app.button('Leave practice').click();
  await expect(projector.getByText('Back in a few minutes')).toBeVisible();
});

test.describe('in the middle of the dealer’s draw', () => {
  test.beforeEach(async ({ app }) => {
    await app
      .prepare((casino) => {
        casino
          .open({ guests: ['Ada'], cards: 'TS 6H 8D TC 9S' })
          .bet(100)
          .play('deal');
        casino.send('change-show', { show: { scene: 'leaderboard' } });
      })
      .launch();
    await app.stopClocks();
    await app.boxButton(1, 'Stand').click();
    await expect(app.projector.getByText('Dealer has 16')).toBeVisible();
    await app.dealer.clock.runFor(400);
  });

  test('a slow click skips ahead, and does not press what comes to life under it', async ({
    app,
  }) => {
    await app.button('Deal').hover();
    await app.dealer.mouse.down();
    await expect(app.projector.getByText('Dealer busts')).toBeVisible();
    await app.dealer.clock.runFor(400);
    await app.dealer.mouse.up();
    await app.button('Undo').click();
    await app.untilItSays(app.button('Undo'), 'Round 1 dealt');

    await app.dealer.clock.runFor(400);
    await app.button('Undo').click();
    await app.untilItSays(app.projector.locator('body'), 'Place your bets');
    await expect(app.projector.getByText('Dealer’s correction')).toBeVisible();
  });

  test('the projector catches up when the dealer looks at the standings', async ({ app }) => {
    await app.button('Guests').click();
    await expect(app.projector.getByText('Dealer busts')).toBeVisible();
  });

  test('the autocue catches up when the projector is reloaded', async ({ app }) => {
    const window = await app.electron.browserWindow(app.projector);
    await window.evaluate((it) => it.reload());
    await expect(app.box(1)).toContainText('1,100');
    await app.untilItSays(app.dealer.getByRole('region', { name: 'Autocue' }), 'busts');
  });
});
