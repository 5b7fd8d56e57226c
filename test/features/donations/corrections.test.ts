import { parse } from 'csv/sync';
import { describe, expect, test } from 'vitest';
import { donationsCsv } from '../../../electron/files/donation-columns.ts';
import { auditOf } from '../../support/casino.ts';
import { donate, fundraiser } from '../../support/fundraiser.ts';
import { laptopWith, mergeInto, playHand, savedBy } from '../../support/laptops.ts';
import { expectRefusal } from '../../support/refusal.ts';

const TEN = { chips: 1000, tickets: 1 };
const listOf = (casino, id = casino.evening.id, ...columns) =>
  parse(
    casino.writer.read(id, (evening) => donationsCsv(evening)),
    { bom: true, columns: true },
  ).map((row) => columns.map((column) => row[column]).join('|'));

describe('a pledge', () => {
  function counted() {
    const casino = fundraiser();
    donate(casino, 'Ben', 2000);
    const donation = donate(casino, 'Ada', 5000, { way: 'pledge' });
    return [casino.send('count-cash', { laptop: 1, amount: 2000 }), donation, casino.evening.id];
  }

  test('is paid in parts, each in its own way, and never for more than is owed', () => {
    const casino = fundraiser();
    const donation = donate(casino, 'Ada', 5000, { way: 'pledge' });
    casino.send('pay-pledge', { donation, way: 'cash', amount: 1500 });
    expect(casino.evening.fundraising).toMatchObject({
      total: 1500,
      cash: 1500,
      pledged: 3500,
      pledgesOwed: 1,
    });
    expectRefusal(casino, 'Only £35 of that pledge is owed', 'pay-pledge', {
      donation,
      way: 'card',
      amount: 3501,
    });
    casino.send('pay-pledge', { donation, way: 'cheque' });
    expect(
      listOf(casino, undefined, 'Entry', 'Amount', 'Cash', 'Cheque', 'Owed', 'Status'),
    ).toEqual(['Pledge|50|||50|Paid', 'Pledge paid||15||-15|', 'Pledge paid|||35|-35|']);
  });

  test('that is paid the next morning leaves the evening closed, and the cash box as it was counted', () => {
    const [casino, donation, evening] = counted();
    casino.send('close-session').restart().send('pay-pledge', { evening, donation, way: 'cash' });
    expect([casino.evening, casino.restart().evening, casino.projectorView.scene]).toEqual([
      null,
      null,
      'welcome',
    ]);
    expect(listOf(casino, evening, 'Laptop', 'Entry', 'Cash').at(-1)).toBe('|Pledge paid|50');
    expect(casino.send('reopen-session', { evening }).ask('cashing-up')).toMatchObject([
      { laptop: 1, cash: 2000, counted: 2000, pledged: 0 },
      { laptop: null, cash: 5000, counted: null },
    ]);
  });

  test('that is paid after the count, in an evening that is open, stays out of the cash box too', () => {
    const [casino, donation] = counted();
    casino.send('pay-pledge', { donation, way: 'cash' });
    expect(casino.ask('cashing-up')).toMatchObject([{ cash: 2000, counted: 2000 }, { cash: 5000 }]);
  });

  test('of a closed evening waits while another is open, and is not taken at a further table', () => {
    const [casino, donation, evening] = counted();
    const second = laptopWith(savedBy(casino), { seed: 2, table: 2 }).send('close-session');
    const payment = { evening, donation, way: 'cash' };
    expectRefusal(second, 'on the main laptop', 'pay-pledge', payment);
    expectRefusal(
      casino.send('close-session').open({ title: 'Fête' }),
      'Fête is open',
      'pay-pledge',
      payment,
    );
  });
});

