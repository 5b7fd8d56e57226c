import { expect, test } from 'vitest';
import { auditOf, Casino } from '../../support/casino.ts';
import { expectRefusal } from '../../support/refusal.ts';

const full = () =>
  new Casino().open({ guests: [...'ABCDEFG'], turnHands: 2, cards: 'AS 9H KD '.repeat(6) });
const ofRank = (rank, count) =>
  [...'SHDCSHD']
    .slice(0, count)
    .map((suit) => rank + suit)
    .join(' ');
const blackjacksFor = (boxes) => `${ofRank('A', boxes)} 9H ${ofRank('K', boxes)}`;
/** Everybody bets, and is dealt a blackjack, so that a round is one command. */
const allBetting = (names, boxes = [7, 7, 7]) =>
  join(
    new Casino().open({
      guests: [...'ABCDEFG'],
      turnHands: 2,
      cards: boxes.map(blackjacksFor).join(' '),
    }),
    names,
  ).bet(...Array(7).fill(25));
const seats = ({ felt }) => felt.boxes.map(({ guest }) => guest?.name ?? '-').join('');
const waiting = ({ evening }) => evening.controls.queue.waiting.map(({ name }) => name).join('');
const due = ({ evening }) =>
  evening.controls.queue.changes.map(({ leaving, coming }) => `${leaving ?? '-'}${coming}`);
const join = (casino, names) =>
  [...names].reduce((it, name) => it.send('queue-walk-in', { name }), casino);

test('those who have played least go first, and then those who came first', () => {
  const casino = full().bet(25).play('deal').send('unseat', { box: 1 }).serve('A', 'join-queue');
  expect(waiting(join(casino, 'XY').restart())).toBe('XYA');
  expect(casino.projectorView.felt.upNext).toEqual(['X', 'Y', 'A']);
  expect(waiting(casino.serve('X', 'cash-out', { amount: 0 }).serve('Y', 'leave-queue'))).toBe('A');
  expectRefusal(casino, 'on the waiting list already', 'join-queue', {
    guest: casino.guest('A').id,
  });
  expectRefusal(casino, 'has a box already', 'join-queue', { guest: casino.guest('B').id });
});

test('one command fills empty boxes, then replaces those whose turn is up, and one undo takes it back', () => {
  const casino = allBetting('XYZ', [7, 6]).play('deal');
  expectRefusal(casino, 'Nobody’s turn is up', 'change-over');
  casino
    .send('unseat', { box: 2 })
    .send('seat-walk-in', { box: 2, name: 'H' })
    .send('unseat', { box: 7 })
    .bet(0, 25);
  expect(due(casino.play('deal').bet(50))).toEqual(['-X', 'AY', 'CZ']);
  expect([seats(casino.play('change-over')), waiting(casino)]).toEqual(['YHZDEFX', '']);
  expect([casino.guest('A').finalChips, auditOf(casino).differences]).toEqual([1100, []]);
  expect([seats(casino.play('undo')), waiting(casino), casino.box(1).bet]).toEqual([
    'AHCDEF-',
    'XYZ',
    50,
  ]);
});

test('the dealer may deal on regardless, swap a box early, or seat anyone', () => {
  const casino = allBetting('XYZ').send('change-over', { box: 4 });
  casino.send('unseat', { box: 5 }).serve('Z', 'seat', { box: 5 });
  expect([seats(casino), waiting(casino)]).toEqual(['ABCXZFG', 'Y']);
  expect(due(casino.bet(0, 0, 0, 0, 25).play('deal deal deal'))).toEqual(['AY']);
});

test('a void round is no part of a turn, and with no turn length there is no list', () => {
  const casino = allBetting('X').play('deal deal void-round');
  expect(due(casino)).toEqual([]);
  casino.change({ turnHands: 0 });
  expect([casino.evening.controls.queue, casino.felt.upNext]).toEqual([null, []]);
});

test('a guest who joins in mid-hand is not in the way of an undo, and a split is one hand played', () => {
  const casino = new Casino()
    .open({ guests: ['A'], turnHands: 2, realCards: true })
    .bet(25)
    .play('deal')
    .key('8 9 7');
  expect([join(casino, 'X').play('undo').restart().hands(1), waiting(casino)]).toEqual([
    ['8X'],
    'X',
  ]);
  casino.key('8').play('split').key('T').play('stand').key('T').play('stand').key('T');
  casino.send('unseat', { box: 1 }).serve('A', 'join-queue');
  expect(casino.evening.controls.queue.waiting.map(({ played }) => played)).toEqual([0, 1]);
});

test('a guest who held a box without betting gives way at once, unless they now bet', () => {
  const casino = allBetting('X', [6]).send('set-bet', { box: 3, amount: 0 }).play('deal');
  expect(due(casino.restart())).toEqual(['CX']);
  expect(due(casino.bet(0, 0, 25))).toEqual([]);
});

test('a change-over calls its guests, and the next deal has them in for the minimum', () => {
  const casino = allBetting('XY').play('deal deal').bet(0, 0, 100).play('change-over');
  expect(casino.projectorView.felt.called).toEqual([
    { box: 1, name: 'X' },
    { box: 2, name: 'Y' },
  ]);
  expect(casino.play('deal').felt.boxes.map(({ bet }) => bet)).toEqual([
    25, 25, 100, 25, 25, 25, 25,
  ]);
});
