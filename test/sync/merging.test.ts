// Where merging crosses a final, a restore, the cashier and the guest list.
import { describe, expect, test } from 'vitest';
import { auditOf, Casino } from '../support/casino.ts';
import {
  backedUp,
  chips,
  choose,
  laptopWith,
  mergeInto,
  merging,
  playHand,
  savedBy,
  titlesAt,
  twoTables,
} from '../support/laptops.ts';
import { expectRefusal } from '../support/refusal.ts';

const wins = (casino, name, bet) => playHand(casino, name, bet, 'win').play('stand');
const threeGuests = () => twoTables(['Ada', 'Ben', 'Cy']);

function exchange(one, other) {
  const files = [savedBy(one), savedBy(other)];
  return [mergeInto(one, files[1]), mergeInto(other, files[0])];
}

const lastEntry = (casino, name) =>
  casino.ask('statement', { guest: casino.guest(name).id, limit: 1 }).rows[0].reversible;

describe('a merge leaves the table in play alone', () => {
  function finalAndFile() {
    const main = new Casino().open({
      guests: ['Ada', 'Ben'],
      cards: 'TS TH 9C TD 7H 9D  TS TH 9C TD 7H 9D',
    });
    const second = wins(laptopWith(savedBy(main), { seed: 2, table: 2 }), 'Ben', 300);
    const guests = main.standings.map(({ id }) => id);
    return [main.send('start-final', { guests, chips: 500, hands: 1 }), savedBy(second)];
  }
  const tableOf = ({ stored, writer, felt }) => [stored.table, writer.evening.table, felt];

  test.each([
    ['before its first hand', () => {}],
    ['with bets down', (main) => main.bet(100, 100)],
    ['in mid-hand', (main) => main.bet(100, 100).play('deal stand')],
    ['after its last hand', (main) => main.bet(100, 100).play('deal stand stand')],
  ])('a final goes on, %s', (_, play) => {
    const [main, file] = finalAndFile();
    play(main);
    const before = tableOf(main);
    mergeInto(main, file);
    expect(tableOf(main)).toEqual(before);
    expect(chips(main)).toEqual({ Ada: 1000, Ben: 1300 });
    expect(laptopWith(savedBy(main), { seed: 9 }).felt.boxes).toEqual(main.felt.boxes);
  });

  test('Undo after the last hand moves the final’s chips, and none of the evening’s', () => {
    const [main, file] = finalAndFile();
    mergeInto(main.bet(100, 100).play('deal stand stand'), file);
    expect([chips(main.play('undo')), main.felt.phase]).toEqual([
      { Ada: 1000, Ben: 1300 },
      'playing',
    ]);
    expect(main.play('stand end-final').restart().felt.round).toBe(2);
    expect([chips(main), auditOf(main).differences]).toEqual([{ Ada: 1000, Ben: 1300 }, []]);
  });

  test('a long file with other hands of the final is refused whole, until the final is ended', () => {
    const [main, second] = twoTables();
    const guests = main.standings.map(({ id }) => id);
    const restore = backedUp(main.send('start-final', { guests, chips: 500, hands: 2 }));
    for (let entry = 0; entry < 120; entry++) second.serve('Ada', 'top-up', { amount: 1 });
    mergeInto(main, savedBy(second));
    main.bet(100, 100).play('deal');
    while (main.felt.phase === 'playing') main.play('stand');
    const [restored, file] = [restore(3), savedBy(main)];

    expect(() => mergeInto(restored, file)).toThrow('End the final first.');
    expect(chips(restored).Ada).toBe(1000);
    mergeInto(restored.play('drop-final'), file);
    expect([chips(restored).Ada, auditOf(restored).differences]).toEqual([1120, []]);
  });

  test('the table can be played between the steps of a long merge', () => {
    const [main, second] = twoTables();
    for (let entry = 0; entry < 120; entry++) second.serve('Ada', 'top-up', { amount: 1 });
    const steps = merging(main, savedBy(second));
    steps.next();
    expect(chips(wins(main, 'Ada', 100)).Ada).toBeLessThan(1220);
    mergeInto(main, savedBy(second));
    expect([chips(main).Ada, auditOf(main).differences]).toEqual([1220, []]);
  });
});

