import { describe, expect, test } from 'vitest';
import { auditOf, Casino } from '../../support/casino.ts';
import { expectRefusal } from '../../support/refusal.ts';

const midHand = () =>
  new Casino()
    .open({ guests: ['Ada', 'Ben', 'Cy'], cards: 'TS 9H TD 9C 2S 3S 4S' })
    .bet(100)
    .play('deal');
const away = (casino) =>
  casino.ask('chips-away').map(({ name, away: chips }) => `${name} ${chips}`);
const statement = (casino, name) =>
  casino.ask('statement', { guest: casino.guest(name).id, limit: 20 }).rows;
const refusedFor = (casino, name, words, type, fields) =>
  expectRefusal(casino, words, type, { guest: casino.guest(name).id, ...fields });

describe('the cashier', () => {
  test('hands chips out and counts them in during a hand; what stays out is lost', () => {
    const casino = midHand()
      .serve('Ada', 'chips-out', { amount: 500 })
      .serve('Ben', 'chips-out', { amount: 200 });
    refusedFor(casino, 'Ada', 'only 400 chips in hand', 'chips-out', { amount: 401 });
    casino.serve('Ada', 'chips-in', { amount: 150 }).serve('Ben', 'chips-in', { amount: 900 });
    expect(away(casino)).toEqual(['Ada 350']);
    expect(casino.play('stand').restart().standings).toMatchObject([
      { name: 'Ben', rank: 1, chipsIn: 900, chipsOut: 200, finalChips: 1700, netGain: 700 },
      { name: 'Ada', rank: 2, blackjackNet: 100, finalChips: 750, netGain: -250 },
      { name: 'Cy', rank: null, presence: 'expected' },
    ]);
    expect(away(casino.serve('Ben', 'chips-out', { amount: 50 }))).toEqual(['Ada 350', 'Ben 50']);
    expect(auditOf(casino).differences).toEqual([]);
  });

  test('a final count of nothing takes a guest off the list, until it is reversed', () => {
    const casino = midHand()
      .serve('Ben', 'chips-out', { amount: 300 })
      .serve('Ben', 'final-count', { amount: 0 });
    const [count] = statement(casino, 'Ben');
    expect([away(casino), count]).toMatchObject([
      [],
      { words: 'Ben’s final count was 0 chips', change: 0 },
    ]);
    expect(away(casino.send('reverse', { entry: count.reversible }))).toEqual(['Ben 300']);
  });

  test.each([
    ['top-up', {}],
    ['chips-in', {}],
    ['chips-out', {}],
    ['final-count', {}],
    ['cash-out', {}],
    ['adjust', { way: 'take', reason: 'Dispute' }],
  ])('a %s is reversed once, leaving every column as it was', (type, fields) => {
    const casino = midHand();
    const before = casino.guest('Ada');
    const { reversible: entry } = statement(
      casino.serve('Ada', type, { amount: 70, ...fields }),
      'Ada',
    )[0];
    expect(casino.send('reverse', { entry }).restart().guest('Ada')).toEqual(before);
    expect(statement(casino, 'Ada').map(({ reversible }) => reversible)).toEqual([
      null,
      null,
      null,
    ]);
    expectRefusal(casino, 'reversed already', 'reverse', { entry });
    expect(auditOf(casino).differences).toEqual([]);
  });

  test('chips that have been spent cannot be reversed, nor can a round', () => {
    const casino = midHand().serve('Ben', 'chips-in', { amount: 500 });
    const [{ reversible: entry }] = statement(casino, 'Ben');
    expectRefusal(
      casino.serve('Ben', 'chips-out', { amount: 1200 }),
      'Ben 200 chips short',
      'reverse',
      { entry },
    );
    const deal = casino.database
      .prepare(`SELECT id FROM presses WHERE type = 'deal'`)
      .pluck()
      .get();
    expectRefusal(casino, 'not an entry', 'reverse', { entry: deal });
  });

  test('cashing out returns a standing bet and frees the box, and the guest stays ranked', () => {
    const casino = midHand().play('stand').bet(50, 200).serve('Ben', 'cash-out', { amount: 300 });
    expect([casino.box(2).guest, casino.guest('Ben')]).toMatchObject([
      null,
      { rank: 1, finalChips: 1300 },
    ]);
    refusedFor(casino, 'Ben', 'has cashed out', 'seat', { box: 5 });
    refusedFor(casino, 'Ben', 'has cashed out', 'chips-out', { amount: 5 });
  });

  test('a guest who cashes out in mid-hand is paid for it, and is gone by the next', () => {
    const casino = midHand().serve('Ada', 'cash-out', { amount: 0 }).play('stand');
    expect([casino.guest('Ada').finalChips, casino.controls(1).bet.sidelined]).toEqual([
      1100,
      'Cashed out',
    ]);
    expect(casino.bet(0, 25).play('deal').box(1).guest).toBeNull();
  });

  test('the books notice chips that came in with no entry to match', () => {
    const casino = midHand().serve('Ben', 'chips-in', { amount: 500 });
    casino.database.exec(
      `REPLACE INTO records (session_id, id, kind, subject, body)
       SELECT session_id, id, kind, subject, json_set(body, '$.amount', 50) FROM records WHERE kind = 'cashier'`,
    );
    expect(auditOf(casino).differences).toEqual([
      'Ben (guest 2), chips in: the ledger says 500, but the cashier counted 50.',
    ]);
  });
});

