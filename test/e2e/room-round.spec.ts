import { cardsIn, expect, test as base } from '../support/fixtures.ts';
import { keepToLoopback } from '../support/network.ts';
import { phoneSocket } from '../support/phone-socket.ts';
import { phonesAddress, ROOM_SCENES } from '../support/room-scenes.ts';

const test = base.extend({
  /** Joins a phone that has no page, under a typed name. */
  join: async ({ app }, use) => {
    const phones = [];
    await use(async (name) => {
      const address = () => phonesAddress(app);
      await expect.poll(address).toContain('http://127.0.0.1');
      const phone = phoneSocket(await address());
      phones.push(phone);
      expect(await phone.joinByName(name)).toMatchObject({ ok: true });
      return phone;
    });
    for (const phone of phones) phone.close();
  },
});

/** Ada and Ben are seated. No step runs out by itself unless the test shortens it. */
async function launch(app, settings, prepare = (casino) => casino) {
  await keepToLoopback(app.folder);
  await app
    .prepare((casino) =>
      prepare(
        casino
          .open({ guests: ['Ada', 'Ben'], betSeconds: 120, decideSeconds: 120, ...settings })
          .send('change-phones', { phones: { mode: 'chips' } }),
      ),
    )
    .launch();
}

const inRoomRound = (casino) => casino.send('change-game', { game: 'room-round' });

async function bet(phone, amount, box = null) {
  await expect.poll(() => phone.room?.game?.betting).toBeTruthy();
  const { betting } = phone.room.game;
  expect(await phone.send('bet', { betting, box, amount })).toEqual({ ok: true });
}

async function decide(phone, answer) {
  await expect.poll(() => phone.own?.play?.question?.given).toBeNull();
  const { step } = phone.own.play.question;
  expect(await phone.send('answer', { step, answer })).toEqual({ ok: true });
}

const theRoom = (app) => app.dealer.getByRole('region', { name: 'The room' });
const groups = (app) => app.projector.getByLabel('The room’s hands').getByRole('listitem');
const autocue = (app) => app.dealer.getByLabel('Autocue');

async function press(app, name) {
  await app.atRest();
  await app.button(name).click();
}