describe('after a restore', () => {
  test.each([
    [
      'chips taken out and brought in',
      (second) => second.serve('Cy', 'chips-out', { amount: 400 }),
      (second) => second.serve('Cy', 'chips-in', { amount: 400 }),
    ],
    [
      'a top-up that is reversed',
      (second) => second.serve('Cy', 'top-up', { amount: 400 }),
      (second) => second.send('reverse', { entry: lastEntry(second, 'Cy') }),
    ],
  ])('a table that was brought up to date gives all of its play: %s', (_, first, then) => {
    const [main, second] = threeGuests();
    const restore = backedUp(main);
    mergeInto(main, savedBy(first(wins(second, 'Ada', 500))));
    const updated = then(wins(laptopWith(savedBy(main), { seed: 3, table: 2 }), 'Ben', 100));
    const restored = restore(4);
    mergeInto(restored, savedBy(updated));
    expect(chips(restored)).toEqual({ Ada: 1500, Ben: 1100, Cy: 1000 });
    expect(auditOf(restored).differences).toEqual([]);
  });

  test('a table that was merged, restored and played on is merged again, and the host is told', () => {
    const [main, second] = threeGuests();
    const restore = backedUp(wins(second, 'Ada', 100));
    mergeInto(main, savedBy(wins(second, 'Ben', 200)));
    const again = playHand(restore(3), 'Cy', 300, 'lose').play('stand');
    expect(mergeInto(main, savedBy(again))).toMatch('Blackjack 2 has been restored from a backup');
    expect(chips(main)).toEqual({ Ada: 1100, Ben: 1200, Cy: 700 });
    expect(mergeInto(main, savedBy(wins(again, 'Cy', 50)))).not.toMatch('restored');
    mergeInto(again, savedBy(main));
    expect([chips(again), auditOf(again).differences]).toEqual([chips(main), []]);
  });

  test('a round that was finished twice counts once, and alike on every laptop', () => {
    const [main, second] = twoTables();
    const restore = backedUp(playHand(second, 'Ada', 100, 'win'));
    mergeInto(main, savedBy(second.play('stand')));
    const again = restore(3).play('hit');
    if (again.felt.phase === 'playing') again.play('stand');
    expect(chips(again).Ada).not.toBe(1100);
    const either = [1100, chips(again).Ada];
    expect(exchange(main, again)[0]).toMatch('1 thing needs a decision');
    expect(either).toContain(chips(main).Ada);
    expect([chips(again), main.guest('Ada').handsPlayed]).toEqual([chips(main), 1]);
    const [{ key: decision, title, choices }] = main.ask('decisions');
    const other = either.find((each) => each !== chips(main).Ada);
    exchange(main.send('choose', { decision, choice: choices[1].key }), again);
    expect([title, chips(main).Ada, chips(again).Ada, titlesAt(again)]).toEqual([
      'Blackjack 2, round 1',
      other,
      other,
      [],
    ]);
    expect([auditOf(main).differences, auditOf(again).differences]).toEqual([[], []]);
  });

  test('prizes that were given before it come back with a file', () => {
    const main = wins(twoTables()[0], 'Ada', 100);
    const restore = backedUp(main);
    main.send('open-podium', { of: 'guests' });
    const file = savedBy(main.send('reveal-place', { of: 'guests', place: 1 }));
    const again = restore(3);
    mergeInto(again, file);
    expect(again.ask('prizes').podiums).toEqual(main.ask('prizes').podiums);
  });

  test('a laptop gets its own lost play back from another’s file', () => {
    const [main, second] = twoTables();
    const restore = backedUp(main);
    mergeInto(second, savedBy(wins(main, 'Ada', 250)));
    const restored = restore(3);
    mergeInto(restored, savedBy(second));
    expect(chips(wins(restored, 'Ben', 50))).toEqual({ Ada: 1250, Ben: 1050 });
  });

  test('a merge of its own lost play that is cut off may overdraw a guest, and the books still hold', () => {
    const main = new Casino().open({ guests: ['Ada'] });
    const restore = backedUp(main);
    const lost = savedBy(main.serve('Ada', 'chips-out', { amount: 700 }));
    const restored = restore(3).serve('Ada', 'chips-out', { amount: 400 });
    merging(restored, lost).next();
    expect([chips(restored.restart()).Ada, auditOf(restored).differences]).toEqual([-100, []]);
    expect(chips(laptopWith(savedBy(restored), { seed: 4 })).Ada).toBe(-100);
  });
});

