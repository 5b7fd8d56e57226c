import { parse } from 'csv/sync';
import readWorkbook from 'read-excel-file/node';
import { describe, expect, test } from 'vitest';
import { packageFor } from '../../../electron/contract/donations/views.ts';
import { treasurerAccounts } from '../../../electron/features/donations/treasurer.ts';
import { csvOf } from '../../../electron/files/csv.ts';
import { donationsTable } from '../../../electron/files/donation-columns.ts';
import { packEvening } from '../../../electron/files/evening-archive.ts';
import { paperOf } from '../../../electron/files/papers.ts';
import { totalsCsv } from '../../../electron/files/totals-csv.ts';
import { sheetsOf } from '../../../electron/files/workbook.ts';
import { workbookOf } from '../../../electron/files/xlsx.ts';
import { booksReader } from '../../../electron/storage/books.ts';
import { withoutNames } from '../../../electron/sync/without-names.ts';
import { auditOf, Casino } from '../../support/casino.ts';
import { donate, fundraiser, raising } from '../../support/fundraiser.ts';
import {
  backedUp,
  choose,
  laptopWith,
  mergeInto,
  playHand,
  savedBy,
  titlesAt,
} from '../../support/laptops.ts';
import { expectRefusal } from '../../support/refusal.ts';

const TWENTY = { chips: 2000, tickets: 2 };
const total = (casino) => casino.projectorView.raised.total;
const booksOf = (casino) => booksReader(casino.database)(casino.stored);
const change = (casino, cause) => casino.send('change-cause', { cause }).evening.fundraising;
const csv = (casino, separator) =>
  csvOf(donationsTable(treasurerAccounts(casino.stored).lines), separator);

describe('the switch', () => {
  test('leaves no trace while it is off, even if it has been on', () => {
    const casino = new Casino().open({ guests: ['Ada'] }).plan({ rankBy: 'gain' });
    const shown = () => [
      casino.projectorView,
      casino.evening.fundraising,
      casino.ask('checklist'),
      casino.ask('notes', { limit: 9 }),
      sheetsOf(booksOf(casino), 0),
      paperOf('report', booksOf(casino), 0),
    ];
    const before = shown();
    raising(casino).send('change-show', { show: { scene: 'raised' } });
    change(casino, { on: false });
    expect(shown()).toEqual(before);
    expectRefusal(casino, 'does not raise money', 'change-show', { show: { scene: 'raised' } });
    expect(change(casino, { on: true }).title).toBe('St Anne’s Hospice');
  });

  test('offers three packages, and sets how the board ranks', () => {
    const { fundraising, plan } = fundraiser().evening;
    expect(plan.rankBy).toBe('gain');
    expect(fundraising.packages).toEqual([
      { amount: 1000, chips: 1000, tickets: 1 },
      { amount: 2000, ...TWENTY },
      { amount: 5000, chips: 5000, tickets: 5 },
    ]);
  });

  test('stays on, in its currency, from the first donation', () => {
    const casino = fundraiser({ goal: 500_000, package: { place: 0, changes: { amount: 1500 } } });
    const { goal, packages } = change(casino, { currency: 'JPY' });
    expect([goal, packages[0].amount]).toEqual([5000, 15]);
    donate(casino, 'Ada', 100);
    expectRefusal(casino, 'fixed by the first donation', 'change-cause', {
      cause: { currency: 'EUR' },
    });
    expectRefusal(casino, 'stays on', 'change-cause', { cause: { on: false } });
  });

  test('is free again, and so is the currency, once a trial donation is reversed', () => {
    const casino = fundraiser();
    casino.send('reverse-donation', { donation: donate(casino, 'Ada', 100) });
    expect(change(casino, { currency: 'EUR' })).toMatchObject({
      currency: { code: 'EUR' },
      total: 0,
    });
    expect(casino.ask('cashing-up').map(({ currency }) => currency.code)).toEqual(['EUR']);
    expect(change(casino, { on: false })).toBeNull();
  });

  test.each(['javascript:alert(1)', 'ftp://example.org', 'the hospice', 'a@example.org'])(
    '%s is no giving page',
    (givingPage) =>
      expectRefusal(fundraiser(), 'not a web address', 'change-cause', { cause: { givingPage } }),
  );

  test('a copy of the evening has its cause, and none of its money or sponsors', () => {
    const casino = fundraiser({ goal: 500_000, opening: 700, givingPage: 'example.org/give' });
    const { id: like, settings, fundraising } = casino.evening;
    donate(casino, 'Ada', 2000);
    change(casino, { sponsor: { name: 'Harrow', thanked: true } });
    casino.send('close-session').send('start-session', { settings, like });
    expect(casino.restart().evening.fundraising).toEqual({ ...fundraising, opening: 0, total: 0 });
    expect(fundraising.givingPage).toBe('https://example.org/give');
  });
});

