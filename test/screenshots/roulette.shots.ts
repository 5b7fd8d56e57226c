import { expect, test } from '../support/fixtures.ts';
import { placeChips } from '../support/roulette.ts';
import { shoot, shootWhen } from './shoot.ts';

const GUESTS = ['Isobel', 'Callum', 'Mei', 'Amara Okafor-Williams', 'Wen', 'Tom'];

const betsDown = (settings) => (casino) => {
  casino
    .open({ guests: GUESTS, roulette: true, ...settings })
    .send('change-game', { game: 'roulette' });
  placeChips(casino, 1, { red: 100, '17-20': 50, '13-14-16-17': 100, 'dozen-2': 100, 32: 25 });
  placeChips(casino, 2, { 17: 25, odd: 50 });
  placeChips(casino, 3, { 'column-3': 100 });
  placeChips(casino, 4, { black: 250, '25-26-27-28-29-30': 50, 0: 25 });
};

test('the dealer at roulette', async ({ app }) => {
  const { dealer } = await app.prepare(betsDown({ realWheel: true })).launch();
  await shootWhen(app, 'Any more bets?', 'roulette-betting');
  await dealer.keyboard.type('n8-12');
  await shootWhen(app, 'pays 8 to 1', 'roulette-aiming');
  await app.key('Escape');
  await app.key('?');
  await shootWhen(app, 'After N', 'roulette-keys');
  await app.key('Escape');
  await app.key('Enter');
  await expect(dealer.getByText('Which number?')).toBeVisible();
  await dealer.keyboard.type('17');
  await shootWhen(app, 'Is that right?', 'roulette-real-wheel');
  await app.key('Enter');
  await shootWhen(app, '17, black, odd.', 'roulette-results');
  await shoot(dealer, 'dealer-roulette-results', [1920, 1080]);
  await app.tab('Settings');
  await shootWhen(app, 'A second game', 'roulette-switch');
  await app.pick('House rules');
  await shootWhen(app, 'Preset', 'roulette-house-rules');
  await app.pick('Roulette');
  await shootWhen(app, 'Half back on zero', 'roulette-settings');
  await app.button('Practise roulette').click();
  await shootWhen(app, 'Priya wants red', 'roulette-practice');
});

test('the dealer at a double-zero wheel that spins itself, with phones and a waiting list', async ({
  app,
}) => {
  await app.prepare(betsDown({ wheel: 'double-zero', turnHands: 5 })).launch();
  await app.send({ type: 'change-phones', phones: { mode: 'chips' } });
  await app.button('Spin itself').click();
  await shootWhen(app, 'It spins itself', 'roulette-clock');
  await app.key('Enter');
  await shootWhen(app, 'Wait for the ball', 'roulette-spinning');
  await shootWhen(app, 'The room:', 'roulette-clock-results');
});