describe('a final count', () => {
  function adaIsOut() {
    const main = new Casino().open({ guests: ['Ada'] }).serve('Ada', 'chips-out', { amount: 400 });
    return [main, laptopWith(savedBy(main), { seed: 2, table: 2 })];
  }
  const count = (casino, amount) => casino.serve('Ada', 'final-count', { amount });

  test('entered on both laptops counts once, and so does a third entry', () => {
    const [main, second] = adaIsOut().map((each) => count(each, 700));
    exchange(main, second);
    expect([chips(main).Ada, chips(second).Ada, main.ask('decisions')]).toEqual([1300, 1300, []]);
    expect([chips(count(main, 700)).Ada, auditOf(main).differences]).toEqual([1300, []]);
  });

  test('replaces the one before, which comes back if it is reversed', () => {
    const [main] = adaIsOut();
    const entry = { guest: main.guest('Ada').id, entry: 'final-count', amount: 650 };
    expect(main.ask('replaced-count', entry)).toBeNull();
    expect(count(main, 700).ask('replaced-count', entry)).toBe(700);
    expect(chips(count(main, 650)).Ada).toBe(1250);
    expect(main.ask('notes', { limit: 1 }).rows[0].words).toMatch('in place of a count of 700');
    expect(chips(main.send('reverse', { entry: lastEntry(main, 'Ada') })).Ada).toBe(1300);
  });

  test('adds to the one before if chips were taken out in between', () => {
    const [main] = adaIsOut();
    count(main, 700).serve('Ada', 'chips-out', { amount: 100 });
    expect(main.ask('chips-away')).toMatchObject([{ name: 'Ada', away: 100 }]);
    expect([chips(count(main, 150)).Ada, main.ask('chips-away')]).toEqual([1350, []]);
  });

  test('after chips out at each of two laptops counts once, and the host may add the two up', () => {
    const [main, second] = twoTables();
    for (const [table, amount] of [
      [main, 400],
      [second, 200],
    ])
      count(table.serve('Ada', 'chips-out', { amount }), 700);
    mergeInto(main, savedBy(second));
    expect(chips(main).Ada).toBe(1100);
    choose(main, 'Ada’s final count', '1,400 chips');
    expect([chips(main).Ada, main.ask('decisions')]).toEqual([1800, []]);
  });

  test.each([
    [0, 1300],
    [100, 1900],
  ])('of a walk-in at both laptops, who took %i out at the second, makes %i', (out, total) => {
    const [main, second] = twoTables().map((each) => each.send('add-guest', { name: 'Sam' }));
    main.serve('Sam', 'chips-out', { amount: 400 });
    if (out) second.serve('Sam', 'chips-out', { amount: out });
    const [guest, duplicate] = [main, second].map(
      (each) => each.serve('Sam', 'final-count', { amount: 700 }).guest('Sam').id,
    );
    mergeInto(main, savedBy(second));
    expect(chips(main.send('merge-guests', { guest, duplicate })).Sam).toBe(total);
  });

  test('on which two laptops differ is the same on both, until the host chooses', () => {
    const [main, second] = adaIsOut();
    exchange(count(main, 700), count(second, 900));
    const [{ key: decision, title, choices }] = main.ask('decisions');
    const worth = { '700 chips': 1300, '900 chips': 1500 };
    expect([title, second.ask('decisions')]).toEqual(['Ada’s final count', main.ask('decisions')]);
    expect([chips(main).Ada, chips(second).Ada]).toEqual(Array(2).fill(worth[choices[0].words]));

    exchange(main.send('choose', { decision, choice: choices[1].key }), second);
    expect([chips(main).Ada, chips(second).Ada]).toEqual(Array(2).fill(worth[choices[1].words]));
    expectRefusal(second, 'decided already', 'choose', { decision, choice: choices[0].key });
  });
});

