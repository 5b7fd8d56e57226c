import { afterEach, describe, expect, test } from 'vitest';
import { sheetsOf } from '../../../electron/files/workbook.ts';
import { auditOf, Casino } from '../../support/casino.ts';
import { laptopWith, savedBy } from '../../support/laptops.ts';
import { chipsOf, phonesForChips } from '../../support/phone-room.ts';

let casino;
afterEach(() => expect(auditOf(casino).differences).toEqual([]));

/** Ada is at box 1 with 100 down, and Ben at box 2 with nothing. Wen and Xia have phones. */
function table(cards, settings, ...others) {
  casino = new Casino()
    .open({ guests: ['Ada', 'Ben'], preset: 'classic', cards, ...settings })
    .bet(100);
  return phonesForChips(casino, 'Wen', 'Xia', ...others);
}
const chips = (...names) => names.map((name) => chipsOf(casino, name));
const WINS = 'TS 9H TD TC';

describe('a stake behind a box', () => {
  test('is the whole stake, so a repeat is harmless, and it survives a restart', async () => {
    const room = await table(WINS);
    for (const amount of [100, 100, 250, 50])
      expect(await room.bet('Wen', 1, amount)).toEqual({ ok: true });
    expect(room.own.get('Wen')).toMatchObject({
      chips: 950,
      staked: 50,
      bet: { box: 1, amount: 50 },
    });
    casino.restart();
    expect([chips('Wen'), casino.box(1).crowd]).toEqual([
      [[950, 50]],
      { guests: 1, staked: 50, net: null },
    ]);
    casino.play('deal stand');
    expect([chips('Wen'), casino.box(1).crowd]).toEqual([
      [[1050, 0]],
      { guests: 1, staked: 50, net: 50 },
    ]);
  });

  test('is for one round, and a late one changes nothing', async () => {
    const room = await table(`${WINS} ${WINS}`);
    const { betting } = room.room.game;
    await room.bet('Wen', 1, 100);
    casino.send('deal');
    expect([
      await room.bet('Wen', 1, 100, betting),
      await room.bet('Wen', 1, 0, betting),
      await room.bet('Xia', 1, 100, betting),
    ]).toMatchObject([{ ok: true }, { why: 'too-late' }, { why: 'too-late' }]);
    await room.play('stand');
    expect((await room.bet('Xia', 1, 100, betting)).why).toBe('too-late');
    await room.play('deal stand');
    expect(chips('Ada', 'Wen', 'Xia')).toEqual([
      [1200, 0],
      [1100, 0],
      [1000, 0],
    ]);
  });

  test.each([
    [2, 100, 'box-not-playing'],
    [7, 100, 'box-not-playing'],
    [1, 24, 'outside-limits'],
    [1, 501, 'outside-limits'],
    [null, 100, 'too-late'],
  ])('at box %s for %i is refused as %s', async (box, amount, why) => {
    const room = await table(WINS);
    const before = casino.dump();
    expect([await room.bet('Wen', box, amount), casino.dump()]).toEqual([
      { ok: false, why },
      before,
    ]);
  });

  test('cannot overdraw a guest who has two phones, or is at the cashier', async () => {
    const room = await table(WINS, { startingChips: 500 });
    await room.joinAs('Wen', 'second');
    const bet = { betting: room.room.game.betting, box: 1 };
    await room.tapTogether([
      ['Wen', 'bet', { ...bet, amount: 500 }],
      ['second', 'bet', { ...bet, amount: 400 }],
    ]);
    expect(chips('Wen')).toEqual([[100, 400]]);
    expect(casino.attempt('chips-out', { guest: casino.guest('Wen').id, amount: 101 }).ok).toBe(
      false,
    );
    casino.serve('Wen', 'chips-out', { amount: 100 });
    expect([(await room.bet('Wen', 1, 401)).why, chips('Wen')]).toEqual([
      'too-few-chips',
      [[0, 400]],
    ]);
  });

  test('follows a split and a double if its guest can afford to, and is never a step of Undo', async () => {
    const room = await table('8S 7H 8D TC 3S TD TH');
    casino.serve('Xia', 'chips-out', { amount: 850 });
    const { turn, controls } = casino.evening;
    for (const name of ['Wen', 'Xia']) await room.bet(name, 1, 100);
    expect([casino.evening.turn, casino.evening.controls.undo]).toEqual([turn, controls.undo]);
    casino.play('deal split double');
    expect(chips('Wen', 'Xia')).toEqual([
      [700, 300],
      [50, 100],
    ]);
    casino.play('undo undo');
    expect(chips('Wen', 'Xia')).toEqual([
      [900, 100],
      [50, 100],
    ]);
    await room.play('split double stand');
    expect(chips('Wen', 'Xia')).toEqual([
      [1300, 0],
      [250, 0],
    ]);
    expect(room.own.get('Xia').play).toMatchObject({
      isBehind: true,
      couldNotFollow: true,
      net: 100,
      hands: [{ total: 21, staked: 100 }],
    });
  });

  test('stays as it was through an undone deal', async () => {
    const room = await table(WINS);
    await room.bet('Wen', 1, 100);
    await room.play('deal undo');
    const { betting } = casino.writer.evening.table.crowd;
    expect([
      room.room.game.betting,
      (await room.bet('Xia', 1, 500, betting)).why,
      (await room.bet('Wen', 1, 0, betting)).why,
    ]).toEqual([null, 'locked', 'locked']);
    await room.play('deal stand');
    expect(chips('Wen', 'Xia')).toEqual([
      [1100, 0],
      [1000, 0],
    ]);
  });

  test('on the next round does not join a round that the dealer goes back into', async () => {
    const room = await table(WINS);
    await room.play('deal stand');
    await room.bet('Wen', 1, 500);
    await room.play('undo stand');
    expect([chips('Wen'), room.own.get('Wen').returned]).toEqual([
      [[1000, 0]],
      { amount: 500, why: 'table-changed' },
    ]);
  });

  test('goes with its guest to another box', async () => {
    const room = await table(WINS);
    await room.bet('Wen', 1, 100);
    casino.send('move-seat', { from: 1, to: 5 }).play('deal stand');
    expect(chips('Wen')).toEqual([[1100, 0]]);
  });

  test('stays on when its box swaps with one that the same guest backs through the dealer', async () => {
    const room = await table(WINS, { behind: true });
    casino.bet(100, 100).send('back', { box: 2, guest: casino.guest('Wen').id, amount: 50 });
    await room.bet('Wen', 1, 200);
    casino.send('move-seat', { from: 1, to: 2 });
    expect([chips('Wen'), casino.box(2).crowd?.staked]).toEqual([[[750, 250]], 200]);
  });

  test.each([
    [
      'its box has no bet at the deal',
      () => casino.send('set-bet', { box: 1, amount: 0 }).bet(0, 25).send('deal'),
    ],
    ['its guest leaves the box', () => casino.send('unseat', { box: 1 })],
    ['the round is voided', () => casino.play('deal stand void-round')],
    ['its own guest cashes out', () => casino.serve('Wen', 'cash-out', { amount: 0 })],
    ['the game changes', () => casino.send('change-game', { game: 'room-round' })],
    [
      'phones go back to points',
      () => casino.send('change-phones', { phones: { mode: 'points' } }),
    ],
    [
      'a final starts',
      () =>
        casino.send('start-final', {
          guests: ['Ada', 'Ben'].map((name) => casino.guest(name).id),
          chips: 500,
          hands: 3,
        }),
    ],
    [
      'the evening closes',
      () => {
        const { id } = casino.evening;
        casino.send('close-session').send('reopen-session', { evening: id });
      },
    ],
  ])('comes back when %s', async (_when, happen) => {
    const room = await table(WINS);
    await room.bet('Wen', 1, 100);
    happen();
    expect(chips('Wen')).toEqual([[1000, 0]]);
  });

  test('is paid to a large crowd in one batch, which statements, the workbook and another laptop all read', async () => {
    const crowd = Array.from({ length: 30 }, (_, at) => `Guest ${at + 10}`);
    const room = await table(WINS, {}, ...crowd);
    await room.tapTogether(
      crowd.map((name, at) => [
        name,
        'bet',
        { betting: room.room.game.betting, box: 1, amount: 25 + at },
      ]),
    );
    await room.play('deal stand undo stand');
    expect(casino.database.prepare('SELECT count(*) FROM ledger_batches').pluck().get()).toBe(4);
    expect((await room.statement('Guest 39')).lines).toMatchObject([
      { kind: 'round', change: 54 },
      { kind: 'round-undone', change: -54 },
      { kind: 'round', change: 54 },
      { kind: 'starting-chips' },
    ]);
    const hands = sheetsOf(casino.store.books(casino.stored), 0).find(
      ({ sheet }) => sheet === 'Hands',
    );
    expect(hands.data).toHaveLength(1 + 1 + 30);
    const spare = laptopWith(savedBy(casino), { seed: 2 });
    expect([spare.standings, auditOf(spare).differences]).toEqual([casino.standings, []]);
    expect(casino.guest('Guest 39')).toMatchObject({ blackjackNet: 54, handsPlayed: 0 });
  });
});

