import { expect, test } from 'vitest';
import { auditOf, Casino } from '../../support/casino.ts';
import { expectRefusal } from '../../support/refusal.ts';

/** Ada has 100 on box 1. Each backer is [name, stake, chips in all]. */
function backed(cards, backers, settings) {
  const casino = new Casino().open({ guests: ['Ada'], behind: true, cards, ...settings }).bet(100);
  for (const [name, amount, chips = 1000] of backers) {
    casino.send('add-guest', { name });
    if (chips < 1000)
      casino.serve(name, 'adjust', { way: 'take', amount: 1000 - chips, reason: 'Test' });
    casino.serve(name, 'back', { box: 1, amount });
  }
  return casino;
}
const won = (casino, ...names) => names.map((name) => casino.guest(name).blackjackNet);

test('a backer follows each split that they can afford, and otherwise stays on the first hand', () => {
  const casino = backed('8S 9H 8D  8C TS  TH  2C TD', [
    ['Ben', 50],
    ['Cy', 50, 100],
    ['Di', 50, 99],
  ]);
  casino.play('deal split split');
  expect(casino.box(1).backers.map(({ staked }) => staked)).toEqual([150, 100, 50]);
  // 18, 18 and 10 against 19: every hand loses, so each loses what they had down.
  expect(won(casino.play('stand stand stand'), 'Ada', 'Ben', 'Cy', 'Di')).toEqual([
    -300, -150, -100, -50,
  ]);
  expect(auditOf(casino).differences).toEqual([]);
});

test('on a double they add their share, rounded down, or nothing', () => {
  const casino = backed('6S 9H 5D TS TH', [
    ['Ben', 35],
    ['Cy', 200, 259],
    ['Di', 200, 260],
  ]);
  casino.play('deal').send('double', { amount: 30 });
  expect(won(casino, 'Ada', 'Ben', 'Cy', 'Di')).toEqual([130, 45, 200, 260]);
  const story = casino
    .ask('round', { round: casino.stored.table.round.id })
    .steps.map(({ words }) => words)
    .join(' ');
  expect(story).toMatch(
    /Ben bets 35 behind box 1.*Ben follows. Cy cannot afford to follow.*Behind, Di wins 260/,
  );
  expect([won(casino.play('undo'), 'Di'), casino.box(1).backers[2].staked]).toEqual([[0], 200]);
});

test.each([
  ['a blackjack, rounded for each', 'AS 9H KD TC', { preset: 'classic' }, 'deal', [150, 53]],
  [
    'a surrender',
    'TS 9H 6D TC',
    { preset: 'classic', rules: { surrender: true } },
    'deal surrender',
    [-50, -17],
  ],
  [
    'original bets only',
    '8S KH 8D 3C TS TD AH',
    { rules: { originalBetsOnly: true } },
    'deal split double stand',
    [-100, -35],
  ],
  ['a void round', '8S 9H 8D 3C', {}, 'deal split void-round', [0, 0]],
])('they share %s', (_, cards, settings, commands, nets) => {
  const casino = backed(cards, [['Ben', 35]], settings).play(commands);
  expect([won(casino, 'Ada', 'Ben'), auditOf(casino).differences]).toEqual([nets, []]);
  expect(casino.guest('Ben').handsPlayed).toBe(0);
});

test('they share even money, and take no insurance', () => {
  const under = (cards) => backed(cards, [['Ben', 35]]).play('deal');
  expect(won(under('AS AH KD').send('even-money', { box: 1 }), 'Ada', 'Ben')).toEqual([100, 35]);
  expect(
    won(under('TS AH 9D KC').send('insure', { box: 1, amount: 50 }).play('stand'), 'Ada', 'Ben'),
  ).toEqual([0, -35]);
});

test('a stake comes back if the box has no bet, or its guest or the backer leaves', () => {
  const onTheFelt = (casino) => casino.stored.guests.get(casino.guest('Ben').id).balances.felt;
  const ready = () => backed('TS 9H 9D', [['Ben', 35]]);
  const unbet = ready()
    .send('seat-walk-in', { box: 2, name: 'Cy' })
    .bet(0, 25)
    .send('set-bet', { box: 1, amount: 0 });
  expect([onTheFelt(unbet.play('deal')), onTheFelt(unbet.play('undo'))]).toEqual([0, 35]);
  for (const casino of [
    ready().send('unseat', { box: 1 }),
    ready().play('clear-bets'),
    ready().serve('Ada', 'cash-out', { amount: 0 }),
    ready().serve('Ben', 'cash-out', { amount: 0 }),
  ]) {
    expect([onTheFelt(casino), auditOf(casino).differences]).toEqual([0, []]);
  }
});

test('a backer who cashes out in mid-hand is paid, but is not staked again', () => {
  const casino = backed('6S 9H 5D TS TH', [['Ben', 50]])
    .play('deal')
    .serve('Ben', 'cash-out', { amount: 0 });
  expect(won(casino.play('double'), 'Ada', 'Ben')).toEqual([200, 50]);
});

test('last round’s backer is remembered, but never bet for unasked', () => {
  const casino = backed('AS 9H KD  TS 9C 9D', [['Ben', 35]]).play('deal');
  expect(casino.controls(1).bet.behind).toMatchObject([{ name: 'Ben', bet: 0, lastBet: 35 }]);
  expect(casino.play('deal').box(1).backers).toEqual([]);
});

test('there are three at most, within the limits, and none with the feature off', () => {
  const casino = backed('', [
    ['Ben', 25],
    ['Cy', 25],
    ['Di', 25],
  ]).send('add-guest', { name: 'Eve' });
  const refused = (words, name, amount) =>
    expectRefusal(casino, words, 'back', { box: 1, guest: casino.guest(name).id, amount });
  refused('3 backers', 'Eve', 25);
  refused('Ada’s own', 'Ada', 25);
  refused('under the table’s minimum', 'Ben', 24);
  refused('over the table’s limit', 'Ben', 501);
  expectRefusal(casino.change({ minBet: 50 }), '25 behind box 1', 'deal');
  expectRefusal(casino, 'Clear the bets behind', 'change-settings', {
    settings: { behind: false },
  });
  casino.play('clear-bets').change({ behind: false });
  refused('no betting behind', 'Ben', 50);
  expect(casino.controls(1).bet.behind).toBeNull();
});

test('Undo does not bring a backer back once betting behind is off', () => {
  const casino = backed('TS 9H TD 9C', [['Ben', 50]]).play('clear-bets');
  casino.change({ behind: false });
  expectRefusal(casino, 'nothing to undo', 'undo');
  expect(won(casino.bet(100).play('deal stand'), 'Ada', 'Ben')).toEqual([100, 0]);
});

test('nor does Same bets, or a deal with no bets down', () => {
  const casino = backed('TS 9H TD 9C  TS 9H TD 9C', [['Ben', 50]]).play('deal stand');
  casino.change({ behind: false });
  expect(won(casino.play('same-bets undo deal stand'), 'Ada', 'Ben')).toEqual([200, 50]);
});
