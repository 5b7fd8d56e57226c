import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { paperOf } from '../../../electron/files/papers.ts';
import { sheetsOf } from '../../../electron/files/workbook.ts';
import { forAll } from '../../support/arbitraries.ts';
import { auditOf, Casino } from '../../support/casino.ts';
import { laptopWith, mergeInto, playHand, savedBy } from '../../support/laptops.ts';
import { expectRefusal } from '../../support/refusal.ts';

/** "Ada Okafor @ 1, Ben" */
const listOf = (text) =>
  text.split(', ').map((row) => {
    const [name, team = null] = row.split(' @ ');
    return { name, team };
  });
const FIRST = 'Ada Okafor @ 1, Jon Smith @ 1, Cy Dale @ 2, Di Marsh @ 2, Eve Patel @ 3';
const REVISED = 'Ada Okafor @ 5, John Smith @ 1, Di Marsh @ 2, Eve Patel @ 3, Flo Chen @ 3';

const evening = (list = FIRST) =>
  new Casino().open().send('import-guests', { guests: listOf(list) });
const everyone = ({ standings }) =>
  standings
    .toSorted((a, b) => a.number - b.number)
    .map(({ number, name, team }) => `${number} ${name}${team ? ` @ ${team}` : ''}`)
    .join(', ');

function preview(casino, guests, ticks = {}) {
  const { added, changes } = casino.ask('revision', { guests, ticks });
  return [
    ...added.map((at) => `add ${guests[at].name}`),
    ...changes.map(
      ({ kind, name, to, ticked }) =>
        `${ticked ? '' : 'could '}${kind} ${name}${to ? ` to ${to}` : ''}`,
    ),
  ];
}

function accept(casino, guests, ticks = {}) {
  const { changes } = casino.ask('revision', { guests, ticks });
  const accepted = changes.filter(({ ticked }) => ticked).map(({ key }) => key);
  return casino.attempt('import-guests', { guests, accepted });
}

const takeBackLatest = (casino) =>
  casino.send('take-back-import', { command: casino.ask('imports')[0].command });

describe('a revised list', () => {
  test('shows what it would do, and does it without changing a number', () => {
    const casino = evening();
    expect(preview(casino, listOf(REVISED))).toEqual([
      'add Flo Chen',
      'rename Jon Smith to John Smith',
      'move Ada Okafor to 5',
      'remove Cy Dale',
    ]);
    accept(casino, listOf(REVISED));
    expect(everyone(casino.restart())).toBe(
      '1 Ada Okafor @ 5, 2 John Smith @ 1, 4 Di Marsh @ 2, 5 Eve Patel @ 3, 6 Flo Chen @ 3',
    );
    expect(preview(casino, listOf(REVISED))).toEqual([]);
  });

  test('makes no change that was not accepted, and a renaming that is declined is another guest', () => {
    const casino = evening().send('import-guests', { guests: listOf(REVISED) });
    expect(everyone(casino)).toMatch(
      /^1 Ada Okafor @ 1, 2 Jon Smith @ 1, 3 Cy.*6 John Smith @ 1, 7 Flo/,
    );
  });

  test('that is only a few more names ticks no removal and no renaming', () => {
    expect(preview(evening(), listOf('John Smith, Gus Roe'))).toEqual([
      'add John Smith',
      'add Gus Roe',
      'could rename Jon Smith to John Smith',
    ]);
    expect(
      preview(evening(), listOf('Ada Okafor')).filter((it) => !it.startsWith('could remove')),
    ).toEqual([]);
  });

  test('leaves alone who has arrived, a name corrected here, and a guest added by hand', () => {
    const casino = evening()
      .edit('Di Marsh', { name: 'Diana Marsh-Roe' })
      .send('add-guest', { name: 'Gus' });
    casino.serve('Cy Dale', 'mark-guest', { presence: 'here' });
    expect(preview(casino, listOf(FIRST.replace('Cy Dale @ 2, ', '')))).toEqual([
      'could remove Gus',
    ]);
  });

  test('names a +1, and takes no +2 for a slip of the pen', () => {
    const party = (...names) =>
      names.map((name, at) => ({ name, team: null, ...(at > 0 && { party: 0 }) }));
    const casino = new Casino()
      .open()
      .send('import-guests', { guests: party('Ada Okafor', 'Ada Okafor +1') });
    expect(preview(casino, party('Ada Okafor', 'Ben Roe'))).toEqual([
      'rename Ada Okafor +1 to Ben Roe',
    ]);
    expect(preview(casino, party('Ada Okafor', 'Ada Okafor +1', 'Ada Okafor +2'))).toEqual([
      'add Ada Okafor +2',
    ]);
  });

  test('accepted whole leaves just that list, and taken back leaves what there was', () => {
    const name = fc.constantFrom(
      'Ada Okafor',
      'Jon Smith',
      'John Smith',
      'Cy',
      'Di',
      'Zoë Roe',
      'Zoe Roe',
    );
    const list = fc.array(fc.record({ name, team: fc.constantFrom('1', '2') }), { maxLength: 6 });
    const sorted = (guests) => guests.map((guest) => `${guest.name} @ ${guest.team}`).sort();
    forAll(60, fc.tuple(list, list), (lists) => {
      const [first, second] = lists.map((guests) => [{ name: 'Host', team: '1' }, ...guests]);
      const casino = new Casino().open().send('import-guests', { guests: first });
      const before = everyone(casino);
      const ticks = Object.fromEntries(casino.standings.map(({ id }) => [`remove ${id}`, true]));
      const { ok } = accept(casino, second, ticks);
      expect(sorted(casino.standings)).toEqual(sorted(second));
      expect(everyone(ok ? takeBackLatest(casino) : casino)).toBe(before);
    });
  });
});