describe('a donation', () => {
  test('buys top-ups and tickets, and no rank', () => {
    const casino = fundraiser({ opening: 10_000 });
    playHand(casino, 'Ben', 25, 'win').play('stand');
    donate(casino, 'Ada', 2000, TWENTY);
    donate(casino, null, 505, { way: 'card' });
    expect(casino.guest('Ada')).toMatchObject({
      topUps: 2000,
      finalChips: 3000,
      tickets: 2,
      rank: 2,
    });
    expect([total(casino), casino.ask('prizes').tickets]).toEqual([12_505, 2]);
    expect(casino.ask('statement', { guest: casino.guest('Ada').id, limit: 1 }).rows).toMatchObject(
      [
        {
          words: 'Ada gave £20 in cash, for 2,000 chips and 2 tickets',
          change: 2000,
          reversible: null,
        },
      ],
    );
    expectRefusal(casino, 'Tickets have been sold', 'plan-prizes', { plan: { raffle: null } });
    expectRefusal(casino, 'by reversing it', 'take-back-top-up', {
      guest: casino.guest('Ada').id,
      amount: 5,
    });
  });

  test('of another amount buys at the rate of the package below it', () => {
    const packages = [
      { amount: 1000, chips: 1000, tickets: 1 },
      { amount: 5000, chips: 10_000, tickets: 5 },
    ];
    expect([500, 3550, 7500].map((amount) => Object.values(packageFor(amount, packages)))).toEqual([
      [500, 500, 0],
      [3550, 3550, 3],
      [7500, 15_000, 7],
    ]);
  });

  test('is no step of the dealer’s, and cuts no deal short', () => {
    const casino = playHand(fundraiser(), 'Ada', 100, 'win');
    const { beats } = casino.felt;
    donate(casino, 'Ada', 2000, TWENTY);
    expect([casino.felt.beats.length, beats.length > 0]).toEqual([beats.length, true]);
    expect([total(casino.play('undo')), casino.guest('Ada').finalChips]).toEqual([2000, 3000]);
  });

  test('keeps its donor on the list', () => {
    const casino = fundraiser().send('add-guest', { name: 'Cy' });
    donate(casino, 'Cy', 500);
    expectRefusal(casino, 'has made a donation', 'remove-guests', {
      guests: [casino.guest('Cy').id],
    });
  });

  test('that is pledged counts once it is paid, or at once if the host says so', () => {
    const casino = fundraiser();
    const donation = donate(casino, 'Ada', 5000, { way: 'pledge' });
    expect([total(casino), change(casino, { countsPledges: true }).total]).toEqual([0, 5000]);
    change(casino, { countsPledges: false });
    casino.send('pay-pledge', { donation, way: 'card' });
    expect([total(casino), casino.ask('donations', { owed: true, limit: 9 }).rows]).toEqual([
      5000,
      [],
    ]);
    expectRefusal(casino, 'paid already', 'pay-pledge', { donation, way: 'cash' });
    const [{ id: payment }] = casino.ask('donations', { limit: 1 }).rows[0].payments;
    expect(total(casino.send('take-back-payment', { donation, payment }))).toBe(0);
  });

  test.each([
    ['after the last draw', 'Ben', { name: 'Cake' }, 'the raffle has been drawn'],
    [
      'to a guest who can win no more',
      'Ada',
      { name: 'Cake', quantity: 2 },
      'Ada has had their one raffle prize',
    ],
  ])('buys no ticket %s', (_, name, prize, words) => {
    const casino = fundraiser().send('add-prize', prize);
    donate(casino, 'Ada', 2000, TWENTY);
    casino.send('draw', { prize: casino.ask('prizes').raffle[0].id });
    expect(casino.ask('ticket-objection', { guest: casino.guest(name).id })).toBe(words);
    expect(() => donate(casino, name, 2000, TWENTY)).toThrow(words);
    donate(casino, name, 2000, { chips: 2000 });
    expect(total(casino)).toBe(4000);
  });
});

