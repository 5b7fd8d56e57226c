// Each export is read back by other code than wrote it, and held to the ledger's own rows.
import { parse } from 'csv/sync';
import { strFromU8, unzipSync } from 'fflate';
import readWorkbook from 'read-excel-file/node';
import { expect, test } from 'vitest';
import { paperOf } from '../../electron/files/papers.ts';
import { totalsCsv } from '../../electron/files/totals-csv.ts';
import { sheetsOf } from '../../electron/files/workbook.ts';
import { workbookOf } from '../../electron/files/xlsx.ts';
import { playCarelessly } from '../support/careless-dealer.ts';
import { Casino } from '../support/casino.ts';
import { seededDice } from '../support/dice.ts';
import { raising } from '../support/fundraiser.ts';
import { party } from '../support/party.ts';
import { atRoulette, placeChips, spinTo } from '../support/roulette.ts';

const evening = (seed) =>
  playCarelessly(
    new Casino({ seed }).open({ guests: ['Ada', 'Lee, "Sam"; Jr', '王芳'] }),
    400,
    seededDice(seed),
  );
const books = (casino) => casino.store.books(casino.stored);
const workbookBytes = (casino) => workbookOf(sheetsOf(books(casino), casino.world.clock));

async function sheets(casino) {
  const read = await readWorkbook(Buffer.from(await workbookBytes(casino)));
  const records = ([headings, ...rows]) =>
    rows.map((row) => Object.fromEntries(headings.map((it, at) => [it, row[at]])));
  return Object.fromEntries(read.map(({ sheet, data }) => [sheet, records(data)]));
}

/** Straight from the ledger's table, by guest number. */
function ledgerSays({ database }) {
  const into = (...accounts) =>
    `total(amount * ((to_account IN ('${accounts.join(`','`)}')) - (from_account IN ('${accounts.join(`','`)}'))))`;
  return database
    .prepare(
      `
      SELECT kept.number AS "Guest number", 0 - ${into('starting-chips')} AS "Starting chips",
        0 - ${into('top-ups')} AS "Top-ups", 0 - ${into('house')} AS "Blackjack net",
        0 - ${into('chips-in')} AS "Chips in", ${into('chips-out')} AS "Chips out",
        0 - ${into('adjustments')} AS "Adjustments", ${into('purse', 'felt')} AS "Final chips"
      FROM ledger JOIN guests ON guests.id = guest_id
      JOIN guests AS kept ON kept.id = coalesce(guests.merged_into, guests.id)
      WHERE book_id = kept.session_id AND kept.presence <> 'removed' GROUP BY kept.id ORDER BY kept.number`,
    )
    .all();
}
const byNumber = (rows) => rows.toSorted((a, b) => a['Guest number'] - b['Guest number']);
const sumFor = (rows, number, column) =>
  rows.reduce((sum, row) => sum + (row['Guest number'] === number ? row[column] : 0), 0);

test.each([
  [1, ','],
  [2, ';'],
  [3, '\t'],
])('evening %i as CSV, separated by %j, equals the ledger', (seed, delimiter) => {
  const casino = evening(seed);
  const rows = parse(totalsCsv(casino.standings, delimiter), {
    bom: true,
    columns: true,
    cast: true,
    delimiter,
  });
  expect(byNumber(rows)).toMatchObject(ledgerSays(casino));
  expect(rows.map(({ Name }) => Name)).toEqual(casino.standings.map(({ name }) => name));
});

