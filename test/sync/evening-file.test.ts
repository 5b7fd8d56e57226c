import { readdirSync, readFileSync } from 'node:fs';
import { gunzipSync, gzipSync } from 'node:zlib';
import { describe, expect, test } from 'vitest';
import { Refused } from '../../electron/contract/refusal.ts';
import { expectStoredSpins } from '../support/stored-spins.ts';
import { FILE_VERSION } from '../../electron/evening/evening-file.ts';
import { shuffle } from '../../electron/games/blackjack/shoe.ts';
import { anyRules, anySeed, forAll } from '../support/arbitraries.ts';
import { playCarelessly } from '../support/careless-dealer.ts';
import { auditOf, Casino } from '../support/casino.ts';
import { seededDice } from '../support/dice.ts';
import {
  chips,
  laptopWith,
  mergeInto,
  openFile,
  playHand,
  savedBy,
  twoTables,
} from '../support/laptops.ts';
import { blackPng } from '../support/pictures.ts';
import { expectRefusal } from '../support/refusal.ts';
import { sampled } from '../support/samples.ts';

const midSplit = () =>
  new Casino()
    .open({ guests: ['Ada', 'Ben'], preset: 'classic', cards: '8S 9H 8D TC 3S KD TH' })
    .send('add-logo', { of: 'event', png: blackPng(6, 4), backing: 'dark' })
    .bet(100)
    .play('deal split');

describe('a spare laptop', () => {
  test('takes over in mid-split, with the hole card, the shoe and the logo', () => {
    const main = midSplit();
    const spare = laptopWith(savedBy(main), { seed: 2 }).restart();
    expect(spare.felt.boxes).toEqual(main.felt.boxes);
    expect(spare.writer.store.logo(main.evening.show.logo.id)).toEqual(
      main.writer.store.logo(main.evening.show.logo.id),
    );
    for (const each of [main, spare]) each.play('double stand');
    expect([spare.standings, spare.felt.dealer]).toEqual([main.standings, main.felt.dealer]);
    expect([spare.felt.shoe.shuffleNext, auditOf(spare).differences]).toEqual([true, []]);
  });

  test('hands the evening back, replacing the older copy and no other evening', () => {
    const main = new Casino()
      .open({ title: 'Fête' })
      .play('close-session')
      .open({ guests: ['Ada'] });
    const spare = playHand(laptopWith(savedBy(main), { seed: 2 }), 'Ada', 100, 'win').play('stand');
    expect(() => openFile(main, savedBy(spare))).toThrow('Close it first');
    openFile(main.play('close-session'), savedBy(spare));
    expect([chips(main), main.play('close-session').dealerView.lobby.past.length]).toEqual([
      { Ada: 1100 },
      2,
    ]);
  });

  test('there is a file of every version, and each opens and plays on', () => {
    const fixtures = readdirSync('test/fixtures/evenings');
    expect(fixtures).toHaveLength(FILE_VERSION);
    for (const fixture of fixtures) {
      const casino = laptopWith(readFileSync(`test/fixtures/evenings/${fixture}`), { seed: 2 });
      if (parseInt(fixture.replace('version-', '')) >= 6) expectStoredSpins(casino);
      else {
        expect(casino.hands(1)).toEqual(['8S 3S', '8D']);
        expect(chips(casino.play('stand stand stand'))).toEqual({ Ada: 1350, 王芳: 1025 });
      }
    }
  });
});