test.describe('@room', () => {
  test('the boxes and the phones play one hand, which History can replay and put right @quick', async ({
    app,
    join,
  }) => {
    await launch(app, { cards: 'TS 9C 3D 7H 9H' }, (casino) => casino.bet(100));
    const [cy, di] = [await join('Cy'), await join('Di')];
    await bet(cy, 50, 1);
    await expect(app.box(1).getByLabel('1 behind')).toContainText('50');
    await expect(app.projectorBox(1).getByLabel('1 behind')).toContainText('50');

    await press(app, 'Room round');
    await expect(app.projector.getByText('Scan to play')).toBeVisible();
    await expect.poll(() => cy.room.game.roomRound && di.room.game.roomRound).toBeTruthy();
    await bet(cy, 200);
    await bet(di, 50);
    for (const box of [1, 2]) {
      await app.atRest();
      await app.boxButton(box, 'Bet 100').click();
    }
    await expect(theRoom(app)).toContainText('4 guests in');
    await expect(app.projector.getByLabel('On the felt')).toContainText('450');

    await app.key('Enter');
    await expect(groups(app)).toHaveText([/13\s*Deciding\s*4 guests/]);
    await expect(autocue(app)).toContainText('You have 13 against my 9');
    await app.atRest();
    await app.boxButton(2, 'Stand').click();
    await app.boxButton(1, 'Hit').click();
    await decide(cy, 'hit');
    await expect(app.projector.getByLabel('Decided')).toContainText('3 of 4');
    await expect(app.projectorBox(1)).toContainText('Decided');
    await expect(app.box(1)).toContainText('Decided');

    await press(app, 'Hurry');
    await expect(groups(app)).toHaveText([/13\s*Stood\s*2 guests/, /20\s*Deciding\s*2 guests/]);
    await decide(cy, 'stand');
    await app.key('1');
    await app.key('s');
    await expect(groups(app)).toHaveText([/13\s*Lost\s*2 guests/, /20\s*Won\s*2 guests/]);
    await expect(app.projector.getByLabel('The biggest winners')).toContainText(
      /\+200.*Ada\s*\+100/,
    );
    await expect(app.projectorBox(2)).toContainText('−100');

    await app.tab('History');
    await expect(app.button('Room round 1')).toContainText('4 guests');
    await expect(app.dealer.getByLabel('The cards').getByText('2 guests')).toHaveCount(2);
    await expect(app.dealer.getByLabel('What happened')).not.toContainText('Box');
    await app.button('Show the room').click();
    await expect(app.projector.getByRole('heading', { name: 'Room round 1' })).toBeVisible();
  });

  test('a double tap ends one step only', async ({ app, join }) => {
    await launch(app, { cards: '2S 9C 3D 2H 2C 3H' }, (casino) => inRoomRound(casino).bet(100));
    await bet(await join('Cy'), 50);
    await app.button('Deal 2').dblclick();
    await expect(groups(app)).toHaveText([/^5\s*Deciding/]);
    await app.atRest();
    await app.button('Hurry').dblclick();
    await expect(groups(app)).toHaveText([/^7\s*Deciding/]);
    await expect(app.projector.getByLabel('Decided')).toContainText('0 of 2');
  });

  test('a question about one step goes when the clock brings on the next', async ({ app }) => {
    await launch(app, { cards: '2S 9C 3D 2H', decideSeconds: 3 }, (casino) =>
      inRoomRound(casino).bet(100).play('deal hurry hurry hurry').send('hold', { on: true }),
    );
    await app.key('s');
    await expect(app.dialog).toContainText('Stand on 5?');
    await app.send({ type: 'hold', on: false });
    await expect(groups(app)).toHaveText([/^7\s*Deciding/]);
    await expect(app.dialog).toBeHidden();
  });

  test('Hold stops the clock, Undo takes back a box’s answer, and Void returns every stake', async ({
    app,
    join,
  }) => {
    await launch(app, { cards: 'TS 9C 3D' }, (casino) => inRoomRound(casino).bet(100, 50));
    const cy = await join('Cy');
    await bet(cy, 200);
    await app.key('Enter');
    await expect(app.projector.getByLabel('Seconds left')).toHaveText(/^1[12]\d$/);
    await app.dealer.keyboard.press('Space');
    await expect(app.projector.getByRole('timer')).toHaveText('Held');
    await expect(autocue(app)).toContainText('Ask boxes 1, 2');

    await app.key('h');
    await app.key('2');
    await app.key('h');
    await expect(app.projectorBox(2)).toContainText('Decided');
    await expect(app.projectorBox(1)).toContainText('Deciding');
    await press(app, 'Undo');
    await expect(app.projectorBox(2)).toContainText('Deciding');
    await press(app, 'Carry on');
    await expect(app.projector.getByLabel('Seconds left')).toBeVisible();

    await press(app, 'Void');
    await app.button('Void the round').click();
    await expect(app.projector.getByLabel('Announcement')).toContainText('Round void');
    await expect.poll(() => cy.own).toMatchObject({ chips: 1000, staked: 0 });
    await app.key('j');
    await expect(app.projector.getByText('Join the game')).toBeVisible();
  });

  test('it deals itself when the time to bet is up, and stops when nobody bets', async ({
    app,
  }) => {
    test.slow();
    const settings = { cards: 'TS 9C QD 9H', betSeconds: 3, decideSeconds: 3 };
    await launch(app, settings, (casino) => inRoomRound(casino).bet(100));
    await press(app, 'Deal itself');
    await expect(app.button('Deal itself')).toHaveAttribute('aria-pressed', 'true');
    await expect(app.projector.getByLabel('Seconds left')).toBeVisible();
    await expect(groups(app)).toHaveText([/20\s*Won/], { timeout: 30_000 });
    await expect(app.button('Deal itself')).toHaveAttribute('aria-pressed', 'false', {
      timeout: 30_000,
    });
    await expect(app.projector.getByText('Room round 2')).toBeVisible();
    await press(app, 'Same bets');
    await expect(app.projectorBox(1)).toContainText('Bet 100');
  });

  test('a box can double for less, or surrender', async ({ app }) => {
    const settings = { cards: 'TS 9C 6D 9H 4C', preset: 'classic', rules: { surrender: true } };
    await launch(app, settings, (casino) => inRoomRound(casino).bet(100, 100).play('deal'));
    const atBox = (box, name) =>
      app.dialog.getByRole('listitem', { name: `Box ${box}` }).getByRole('button', { name });
    await app.button('Other moves').click();
    await atBox(2, 'Surrender').click();
    await press(app, 'Other moves');
    await app.atRest();
    await atBox(1, 'Double for less').click();
    await app.answer('40');
    await expect(app.projectorBox(1)).toContainText('+140');
    await expect(app.projectorBox(2)).toContainText('−50');
  });

  test('real cards are keyed in once for everybody', async ({ app }) => {
    await launch(app, { realCards: true }, (casino) => inRoomRound(casino).bet(100, 50));
    const pad = app.dealer.getByLabel('Key in', { exact: true });
    await app.key('Enter');
    await expect(pad).toContainText('A card for everybody');
    await expect(app.button('Hurry')).toBeDisabled();
    await app.atRest();
    await app.dealer.keyboard.type('865');
    await expect(groups(app)).toHaveText([/13\s*Deciding/]);
    expect(await cardsIn(app.dealer.getByLabel('Everybody’s hand'))).toHaveLength(2);

    await app.atRest();
    await app.boxButton(1, 'Hit').click();
    await app.boxButton(2, 'Stand').click();
    await expect(autocue(app)).toContainText('A card for 1 guest');
    await app.key('q');
    await press(app, 'Undo');
    await expect(app.projector.getByLabel('Announcement')).toContainText('Dealer’s correction');
    await app.key('k');
    await expect(pad).toContainText('The dealer must draw');
    await app.dealer.keyboard.type('tt');
    await expect(groups(app)).toHaveText([/13\s*Won/, /23\s*Bust/]);
    await expect(app.projector.getByLabel('Announcement')).toContainText('Dealer busts');
  });

  test('Put it right finds one guest among the whole room', async ({ app }) => {
    await keepToLoopback(app.folder);
    await app.prepare(ROOM_SCENES['room-results']).launch();
    await app.tab('History');
    await app.button('Put it right').click();
    await app.dialog.getByLabel('Find a guest').fill('zoe rey');
    await app.button('Zoë Reyes').click();
    await expect(app.dialog).toContainText('Put it right for Zoë Reyes');
  });

  test('the host confirms, matches, removes and lets in typed names', async ({ app, join }) => {
    await launch(app, {}, (casino) => casino.send('add-guest', { name: 'Joanna Smith' }));
    const [jo, pat, dave] = [await join('Jo Smith'), await join('Pat'), await join('Dave')];
    const inRow = (name, label) =>
      app.dealer.getByRole('listitem', { name }).getByRole('button', { name: label });
    await app.tab('Guests');
    await expect(app.dealer.getByText('Unconfirmed')).toHaveCount(3);

    await app.tab('Phones');
    await inRow('Jo Smith', 'Joanna Smith').click();
    await app.button('Match them').click();
    await expect.poll(() => jo.own).toMatchObject({ name: 'Joanna Smith', state: 'confirmed' });
    await inRow('Dave', 'Remove').click();
    await app.button('Remove it').click();
    await expect.poll(() => dave.own.state).toBe('removed');
    await inRow('Pat', 'Confirm').click();
    await expect.poll(() => pat.own.state).toBe('confirmed');
    await inRow('Dave', 'Let in').click();
    await expect.poll(() => dave.own.state).toBe('confirmed');

    await app.pick('Codes only');
    await expect.poll(() => pat.room.needsCodes).toBe(true);
  });
});