describe('a seated guest’s own bet', () => {
  const BOTH_WIN = 'TS TH 9H TD TC TS';

  test('is dealt to, whatever the dealer undoes first, and is not repeated', async () => {
    const room = await table(`${BOTH_WIN} ${WINS}`, {}, 'Ben');
    await room.bet('Ben', 2, 200);
    casino.play('undo').bet(50);
    expect([
      casino.box(2).bet,
      casino.controls(2).bet.byPhone,
      casino.evening.controls.deal.chips,
    ]).toEqual([200, 200, 250]);
    await room.play('deal stand stand');
    expect(room.own.get('Ben').play).toMatchObject({ box: 2, isBehind: false, bet: 200, net: 200 });
    expect([casino.send('deal').box(2).hands, chips('Ben')]).toEqual([[], [[1200, 0]]]);
  });

  test('becomes the dealer’s once the dealer adds to it', async () => {
    const room = await table(BOTH_WIN, {}, 'Ben');
    await room.bet('Ben', 2, 200);
    casino.send('add-chip', { box: 2, value: 25 });
    expect([chips('Ben'), (await room.bet('Ben', 2, 100)).why]).toEqual([
      [[775, 225]],
      'with-dealer',
    ]);
    expect(chips('Ben').concat([casino.send('undo').box(2).bet])).toEqual([[775, 225], 200]);
  });

  test('may be all that they have, although a stake behind may not', async () => {
    const room = await table(BOTH_WIN, {}, 'Ben');
    casino.serve('Ben', 'chips-out', { amount: 990 });
    expect([(await room.bet('Ben', 1, 10)).why, (await room.bet('Ben', 2, 10)).ok]).toEqual([
      'outside-limits',
      true,
    ]);
  });
});