test.each([4, 5, 6])('evening %i as a workbook equals the ledger, on every sheet', async (seed) => {
  const casino = evening(seed);
  const { Totals, Teams, Ledger, Hands } = await sheets(casino);
  expect(byNumber(Totals)).toMatchObject(ledgerSays(casino));
  expect(Ledger).toHaveLength(
    casino.database
      .prepare(
        `SELECT count(*) FROM ledger JOIN guests ON guests.id = guest_id
        WHERE book_id = session_id AND presence <> 'removed'`,
      )
      .pluck()
      .get(),
  );
  expect([Hands.length > 10, Ledger[0].Time instanceof Date]).toEqual([true, true]);
  for (const total of Totals) {
    expect(sumFor(Ledger, total['Guest number'], 'Change')).toBe(total['Final chips']);
    expect(sumFor(Hands, total['Guest number'], 'Net')).toBe(total['Blackjack net']);
  }
  expect(Teams.map(({ Total }) => Total)).toEqual(
    casino
      .ask('teams')
      .filter(({ rank }) => rank)
      .map(({ total }) => total),
  );
});

test('a hand’s row has its cards, and the workbook says whether it is final', async () => {
  const casino = new Casino()
    .open({ guests: ['Ada'], cards: 'TS AH 9D KC' })
    .bet(100)
    .play('deal');
  const { Hands, About } = await sheets(
    casino.send('insure', { box: 1, amount: 50 }).play('stand'),
  );
  expect(Hands).toMatchObject([
    {
      Round: 1,
      Hand: 1,
      Cards: '10S 9D',
      Total: 19,
      'Dealer’s cards': 'AH KC',
      Result: 'Lose',
      Net: -100,
    },
    { Hand: null, Cards: 'Insurance', Staked: 50, Net: 100 },
  ]);
  expect(About[0]).toEqual({ Evening: 'Status', 'Casino Night': 'Provisional' });
  const { id } = casino.evening;
  expect(
    sheetsOf(casino.play('close-session').store.books(casino.store.load(id)), 0).at(-2).data[1],
  ).toEqual(['Status', 'Final']);
});

test('an entry that was taken back leaves the report’s chart as it was', () => {
  const casino = party(new Casino(), { guests: 12, rounds: 8 });
  const chart = () => paperOf('report', casino.store.books(casino.stored), 0).chart.lines;
  const [before, { id: guest }] = [chart(), casino.standings[0]];
  const mistake = casino.command('chips-in', { guest, amount: 90_000 });
  casino.apply(mistake);
  casino.world.clock += 60_000;
  casino.send('reverse', { entry: mistake.id });
  for (const way of ['give', 'take'])
    casino.send('adjust', { guest, way, amount: 7000, reason: 'A slip' });
  expect([chart(), before.length]).toEqual([before, 5]);
});

test('the treasurer’s report and the workbook say what was never counted or given', async () => {
  const casino = party(new Casino(), { guests: 12, rounds: 2 }).plan({ guests: ['Cup'] });
  casino.send('credit-donor', { prize: 'guests 1', donor: 'Harrow' });
  expect(paperOf('treasurer', raising(casino).store.books(casino.stored), 0)).toMatchObject({
    uncounted: { chips: 525, guests: 2 },
    notGiven: ['Cup (first place)'],
  });
  expect((await sheets(casino)).Prizes).toMatchObject([
    { For: 'First place', Winner: null, Prize: 'Cup', Donor: 'Harrow', Given: 'No' },
  ]);
});

test('names stay text in a workbook', async () => {
  const names = ['=1+1', '007', '<b>&amp;', 'TRUE', '1/2'];
  const casino = new Casino().open({ guests: names });
  expect((await sheets(casino)).Totals.map(({ Name }) => Name)).toEqual(names);
  const xml = Object.values(unzipSync(await workbookBytes(casino))).map((part) => strFromU8(part));
  expect(xml.join()).not.toMatch(/<f[ >]/);
});

