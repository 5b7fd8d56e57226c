import { PLACES } from '../../electron/games/roulette/places.ts';
import { expect, test } from '../support/fixtures.ts';
import { keepToLoopback } from '../support/network.ts';
import { withCrowd } from '../support/room-scenes.ts';
import { placeChips, spinTo } from '../support/roulette.ts';
import { shoot, shootProjector, shootWhen } from './shoot.ts';

const EVERY_PLACE = [...PLACES['single-zero']];

function twoSpins(casino) {
  withCrowd(casino, { roulette: true }).send('change-game', { game: 'roulette' });
  spinTo(placeChips(casino, 2, { odd: 50 }), '0').send('hurry');
  placeChips(casino, 1, { 17: 25, '13-14-16-17': 50, red: 100, 'column-1': 50 });
  const bets = casino.crowd.map((guest, at) => {
    const places = { [EVERY_PLACE[(at * 7) % 140]]: 25, [EVERY_PLACE.at(-1 - (at % 12))]: 100 };
    return { guest, box: null, amount: 125, places };
  });
  casino.send('stake', { betting: casino.stored.table.crowd.betting, bets });
  spinTo(casino, '17').send('hurry').serve('Priya', 'chips-out', { amount: 100 });
  return casino.serve('Priya', 'adjust', { way: 'give', amount: 25, reason: 'A dropped chip' });
}

test('a spin’s history', async ({ app }) => {
  await keepToLoopback(app.folder);
  const { dealer, projector } = await app.prepare(twoSpins).launch();
  await app.tab('History');
  await shootWhen(app, 'The whole room', 'spin-history');
  await app.button('Show the room').click();
  await expect(projector.getByText('other bets')).toBeVisible();
  await shootProjector(app, 'spin-replay');

  await dealer.getByLabel('Find a guest').fill('#1');
  await expect(projector.getByText('Column 1')).toBeVisible();
  await shoot(dealer, 'dealer-spin-guest');
  await shootProjector(app, 'spin-replay-guest');
  await app.button('Put it right').click();
  await shootWhen(app, 'type a name or a number', 'spin-put-it-right');
  await dealer.keyboard.press('Escape');
  await app.tab('Guests');
  await dealer.getByText('Figures', { exact: true }).click();
  await shootWhen(app, 'Top-ups', 'figures-with-roulette');
});