test('cash that was pressed for card is corrected, and gives no more chips', () => {
  const casino = fundraiser();
  const donation = donate(casino, 'Ada', 1000, TEN);
  playHand(casino, 'Ada', 2000, 'lose')
    .play('stand')
    .send('correct-way', { donation, way: 'card' });
  expect(casino.guest('Ada')).toMatchObject({ topUps: 1000, finalChips: 0, tickets: 1 });
  expect(casino.ask('cashing-up')).toMatchObject([{ cash: 0, card: 1000 }]);
  expect(listOf(casino, undefined, 'Entry', 'Amount', 'Cash', 'Card', 'Chips')).toEqual([
    'Cash|10|10||1000',
    'Corrected to card||-10|10|',
  ]);
});

describe('a donation on the wrong guest', () => {
  function slip() {
    const casino = fundraiser().send('add-guest', { name: 'Cy' }).send('add-guest', { name: 'Di' });
    return [casino, donate(casino, 'Cy', 1000, TEN), casino.guest('Di').id];
  }

  test('moves to the right one with its chips and tickets, and the wrong one is no longer here', () => {
    const [casino, donation, guest] = slip();
    casino.send('correct-donor', { donation, guest }).restart();
    expect([casino.guest('Cy'), casino.guest('Di'), casino.evening.fundraising]).toMatchObject([
      { finalChips: 1000, tickets: 0, presence: 'expected' },
      { finalChips: 2000, tickets: 1, presence: 'here' },
      { total: 1000 },
    ]);
    const statement = casino.ask('statement', { guest: casino.guest('Cy').id, limit: 9 });
    expect(JSON.stringify(statement)).not.toMatch('Di');
  });

  test('gives the right one all its chips, and the treasurer a line for those that were spent', () => {
    const [casino, donation, guest] = slip();
    playHand(casino, 'Cy', 1600, 'lose').play('stand');
    expectRefusal(casino, 'have been spent', 'correct-donor', { donation, guest });
    casino.send('correct-donor', { donation, guest, chips: 'take-the-rest' });
    expect([casino.guest('Cy').finalChips, casino.guest('Di').finalChips]).toEqual([0, 2000]);
    expect(listOf(casino, undefined, 'Name', 'Amount', 'Chips')).toEqual(['Di|10|1000', 'Cy||600']);
    // Moved back, it has still bought only 1,000.
    casino.send('correct-donor', { donation, guest: casino.guest('Cy').id });
    expect([
      casino.guest('Cy').topUps,
      casino.guest('Di').topUps,
      auditOf(casino).differences,
    ]).toEqual([1000, 0, []]);
  });

  test('that two laptops move to different guests buys its chips once', () => {
    const [main, donation, guest] = slip();
    const second = laptopWith(savedBy(main), { seed: 2, table: 2 });
    main.send('correct-donor', { donation, guest });
    mergeInto(main, savedBy(second.serve('Ada', 'correct-donor', { donation })));
    expect(main.standings.map(({ topUps }) => topUps).sort()).toEqual([0, 0, 0, 1000]);
  });

  test.each([
    ['nothing else shows that they came', () => {}, 'expected'],
    [
      'the door has seen them since',
      (it) => it.send('check-in', { guests: [it.guest('Cy').id] }),
      'here',
    ],
    ['they have made another', (it) => donate(it, 'Cy', 1000, TEN), 'here'],
    ['they have a box', (it) => it.serve('Cy', 'seat', { box: 5 }), 'here'],
    ['they have taken chips out', (it) => it.serve('Cy', 'chips-out', { amount: 5 }), 'here'],
  ])('is reversed when %s', (_, meanwhile, presence) => {
    const [casino, donation] = slip();
    meanwhile(casino);
    expect(casino.send('reverse-donation', { donation }).guest('Cy').presence).toBe(presence);
  });
});

test.each(['top-up', 'chips-out', 'chips-in', 'final-count'])(
  'a %s on the wrong guest, once reversed, leaves them not here',
  (type) => {
    const casino = fundraiser().send('add-guest', { name: 'Cy' });
    const entry = casino.command(type, { guest: casino.guest('Cy').id, amount: 100 });
    casino.apply(entry);
    expect(casino.guest('Cy').presence).toBe('here');
    expect(casino.send('reverse', { entry: entry.id }).guest('Cy').presence).toBe('expected');
  },
);