test('the report’s chart starts with play, and each line ends on its guest’s score', () => {
  const casino = new Casino({ seed: 7 }).open({ guests: ['Ada', 'Ben', 'Cy'] });
  // Play starts with an entry that stands: one that is taken back is not charted.
  casino.send('chips-in', { guest: casino.standings[0].id, amount: 13 });
  playCarelessly(casino, 400, seededDice(7)).plan({ rankBy: 'gain' });
  const { chart, standings } = paperOf('report', books(casino), 0);
  const leaders = chart.lines;
  expect(leaders.map(({ name, points }) => [name, points.at(-1)[1]])).toEqual(
    standings.slice(0, 5).map(({ name, score }) => [name, score]),
  );
  for (const { points } of leaders) expect(points).toEqual(points.toSorted(([a], [b]) => a - b));
  const firstPlay = [...books(casino).entries()].find(({ kind }) => kind !== 'starting-chips');
  expect(Math.min(...leaders.map(({ points: [[at]] }) => at))).toBe(firstPlay.at);
});

test('more slips than anyone could cut up are refused, with the cure', () => {
  const casino = new Casino().open({ guests: ['Ada'], startingChips: 7000 }).bet(25);
  casino.plan({
    raffle: { chipsPerTicket: 1, rounding: 'down', free: 0, cap: null, oneEach: true },
  });
  expect(() => paperOf('slips', books(casino), 0)).toThrow(
    '7,000 slips, and 6,000 can be printed. Ask more',
  );
});

const csvRows = (casino) => parse(totalsCsv(casino.standings), { bom: true });

test('only a spin that was paid adds Roulette net and the sheet of spins, even if nobody gained by it', async () => {
  const casino = atRoulette();
  const [headings] = csvRows(casino);
  spinTo(placeChips(casino, 1, { red: 50, black: 50 }), '1');
  expect(csvRows(casino)[0]).toEqual(headings);
  expect(headings.at(-1)).toBe('Attendance');
  expect(await sheets(casino)).not.toHaveProperty('Spins');

  casino.send('hurry');
  expect(csvRows(casino)[0]).toEqual([...headings, 'Roulette net']);
  expect((await sheets(casino)).Totals[0]['Roulette net']).toBe(0);
  expect(csvRows(casino.send('void-round'))[0]).toEqual(headings);
});

test('each game has its own column, sheet and count in the report', async () => {
  const casino = new Casino()
    .open({
      guests: ['Ada', 'Ben'],
      cards: 'TS 9H TD 9C',
      roulette: true,
      wheel: 'double-zero',
      halfBack: true,
    })
    .bet(100)
    .play('deal stand')
    .send('change-game', { game: 'roulette' });
  placeChips(placeChips(casino, 1, { '0-00': 25, red: 25 }), 2, { 17: 25 });
  const round = spinTo(casino, '00').send('hurry').stored.table.round.id;
  casino.serve('Ben', 'put-right', { round, way: 'give', amount: 5, reason: 'A slip' });

  const read = await sheets(casino);
  expect(Object.keys(read).at(-1)).toBe('Spins');
  expect(read.Totals).toMatchObject([
    { 'Blackjack net': 100, 'Roulette net': 413, 'Final chips': 1513, 'Hands played': 1 },
    { 'Blackjack net': 0, 'Roulette net': -20, 'Final chips': 980, 'Hands played': 0 },
  ]);
  expect(read.Hands).toMatchObject([{ Round: 1, Net: 100 }]);
  expect(read.Spins).toMatchObject([
    { Round: 2, 'Winning number': '00', Name: 'Ada', Bet: '0 and 00', Result: 'Win', Net: 425 },
    { Bet: 'Red', Staked: 25, Result: 'Half back', Net: -12 },
    { Name: 'Ben', Bet: '17', Result: 'Lose', Net: -25 },
    { Name: 'Ben', Bet: null, Result: 'Put right', Net: 5 },
  ]);
  expect(sumFor(read.Ledger, 1, 'Change')).toBe(1513);
  expect(paperOf('report', books(casino), 0)).toMatchObject({
    rounds: 1,
    hands: 1,
    spins: 1,
    standings: [{ name: 'Ada' }, { name: 'Ben' }],
  });
});