describe('a reversal', () => {
  test('takes the chips and the tickets back, once', () => {
    const casino = fundraiser();
    const donation = donate(casino, 'Ada', 2000, TWENTY);
    casino.send('reverse-donation', { donation });
    expect([total(casino), casino.guest('Ada')]).toMatchObject([
      0,
      { finalChips: 1000, tickets: 0 },
    ]);
    expectRefusal(casino, 'has been reversed', 'reverse-donation', { donation });
  });

  test.each([
    ['take-the-rest', 0],
    ['keep', 500],
  ])('of chips that were spent asks, and may %s', (chips, left) => {
    const casino = fundraiser();
    const donation = donate(casino, 'Ada', 2000, TWENTY);
    playHand(casino, 'Ada', 2500, 'lose').play('stand');
    expect(casino.ask('reversal-doubts', { donation })).toEqual({ chipsLeft: 500, prizes: [] });
    expectRefusal(casino, 'have been spent', 'reverse-donation', { donation });
    casino.send('reverse-donation', { donation, chips });
    expect([total(casino), casino.guest('Ada').finalChips, auditOf(casino).differences]).toEqual([
      0,
      left,
      [],
    ]);
  });

  test.each([
    ['draw-again', undefined],
    ['keep', 'Ada'],
  ])('of a ticket that was drawn asks, and may %s', (prizes, winner) => {
    const casino = fundraiser();
    const donation = donate(casino, 'Ada', 2000, TWENTY);
    casino
      .send('add-prize', { name: 'Hamper' })
      .send('draw', { prize: casino.ask('prizes').raffle[0].id });
    expect(casino.ask('reversal-doubts', { donation }).prizes).toEqual(['Hamper']);
    expectRefusal(casino, 'may have won', 'reverse-donation', { donation });
    casino.send('reverse-donation', { donation, prizes });
    expect(casino.ask('prizes').raffle[0].draws[0]?.name).toBe(winner);
  });
});

describe('on two laptops', () => {
  const pair = (main = fundraiser()) => [main, laptopWith(savedBy(main), { seed: 2, table: 2 })];
  function exchange(main, second) {
    mergeInto(main, savedBy(second));
    mergeInto(second, savedBy(main));
  }

  test('a donation counts once through merges, a restore and a merged duplicate', () => {
    const [main, second] = pair();
    const restore = backedUp(main);
    donate(main, 'Ada', 1000, TWENTY);
    donate(second, 'Ben', 2000, TWENTY);
    expect(mergeInto(main, savedBy(second))).toMatch('0 rounds, 0 guests and 1 donation');
    exchange(main, second);
    const restored = restore(9);
    exchange(restored, second);
    restored.serve('Ada', 'merge-guests', { duplicate: restored.guest('Ben').id });
    expect([total(restored), restored.standings]).toMatchObject([
      3000,
      [{ topUps: 4000, tickets: 4 }],
    ]);
    expect(restored.ask('cashing-up')).toMatchObject([
      { laptop: 1, cash: 1000 },
      { laptop: 2, cash: 2000 },
    ]);
  });

  test('a pledge paid at both, and a donation reversed in two ways, come to the same on each', () => {
    const first = fundraiser();
    const [pledge, mistake] = [
      donate(first, 'Ada', 5000, { way: 'pledge' }),
      donate(first, 'Ben', 2000, TWENTY),
    ];
    const [main, second] = pair(first);
    main
      .send('pay-pledge', { donation: pledge, way: 'cash' })
      .send('reverse-donation', { donation: mistake });
    second
      .send('pay-pledge', { donation: pledge, way: 'card' })
      .send('reverse-donation', { donation: mistake, chips: 'keep' });
    exchange(main, second);
    expect([total(main), csv(main), main.standings]).toEqual([5000, csv(second), second.standings]);
    // Either cash box may be the one that has the money, so each keeps it until the host says.
    expect(main.ask('cashing-up')).toMatchObject([{ cash: 5000 }, { card: 5000 }]);
    expect(titlesAt(main).sort()).toEqual([
      'Ada’s £50 was paid at two laptops',
      expect.stringMatching('Ben’s £20 was reversed at'),
    ]);
    choose(main, 'Ada’s £50', 'Take back £50 by card');
    expect([total(main), main.ask('cashing-up')]).toMatchObject([5000, [{ cash: 5000 }]]);
  });

  test('two currencies are never added up', () => {
    const [main, second] = pair();
    change(main, { currency: 'EUR' });
    donate(main, 'Ada', 1000);
    donate(second, 'Ben', 2000);
    exchange(main, second);
    expect([total(main), total(second)]).toEqual([1000, 1000]);
    expect(main.ask('cashing-up').map(({ currency, cash }) => currency.code + cash)).toEqual([
      'EUR1000',
      'GBP2000',
    ]);
  });
});