describe('a duplicate', () => {
  const merge = (casino, kept, duplicate) =>
    casino.serve(kept, 'merge-guests', { duplicate: casino.guest(duplicate).id });

  test('is merged in mid-hand: starting chips count once, and the rest adds up', () => {
    const casino = midHand()
      .serve('Ada', 'top-up', { amount: 200 })
      .serve('Ada', 'chips-out', { amount: 50 });
    merge(casino, 'Ben', 'Ada').play('stand undo stand');
    merge(casino, 'Cy', 'Ben');
    for (const standings of [casino.standings, casino.restart().standings]) {
      expect(standings).toMatchObject([
        {
          name: 'Cy',
          number: 3,
          rank: 1,
          startingChips: 1000,
          topUps: 200,
          finalChips: 1250,
          handsPlayed: 1,
        },
      ]);
    }
    expect([casino.box(1).guest.name, away(casino), auditOf(casino).differences]).toEqual([
      'Cy',
      ['Cy 50'],
      [],
    ]);
    expect(statement(casino, 'Cy').at(-1)).toMatchObject({
      words: 'Starting chips',
      balance: 1000,
    });
    expect(casino.send('add-guest', { name: 'Di' }).guest('Di').number).toBe(4);
  });

  test('that has spent both lots of starting chips must be adjusted first', () => {
    const casino = midHand()
      .serve('Ben', 'chips-out', { amount: 900 })
      .serve('Cy', 'chips-out', { amount: 900 });
    refusedFor(casino, 'Ben', 'hold only 200', 'merge-guests', {
      duplicate: casino.guest('Cy').id,
    });
    refusedFor(casino, 'Ben', 'two different', 'merge-guests', {
      duplicate: casino.guest('Ben').id,
    });
  });
});

describe('an imported list', () => {
  const list = (...rows) => ({
    guests: rows.map((row) => ({ name: row.split('/')[0], team: row.split('/')[1] ?? null })),
  });
  const names = (casino) =>
    casino.standings.map(({ name, team }) => (team ? `${name}/${team}` : name));

  test('adds only the new people, and two guests with one name stay two', () => {
    const casino = new Casino().open().send('import-guests', list('Ada/Red', 'Jon', 'Ada/Red'));
    casino.edit('Jon', { name: 'John' });
    casino.send('import-guests', list('Ada/Blue', 'ADA/red', 'Jon', 'Ada/Red', 'Eve'));
    expect(names(casino)).toEqual(['Ada/Red', 'John', 'Ada/Red', 'Ada/Blue', 'Eve']);
    expectRefusal(casino, 'nobody new', 'import-guests', list('John', 'Eve/Moved'));
  });

  test('does not bring a merged duplicate back', () => {
    const casino = new Casino().open().send('import-guests', list('Sam', 'Samuel'));
    casino.serve('Sam', 'merge-guests', { duplicate: casino.guest('Samuel').id }).restart();
    expectRefusal(casino, 'nobody new', 'import-guests', list('Sam', 'Samuel'));
  });

  test('adds nobody if it cannot add everybody', () => {
    const casino = new Casino().open({ guests: ['Ada'] });
    expectRefusal(casino, '60 characters', 'import-guests', list('Ben', 'x'.repeat(61)));
    const crowd = Array.from({ length: 10_000 }, (_, at) => `Guest ${at}`);
    expectRefusal(casino, 'at most 10,000', 'import-guests', list(...crowd));
  });
});

test('a name that is kept off the projector is in no view of the projector’s', () => {
  const casino = midHand().plan({
    raffle: { chipsPerTicket: 100, rounding: 'down', free: 0, cap: null, oneEach: true },
  });
  casino.edit('Ada', { name: 'Ada', team: null, projectorName: '' });
  casino
    .edit('Ben', { name: 'Ben', team: null, projectorName: 'Lucky' })
    .serve('Ben', 'top-up', { amount: 5 });
  const views = [];
  const look = () => views.push(JSON.stringify(casino.projectorView));
  look(casino.play('stand'));
  look(casino.send('change-show', { show: { scene: 'leaderboard' } }));
  casino.send('open-podium', { of: 'guests' }).send('add-prize', { name: 'Cake' });
  for (const place of [2, 1]) look(casino.send('reveal-place', { of: 'guests', place }));
  look(casino.send('draw', { prize: casino.ask('prizes').raffle[0].id }));
  for (const view of views) expect(view).toMatch(/Guest 1|Lucky/);
  expect(views.join()).not.toMatch(/Ada|Ben/);
  expect(casino.box(1).guest.name).toBe('Ada');
});