describe('a further table', () => {
  test('has the same guests, an empty felt, a fresh shoe and its own numbers', () => {
    const main = midSplit();
    const third = laptopWith(savedBy(main), { seed: 2, table: 3 })
      .send('add-guest', { name: 'Cy' })
      .restart();
    expect(third.felt).toMatchObject({ phase: 'betting', round: 1, shoe: { percentLeft: 100 } });
    expect(third.felt.boxes.filter(({ guest }) => guest)).toEqual([]);
    expect(third.stored.table.shoe.stock.slice(-20)).not.toEqual(
      main.stored.table.shoe.stock.slice(-20),
    );
    expect(third.serve('Ada', 'seat', { box: 1 }).box(1).guest.chips).toBe(1000);
    expect([third.guest('Cy').number, auditOf(third).differences]).toEqual([3001, []]);
    expectRefusal(third, 'on the main laptop', 'open-podium', {
      of: 'guests',
    });
  });

  test('adds its changes, finished rounds only, while the main table is in mid-hand', () => {
    const [main, second] = twoTables();
    playHand(main, 'Ada', 100, 'win');
    playHand(second, 'Ada', 300, 'win').play('stand').send('add-guest', { name: 'Cy' });
    playHand(second, 'Cy', 500, 'lose').serve('Ben', 'chips-out', { amount: 40 });
    expect(mergeInto(main, savedBy(second))).toBe(
      'Blackjack 2 was merged, adding 1 round and 1 guest.',
    );
    expect(chips(main.play('stand'))).toEqual({ Ada: 1400, Cy: 1000, Ben: 960 });
    expect(main.ask('rounds', { limit: 9 }).rows.map(({ table }) => table)).toEqual([1, 2]);
    expect(main.ask('chips-away')).toMatchObject([{ name: 'Ben', away: 40 }]);
    expect(main.send('add-guest', { name: 'Di' }).guest('Di').number).toBe(3);

    mergeInto(main, savedBy(second.play('stand')));
    expect(chips(main).Cy).toBe(500);
    mergeInto(main, savedBy(second.play('void-round')));
    expect([chips(main).Cy, main.guest('Cy').handsPlayed, auditOf(main).differences]).toEqual([
      1000,
      0,
      [],
    ]);
  });

  test('takes back only its own top-ups, since an amount does not say which one is meant', () => {
    const [main, second] = twoTables();
    mergeInto(main, savedBy(second.serve('Ben', 'top-up', { amount: 5 })));
    expectRefusal(main, 'no top-ups at this table', 'take-back-top-up', {
      guest: main.guest('Ben').id,
      amount: 5,
    });
  });

  test('a guest who spent the same chips at both cannot bet or win until adjusted', () => {
    const [main, second] = twoTables();
    for (const table of [main, second]) playHand(table, 'Ada', 800, 'lose').play('stand');
    expect(mergeInto(main, savedBy(second))).toMatch('1 guest spent the same chips twice');
    main.plan({ raffle: { chipsPerTicket: 1, rounding: 'up', free: 5, cap: null, oneEach: true } });
    expect(main.restart().guest('Ada')).toMatchObject({
      finalChips: -600,
      overdrawn: true,
      rank: null,
      tickets: 0,
    });
    const guest = main.guest('Ada').id;
    expectRefusal(main, 'same chips at two tables', 'add-chip', { box: 1, value: 25 });
    for (const type of ['top-up', 'chips-in', 'final-count'])
      expectRefusal(main, 'same chips at two tables', type, { guest, amount: 5000 });
    expectRefusal(main, 'Nobody has played', 'open-podium', {
      of: 'guests',
    });
    expect(auditOf(main).differences).toEqual([]);
    main.serve('Ada', 'adjust', { way: 'give', amount: 650, reason: 'Forgiven' }).bet(50);
    expect(main.guest('Ada')).toMatchObject({ finalChips: 50, overdrawn: false, rank: 1 });
  });

  test('a podium that was opened before the merge cannot crown a guest whom it overdraws', () => {
    const [main, second] = twoTables();
    for (const table of [main, second]) table.serve('Ada', 'chips-out', { amount: 800 });
    mergeInto(main.send('open-podium', { of: 'guests' }), savedBy(second));
    expectRefusal(main, 'Ada can no longer take a place', 'reveal-place', {
      of: 'guests',
      place: 1,
    });
  });

  test('two laptops given one number both count, and their guests get different numbers', () => {
    const [main, second] = twoTables();
    const twin = laptopWith(savedBy(main), { seed: 3, table: 2 });
    mergeInto(main, savedBy(second.send('add-guest', { name: 'Cy' })));
    expect(mergeInto(main, savedBy(twin.send('add-guest', { name: 'Di' })))).toMatch('new ones');
    expect(main.standings.map(({ number }) => number)).toEqual([1, 2, 2001, 2002]);
  });

  test('brings back a guest whom the main laptop has lost, with their starting chips once', () => {
    const [main] = twoTables();
    const spare = laptopWith(savedBy(main), { seed: 3 });
    const second = laptopWith(savedBy(main.send('add-guest', { name: 'Cy' })), {
      seed: 4,
      table: 2,
    });
    mergeInto(spare, savedBy(playHand(second, 'Cy', 100, 'win').play('stand')));
    mergeInto(spare, savedBy(playHand(second, 'Cy', 100, 'win').play('stand')));
    expect([chips(spare).Cy, auditOf(spare).differences]).toEqual([1200, []]);
  });

  test('is refused, changing nothing, if it is of another evening', () => {
    const [main] = twoTables();
    const before = main.dump();
    expect(() => mergeInto(main, savedBy(new Casino({ seed: 9 }).open({ title: 'Gala' })))).toThrow(
      'another evening, Gala',
    );
    expect(main.dump()).toEqual(before);
  });
});