test('finalists play alone, and the room backs them for points', async () => {
  const room = await table(WINS);
  expect((await room.back('Wen', 1)).ok).toBe(false);
  casino.send('start-final', {
    guests: ['Ada', 'Ben'].map((name) => casino.guest(name).id),
    chips: 500,
    hands: 3,
  });
  await room.pass();
  expect([room.room.game, room.room.table.isFinal, (await room.back('Wen', 1)).ok]).toEqual([
    null,
    true,
    true,
  ]);
});

async function playHand(room, ...bets) {
  casino.bet(...bets).play('deal');
  while (casino.felt.phase !== 'results')
    casino.play(casino.felt.phase === 'insurance' ? 'close-insurance' : 'stand');
  await room.pass();
}

test('no bet is asked for once the last hand has been played', async () => {
  const room = await table('');
  casino.play('clear-bets call-last-hands');
  for (let hand = 0; hand < 3; hand++) {
    expect(room.room.game.betting).not.toBeNull();
    await playHand(room, 100);
  }
  expect(room.room.game.betting).toBeNull();
});

test('once a final is over, phones speak of the prizes and offer no box', async () => {
  const room = await table('TS TH 9C TD 7S 9D');
  const guests = ['Ada', 'Ben'].map((name) => casino.guest(name).id);
  casino.send('start-final', { guests, chips: 500, hands: 1 });
  await playHand(room, 100, 100);
  expect(room.room.moment).toEqual({ kind: 'prizes', latest: null });
});
