import { expect, test } from 'vitest';
import { standingAfter } from '../../../electron/features/table/final-standing.ts';
import { totalsCsv } from '../../../electron/files/totals-csv.ts';
import { sheetsOf } from '../../../electron/files/workbook.ts';
import { eraseMore } from '../../../electron/storage/evening-deletion.ts';
import { gapWords } from '../../../renderer/ui/hand-words.ts';
import { featWords } from '../../../renderer/ui/prize-words.ts';
import { auditOf, Casino } from '../../support/casino.ts';
import { laptopWith, savedBy } from '../../support/laptops.ts';
import { expectRefusal } from '../../support/refusal.ts';

/** With real cards, so that each hand can be made to fall as wanted. */
function final(hands, chips = 200) {
  const casino = new Casino().open({ guests: ['Di', 'Ada', 'Ben', 'Cy'], realCards: true }).bet(75);
  return casino.send('start-final', {
    guests: ['Ada', 'Ben', 'Cy'].map((name) => casino.guest(name).id),
    chips,
    hands,
  });
}

/** Bets by box, negative to lose. The dealer makes 19. */
function hand(casino, ...bets) {
  casino.bet(...bets.map(Math.abs)).play('deal');
  while (casino.felt.phase === 'playing') {
    const { wanted, boxes } = casino.felt;
    const first = wanted?.box && boxes[wanted.box - 1].hands[0].cards.length === 0;
    if (!wanted) casino.play('stand');
    else if (!wanted.box) casino.key(wanted.kind === 'up-card' ? '9' : 'T');
    else casino.key(first || bets[wanted.box - 1] > 0 ? 'T' : '7');
  }
  return casino;
}
const stacks = ({ felt }) => felt.boxes.flatMap(({ guest }) => guest?.chips ?? []);
const order = ({ stored }) => stored.table.round.bets.map(({ box }) => box).join('');

test('its chips are kept apart: the evening’s balances, hands and statements do not move', () => {
  const casino = hand(final(2), 100, -50, 25).serve('Ada', 'chips-in', { amount: 7 }).restart();
  expect(stacks(casino)).toEqual([300, 150, 225]);
  expect(casino.felt.boxes.slice(0, 3).map(({ finalist }) => finalist.gap)).toEqual([0, 150, 75]);
  expect(
    casino.standings.map(({ finalChips, handsPlayed }) => [finalChips, handsPlayed]).join(' '),
  ).toBe('1007,0 1000,0 1000,0 1000,0');
  expect(casino.ask('statement', { guest: casino.guest('Ada').id, limit: 9 }).rows).toHaveLength(2);
  expect(auditOf(casino)).toMatchObject({ differences: [], rounds: 1 });
  casino.database.exec(
    `UPDATE balances SET amount = amount + 1 WHERE book_id LIKE 'final:%' AND account = 'purse'`,
  );
  expect(auditOf(casino).differences[0]).toMatch('At the final table: ');
});

test('nobody leads until somebody trails', () => {
  const casino = final(3);
  const tags = () => [1, 2, 3].map((box) => gapWords(casino.box(box).finalist)).join(', ');
  expect(tags()).toBe('Level, Level, Level');
  hand(casino, 50, 50, -100);
  expect(tags()).toBe('Leading, Leading, Trails 150');
  hand(casino, 25, 25, -100);
  expect(tags()).toBe('Level, Level, Out');
  hand(casino, 25, -25);
  expect(tags()).toBe('Winner, Trails 50, Out');
});

test('the button passes to the next survivor, a short stack goes all in, and nobody sits out', () => {
  const casino = hand(final(5), 25, -190, 25);
  expect(order(casino)).toBe('123');
  expectRefusal(casino.bet(25, 0, 25), 'Ben must bet', 'deal');
  expect(order(hand(casino.play('clear-bets'), 25, -10, 25))).toBe('231');
  expectRefusal(casino, 'Ben plays no more', 'add-chip', { box: 2, value: 25 });
  expect([1, 2, 3].map(() => order(hand(casino, 25, 0, 25)))).toEqual(['31', '13', '31']);
});

test('a void hand does not count, and undo takes the last hand back', () => {
  const casino = hand(final(1), 100, 25, 25);
  expect(casino.felt.final).toEqual({ hand: 1, hands: 1, winners: ['Ada'] });
  expectRefusal(casino, 'played its last hand', 'deal');
  expect(casino.play('undo').felt.final.winners).toBeNull();
  expect([
    casino.play('void-round').felt.final.hand,
    stacks(casino),
    casino.box(1).finalist.button,
  ]).toEqual([1, [200, 200, 200], true]);
});