test('an entry reversed on two laptops is reversed once', () => {
  const [main, second] = twoTables();
  mergeInto(main, savedBy(second.serve('Ben', 'top-up', { amount: 50 })));
  const entry = lastEntry(second, 'Ben');
  exchange(main.send('reverse', { entry }), second.send('reverse', { entry }));
  expect([chips(main).Ben, chips(second).Ben]).toEqual([1000, 1000]);
});

describe('a guest’s details', () => {
  test('set at table 2 reach the main laptop, beside its own changes to the same guest', () => {
    const [main, second] = twoTables();
    second.edit('Ada', { name: 'Adelaide', projectorName: 'Ace' });
    second.edit('Ben', { team: 'Blue' });
    mergeInto(main.edit('Ada', { team: 'Red' }), savedBy(second));
    expect(main.restart().standings).toMatchObject([
      { name: 'Adelaide', team: 'Red', projectorName: 'Ace' },
      { name: 'Ben', team: 'Blue', projectorName: null },
    ]);
    expect(main.ask('decisions')).toEqual([]);
  });

  test('go by what each laptop had seen, whatever its clock says', () => {
    const [main, second] = twoTables();
    mergeInto(second, savedBy(main.edit('Ada', { team: 'Red' })));
    second.world.clock -= 86_400_000;
    mergeInto(main, savedBy(second.edit('Ada', { team: 'Blue' })));
    expect([main.guest('Ada').team, main.ask('decisions')]).toEqual(['Blue', []]);
  });

  test('changed on both laptops are put to the host', () => {
    const [main, second] = twoTables();
    exchange(main.edit('Ada', { team: 'Red' }), second.edit('Ada', { team: 'Blue' }));
    const [{ key: decision, title, choices }] = second.ask('decisions');
    expect([title, main.guest('Ada').team]).toEqual(['Ada’s team', choices[0].words]);
    mergeInto(main, savedBy(second.send('choose', { decision, choice: choices[1].key })));
    expect([main.guest('Ada').team, main.ask('decisions')]).toEqual([choices[1].words, []]);
  });

  test('a walk-in added on both laptops is named, and can be made one guest on both', () => {
    const [main, second] = twoTables();
    main.send('add-guest', { name: 'Sam' });
    wins(second.send('add-guest', { name: 'sam ' }), 'sam', 100);
    expect(mergeInto(main, savedBy(second))).toMatch('1 thing needs a decision');
    choose(main, 'Sam was added at two laptops', 'One person');
    exchange(main, wins(second, 'sam', 50));
    expect([chips(main), chips(second)]).toEqual(
      Array(2).fill({ Ada: 1000, Ben: 1000, Sam: 1150 }),
    );
  });

  test.each([0, 1])('a number that is on a card never changes (printed at laptop %i)', (at) => {
    const [main] = twoTables();
    const twins = [2, 3].map((seed) =>
      laptopWith(savedBy(main), { seed, table: 2 }).send('add-guest', { name: `Twin ${seed}` }),
    );
    twins[at].writer.applyOwn({ type: 'print' });
    exchange(...twins);
    for (const each of twins)
      expect([each.guest(`Twin ${2 + at}`).number, each.guest(`Twin ${3 - at}`).number]).toEqual([
        2001, 2002,
      ]);
  });
});