describe('the treasurer', () => {
  function evening() {
    const casino = fundraiser({ opening: 10_000 });
    donate(casino, 'Ada', 2005, { ...TWENTY, note: '=Gift Aid, 4 Mill Lane' });
    casino.send('pay-pledge', {
      donation: donate(casino, 'Ben', 5000, { way: 'pledge' }),
      way: 'card',
    });
    casino.send('reverse-donation', { donation: donate(casino, null, 700) });
    donate(casino, 'Ben', 100_000, { way: 'pledge' });
    return casino.send('count-cash', { laptop: 1, amount: 2000 });
  }

  test('gets every entry and reversal, in columns that add up', () => {
    const rows = parse(csv(evening()), { bom: true }).map((row) => row.toSpliced(1, 1).join('|'));
    expect(rows).toEqual([
      'Donation|Laptop|Entry|Guest number|Name|Currency|Amount|Cash|Card|Owed|Chips|Tickets|Status|Note|Bank transfer|Cheque|Volunteer',
      '||Opening amount|||GBP|100||||||||||',
      "1|1|Cash|1|Ada|GBP|20.05|20.05|||2000|2||'=Gift Aid, 4 Mill Lane|||",
      '2|1|Pledge|2|Ben|GBP|50|||50|||Paid||||',
      '2|1|Pledge paid|2|Ben|GBP|||50|-50|||||||',
      '3|1|Cash|||GBP|7|7|||||Reversed||||',
      '3|1|Reversal|||GBP|-7|-7|||||||||',
      '4|1|Pledge|2|Ben|GBP|1000|||1000|||Still owed||||',
    ]);
    expect(csv(evening(), ';')).toContain(';GBP;20,05;20,05;');
  });

  test('gets numbers in the workbook, after the sheets that it had, and the totals keep their columns', async () => {
    const casino = evening();
    const sheets = await readWorkbook(Buffer.from(await workbookOf(sheetsOf(booksOf(casino), 0))));
    expect(sheets.map(({ sheet }) => sheet).slice(-3)).toEqual([
      'Prizes',
      'Donations',
      'Cashing up',
    ]);
    expect(sheets.at(-2).data.map((row) => row[7])).toEqual([
      'Amount',
      100,
      20.05,
      50,
      null,
      7,
      -7,
      1000,
    ]);
    expect(sheets.at(-1).data[1]).toEqual([1, 'GBP', 20.05, 50, 1000, 20, -0.05, 0, 0, null]);
    const headings = (of) => totalsCsv(of.standings).split('\r\n')[0];
    expect(headings(casino)).toBe(headings(new Casino().open()));
  });

  test('keeps the amounts when names are erased, and loses the notes', () => {
    const casino = evening();
    const file = withoutNames(casino.store.file(casino.evening.id));
    expect(JSON.stringify(file)).not.toMatch(/Ada|Ben|Mill Lane/);
    const erased = laptopWith(packEvening(file, 0), { seed: 3 });
    expect([total(erased), erased.ask('cashing-up')]).toEqual([17_005, casino.ask('cashing-up')]);
  });
});