test('its result feeds the podium and the exports, until it is set aside', () => {
  const casino = hand(hand(final(1), 50, 50, -25), -25, 25);
  expect(casino.felt.final).toEqual({ hand: 2, hands: 1, winners: ['Ben'] });
  casino.serve('Di', 'top-up', { amount: 900 }).play('end-final').restart();
  const podium = () =>
    casino.ask('prizes').podiums.guests.steps.map(({ names, feat }) => `${names} ${feat.amount}`);
  expect(podium()).toEqual(['Ben 275', 'Ada 225', 'Cy 175']);
  expect(totalsCsv(casino.standings)).toMatch(
    /Prize,Final table place,Final table chips,Attendance\r\n1,1,Di,.*,,,Came\r\n2,2,Ada,.*,2,225,Came\r\n/,
  );
  expect(
    sheetsOf(casino.store.books(casino.stored), 0).find(({ sheet }) => sheet === 'Final table')
      .data,
  ).toHaveLength(6);
  expect([casino.felt.final, auditOf(casino).differences]).toEqual([null, []]);
  casino.send('open-podium', { of: 'guests' }).play('drop-final');
  expect(podium()[0]).toBe('Di 1,900');
});

test('it goes to a spare laptop in mid-hand, and can be abandoned with bets down', () => {
  const casino = hand(final(3), 100, -50, 25).bet(25, 25, 25).play('deal').key('T T');
  const spare = laptopWith(savedBy(casino), { seed: 2 });
  expect([spare.felt.boxes, spare.felt.wanted]).toEqual([
    casino.felt.boxes,
    { kind: 'guest-card', box: 1, hand: 0 },
  ]);
  for (const type of ['close-session', 'drop-final'])
    expectRefusal(spare, 'Finish this round', type);
  expectRefusal(spare, 'until the final table has ended', 'unseat', { box: 1 });
  const { id } = spare.play('void-round').bet(25).play('drop-final').evening;
  expect([spare.ask('prizes').final, auditOf(spare).differences]).toEqual([null, []]);
  spare.play('close-session').store.erase(id);
  while (eraseMore(spare.database));
  expect(spare.dump().flatMap(([, rows]) => rows)).toEqual([]);
});

test.each([
  ['the last one standing wins early', 7, [[5, 0, 0]], true, [1, 2, 2]],
  [
    'lasting longer ranks higher',
    7,
    [
      [5, 5, 0],
      [9, 0, 0],
    ],
    true,
    [1, 2, 3],
  ],
  ['a tie for first plays on', 1, [[5, 5, 4]], false, [1, 1, 3]],
  [
    'a play-off’s loser is still second',
    1,
    [
      [5, 5, 4],
      [0, 9, 4],
    ],
    true,
    [2, 1, 3],
  ],
  [
    'two extra hands are not the end',
    1,
    [
      [5, 5, 4],
      [6, 6, 4],
      [7, 7, 4],
    ],
    false,
    [1, 1, 3],
  ],
  [
    'after three it is shared',
    1,
    [
      [5, 5, 4],
      [6, 6, 4],
      [7, 7, 4],
      [1, 1, 4],
    ],
    true,
    [1, 1, 3],
  ],
  [
    'those who go out last, together, share it',
    7,
    [
      [5, 5, 0],
      [0, 0, 0],
    ],
    true,
    [1, 1, 3],
  ],
])('%s', (_, hands, after, over, places) => {
  expect(standingAfter(hands, [[3, 3, 3], ...after])).toMatchObject({ over, places });
});

test('a podium that reads 950, 900, 950 says that a play-off decided it, and its hands are no rounds of the evening’s', () => {
  const casino = new Casino().open({ guests: ['Ada', 'Ben', 'Cy'], realCards: true });
  casino.send('start-final', {
    guests: casino.standings.map(({ id }) => id),
    chips: 900,
    hands: 1,
  });
  hand(hand(casino, 100, 100, 50), -50, -100).send('end-final');
  expect(casino.projectorView.champion.decidedBy).toEqual({ kind: 'won-play-off' });
  expect(
    casino
      .restart()
      .ask('prizes')
      .podiums.guests.steps.map(({ feat }) => featWords(feat)),
  ).toEqual([
    '950 chips in the final, won the play-off',
    '900 chips in the final, out in play-off hand 1',
    '950 chips in the final, missed the play-off',
  ]);
  expect([
    casino.ask('tables')[0].rounds,
    casino.play('close-session').dealerView.lobby.past[0].rounds,
  ]).toEqual([0, 0]);
});

test('of two with no chips left, the podium says who lasted', () => {
  const casino = hand(hand(final(3), 25, -200, 25), 25, 0, -225).send('end-final');
  expect(casino.ask('prizes').final.map(({ name, decidedBy }) => [name, decidedBy])).toEqual([
    ['Ada', null],
    ['Cy', { kind: 'out-in-hand', hand: 2 }],
    ['Ben', { kind: 'out-in-hand', hand: 1 }],
  ]);
});
