import { expect, test } from '../support/fixtures.ts';
import { keepToLoopback } from '../support/network.ts';
import { phonesAddress, ROOM_SCENES, withCrowd } from '../support/room-scenes.ts';
import { shoot, shootProjector, shootWhen } from './shoot.ts';

async function launch(app, scene) {
  await keepToLoopback(app.folder);
  await app.prepare(scene).launch();
  await expect(app.dealer.getByLabel('Autocue')).toBeVisible();
  await expect.poll(() => phonesAddress(app)).toBeTruthy();
  await expect(app.projector.getByRole('listitem', { name: 'Box 1' })).toBeVisible();
}

for (const [name, scene] of Object.entries(ROOM_SCENES)) {
  test(name, async ({ app }) => {
    await launch(app, scene);
    await shoot(app.dealer, `dealer-${name}`);
    await shootProjector(app, name);
  });
}

test('a room round’s clock and dialogs', async ({ app }) => {
  await launch(app, ROOM_SCENES['room-deciding']);
  await app.key('?');
  await shootWhen(app, 'Hold, or carry on', 'room-keys');
  await app.dealer.keyboard.press('Escape');
  await app.atRest();
  await app.button('Carry on').click();
  await expect(app.projector.getByLabel('Seconds left')).toBeVisible();
  await shoot(app.projector, 'projector-room-clock', [1920, 1080]);
  await shoot(app.dealer, 'dealer-room-clock');
});

test('a room round’s history', async ({ app }) => {
  await launch(app, ROOM_SCENES['room-long-results']);
  await app.tab('History');
  await shootWhen(app, 'From the start', 'room-history');
  await app.button('Show the room').click();
  await expect(app.projector.getByText('Played again')).toBeVisible();
  await shootProjector(app, 'room-replay');
  await app.button('Put it right').click();
  await shootWhen(app, 'type a name or a number', 'room-put-it-right');
});

test('typed names', async ({ app }) => {
  await launch(app, (casino) => {
    withCrowd(casino, { crowd: 12 });
    casino.send('add-guest', { name: 'Joanna Smith' }).edit('Joanna Smith', { team: 'Table 4' });
    const names = ['Jo Smith', 'Auntie Pat', 'Big Dave', 'Rude Word'].map((name, place) => ({
      name,
      code: 'ABCD'[place].repeat(12),
      mustWait: name === 'Big Dave',
    }));
    casino.send('add-names', { names }).serve('Rude Word', 'remove-name');
  });
  await app.tab('Phones');
  await shootWhen(app, 'Auntie Pat', 'typed-names');
  await app.button('Joanna Smith').click();
  await shootWhen(app, 'cannot be undone', 'match-name');
  await app.dealer.keyboard.press('Escape');
  await app.tab('Settings');
  await app.pick('The room');
  await shootWhen(app, 'seconds to bet', 'phones-for-chips');
});