sampled(
  'any files, merged in any order and any number of times, add exactly each table’s changes',
  { small: 2, full: 8 },
  (cases) => {
    // Not chips in, since one final count replaces another.
    const COLUMNS = ['topUps', 'adjustments', 'blackjackNet', 'chipsOut', 'handsPlayed'];
    const sums = ({ standings }) =>
      COLUMNS.map((column) => standings.reduce((sum, row) => sum + row[column], 0));
    let rounds = 0;
    forAll(cases, anyRules, anySeed, (rules, seed) => {
      const dice = seededDice(seed);
      const main = playCarelessly(
        new Casino({ seed }).open({ guests: ['Ada', 'Ben', 'Cy'], rules }),
        60,
        dice,
      );
      if (main.felt.final) ['void-round', 'drop-final'].forEach((type) => main.attempt(type));
      const [start, atTheStart] = [savedBy(main), sums(main)];
      const tables = [2, 3].map((table) => laptopWith(start, { seed: seed + table, table }));
      const files = tables.flatMap((table) =>
        [1, 2, 3].map(() => savedBy(playCarelessly(table, 60, dice))),
      );
      playCarelessly(main, 60, dice);

      const [one, other] = [4, 5].map((laptop) => {
        const copy = laptopWith(savedBy(main), { seed: seed + laptop });
        for (const file of shuffle([...files, ...files], dice)) mergeInto(copy, file);
        return copy.restart();
      });
      expect(one.standings).toEqual(other.standings);
      expect(one.ask('chips-away')).toEqual(other.ask('chips-away'));
      expect(sums(one)).toEqual(
        sums(main).map((sum, at) =>
          tables.reduce((all, table) => all + sums(table)[at] - atTheStart[at], sum),
        ),
      );
      expect(one.standings.filter(({ startingChips }) => startingChips !== 1000)).toEqual([]);
      expect(auditOf(one).differences).toEqual([]);
      rounds += auditOf(one).rounds;
    });
    expect(rounds).toBeGreaterThan((100 * cases) / 8);
  },
);

describe('a file that cannot be trusted', () => {
  const altered = (bytes, alter) => {
    const whole = JSON.parse(gunzipSync(bytes));
    alter(whole.evening, whole);
    return gzipSync(JSON.stringify(whole));
  };
  const good = savedBy(midSplit().play('double stand').bet(50).play('deal'));
  const payout = ({ presses }) =>
    presses.flatMap(({ entries }) => entries).find(({ kind }) => kind === 'payout');

  test.each([
    ['text', Buffer.from('Name,Team'), 'not an evening saved by'],
    ['other JSON', gzipSync('[1]'), 'not an evening saved by'],
    ['half a file', good.subarray(0, good.length / 2), 'damaged'],
    ['a bomb', Buffer.concat(Array(301).fill(gzipSync(Buffer.alloc(2 ** 20)))), 'more than 300 MB'],
    ['a newer one', altered(good, (_, whole) => whole.version++), 'newer Seven Boxes'],
    [
      'a raised payout',
      altered(good, (it) => (payout(it).amount += 5)),
      'the ledger says 105, but the rounds say 100',
    ],
    ['a changed card', altered(good, (it) => (it.rounds[0].inputs[1].card = 'AS')), 'Round 1'],
    ['a stranger’s bet', altered(good, (it) => it.guests.shift()), 'damaged'],
    [
      'a logo that is not one',
      altered(good, (it) => (it.logos[0].png = btoa('<svg/>'))),
      'logo is damaged',
    ],
  ])('%s is refused, and nothing is stored', (_, bytes, words) => {
    const casino = new Casino({ seed: 2 });
    const before = casino.dump();
    expect(() => openFile(casino, bytes)).toThrow(words);
    expect([casino.dump(), casino.writer.evening]).toEqual([before, null]);
  });

  test('cannot overwrite a guest of another evening', () => {
    const main = new Casino({ seed: 2 }).open({ guests: ['Zoë'] });
    const { id } = main.guest('Zoë');
    const bytes = altered(good, (it) => it.guests.push({ ...it.guests[0], id, number: 77 }));
    const before = main.play('close-session').dump();
    expect(() => openFile(main, bytes)).toThrow('clashes');
    expect(main.dump()).toEqual(before);
  });

  test.each([
    ['a number that is not on its wheel', (felt) => (felt.landing = '00')],
    ['a move in mid-spin', (felt) => felt.play.inputs.push({ kind: 'hit' })],
  ])('with %s, is refused in words', (_, change) => {
    const midSpin = readFileSync('test/fixtures/evenings/version-6.sevenboxes');
    const bytes = altered(midSpin, ({ own }) => change(own.onTheFelt));
    expect(() => laptopWith(bytes)).toThrow('cannot be played on');
  });

  sampled(
    'with any one value changed, is refused in words or plays on with sound books',
    { small: 100, full: 400 },
    (cases) => {
      const places = (node) =>
        node && typeof node === 'object'
          ? Object.keys(node).flatMap((key) => [
              [node, key],
              ...(key === 'stock' ? [] : places(node[key])),
            ])
          : [];
      const dice = seededDice(7);
      let opened = 0;
      for (let trial = 0; trial < cases; trial++) {
        const bytes = altered(good, (evening) => {
          const all = places(evening);
          const [[node, key], [other, otherKey]] = [all[dice(all.length)], all[dice(all.length)]];
          const junk = [
            null,
            -1,
            0,
            7,
            1e15,
            '',
            [],
            {},
            true,
            'AS',
            structuredClone(other[otherKey]),
            node[key] + 1,
          ];
          node[key] = junk[dice(junk.length)];
        });
        let casino;
        try {
          casino = laptopWith(bytes, { seed: 2 });
        } catch (error) {
          expect(error, `trial ${trial}`).toBeInstanceOf(Refused);
          continue;
        }
        opened++;
        expect(auditOf(playCarelessly(casino, 15, dice)).differences, `trial ${trial}`).toEqual([]);
      }
      expect(opened).toBeGreaterThan(cases / 40);
    },
  );
});