describe('taking back an import', () => {
  test('removes its guests, but not those who have arrived, and only once', () => {
    const casino = evening().serve('Di Marsh', 'mark-guest', { presence: 'here' });
    const [{ command, added }] = casino.ask('imports');
    expect([added, everyone(takeBackLatest(casino))]).toEqual([5, '4 Di Marsh @ 2']);
    expect(casino.ask('notes', { limit: 1 }).rows[0].words).toBe(
      'An import was taken back, but for 1 guest who had arrived',
    );
    expectRefusal(casino, 'taken back already', 'take-back-import', { command });
  });

  test('keeps what was changed again since', () => {
    const casino = evening();
    accept(casino, listOf(REVISED));
    takeBackLatest(casino.edit('Ada Okafor', { team: '9' }));
    expect(everyone(casino)).toBe(everyone(evening()).replace('@ 1', '@ 9'));
  });
});

describe('a guest who is removed', () => {
  const remove = (casino, ...names) => [
    'remove-guests',
    { guests: names.map((name) => casino.guest(name).id) },
  ];

  test('is in no count, search, card or sheet, and the books still balance', () => {
    const casino = evening();
    casino.send(...remove(casino, 'Cy Dale', 'Di Marsh')).restart();
    const books = casino.store.books(casino.stored);
    expect(JSON.stringify([sheetsOf(books, 0), paperOf('cards', books, 0)])).not.toMatch(
      /Dale|Marsh/,
    );
    expect(casino.ask('guests', { text: 'cy', limit: 9 })).toMatchObject({ matching: 0, total: 3 });
    expect(auditOf(casino).differences).toEqual([]);
    expect(casino.play('close-session').dealerView.lobby.past[0].guests).toBe(3);
  });

  test('has their number again if a list brings them back', () => {
    const casino = evening();
    casino.send(...remove(casino, 'Cy Dale')).send('add-guest', { name: 'Gus' });
    casino.send('import-guests', { guests: listOf('Cy Dale @ 2') });
    expect([casino.guest('Gus').number, casino.guest('Cy Dale')]).toMatchObject([
      6,
      { number: 3, finalChips: 1000 },
    ]);
  });

  test('cannot have played, been topped up or sat down', () => {
    const casino = playHand(evening(), 'Ada Okafor', 100, 'win')
      .play('stand')
      .send('unseat', { box: 1 });
    casino.serve('Cy Dale', 'top-up', { amount: 5 }).serve('Di Marsh', 'seat', { box: 2 });
    expectRefusal(casino, 'Ada Okafor has played', ...remove(casino, 'Eve Patel', 'Ada Okafor'));
    expectRefusal(
      casino,
      'Cy Dale has played or been to the cashier',
      ...remove(casino, 'Cy Dale'),
    );
    expectRefusal(casino, 'Di Marsh has a box', ...remove(casino, 'Di Marsh'));
    expect(casino.ask('removable', { text: '', limit: 9 }).map(({ number }) => number)).toEqual([
      5, 2,
    ]);
  });

  test('on one laptop stays, with their chips, if another has played, seated or let them in', () => {
    const main = evening().serve('Ada Okafor', 'mark-guest', { presence: 'here' });
    const second = laptopWith(savedBy(main), { seed: 2, table: 2 });
    main.send(...remove(main, 'Ada Okafor', 'Jon Smith', 'Cy Dale', 'Di Marsh'));
    playHand(second, 'Ada Okafor', 100, 'win').play('stand').send('unseat', { box: 1 });
    second
      .serve('Jon Smith', 'seat', { box: 2 })
      .serve('Cy Dale', 'mark-guest', { presence: 'here' });
    mergeInto(second, savedBy(main));
    mergeInto(main, savedBy(second));
    for (const laptop of [main, second])
      expect(laptop.standings.map(({ number, finalChips }) => [number, finalChips])).toEqual([
        [1, 1100],
        [2, 1000],
        [3, 1000],
        [5, 1000],
      ]);
  });
});
