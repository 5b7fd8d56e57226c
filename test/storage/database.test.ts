import { copyFileSync, readdirSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { migrate, openDatabase, versionOf } from '../../electron/storage/database.ts';
import { MIGRATIONS } from '../../electron/storage/migrations.ts';
import { auditOf, Casino } from '../support/casino.ts';
import { scratchFolder } from '../support/folder.ts';
import { MISHAPS } from '../support/mishaps.ts';
import { expectRefusal } from '../support/refusal.ts';
import { expectStoredSpins } from '../support/stored-spins.ts';

const FIXTURES = 'test/fixtures/databases';

test('a database from a newer version is refused untouched', () => {
  const file = join(scratchFolder(), 'newer.sqlite');
  const newer = openDatabase(file);
  newer.pragma(`user_version = ${MIGRATIONS.length + 1}`);
  newer.close();
  const before = readFileSync(file);
  expect(() => openDatabase(file)).toThrow('newer Seven Boxes');
  expect(readFileSync(file).equals(before)).toBe(true);
});

test('a ledger entry cannot be edited or deleted', () => {
  const { database } = new Casino().open({ guests: ['Ada'] });
  expect(() => database.exec('UPDATE ledger SET amount = 1')).toThrow('never edited');
  expect(() => database.exec('DELETE FROM ledger')).toThrow('never deleted');
});

test('there is a fixture of every format version', () => {
  expect(new Set(readdirSync(FIXTURES))).toEqual(
    new Set(MIGRATIONS.map((_, at) => `version-${at + 1}.sqlite`)),
  );
});

function openFixture(version) {
  const file = join(scratchFolder(), 'evenings.sqlite');
  copyFileSync(join(FIXTURES, `version-${version}.sqlite`), file);
  return new Casino({ file, seed: 2 });
}

const VERSIONS = MIGRATIONS.map((_, at) => at + 1);
const FIRST_WITH_SPINS = 10;

test.each(VERSIONS.slice(FIRST_WITH_SPINS - 1))(
  'version %i opens in mid-spin, and pays on the same number',
  (version) => {
    const casino = openFixture(version);
    expectStoredSpins(casino);
    const fete = casino.play('close-session').dealerView.lobby.past.at(-1);
    expect(casino.totals(fete.id).map(({ finalChips }) => finalChips)).toEqual([1200, 950]);
    casino.database.close();
  },
);

// Each holds the same two evenings: one closed, and one stopped in mid-split with a hole card down.
test.each(VERSIONS.slice(0, FIRST_WITH_SPINS - 1))(
  'version %i opens whole, and plays on',
  (version) => {
    const casino = openFixture(version);

    expect([casino.hands(1), casino.hands(2)]).toEqual([['8S 3S', '8D'], ['TH 7S']]);
    expect(casino.play('undo').hands(1)).toEqual(['8S 8D']);
    casino.play('split double stand stand');
    expect(casino.felt.dealer.cards).toEqual(['AH', '6C']);
    expect(casino.standings).toMatchObject([
      { name: 'Ada', topUps: 250, blackjackNet: 400, finalChips: 1650, handsPlayed: 3 },
      { name: '王芳', topUps: 0, blackjackNet: 25, finalChips: 1025, handsPlayed: 2 },
    ]);

    expect(auditOf(casino).differences).toEqual([]);
    const notes = casino.ask('notes', { limit: 9 }).rows.map(({ words }) => words);
    expect(notes).toContain('A card was burnt');

    const fete = casino.play('close-session').dealerView.lobby.past.at(-1);
    // From version 6 it ends with a final table of one hand.
    const final = casino.store.load(fete.id).prizes.final;
    expect(final?.places[0].chips).toBe(version < 6 ? undefined : 150);
    expect(fete).toMatchObject({ title: 'Summer Fête', guests: 2, rounds: 1 });
    expect(casino.totals(fete.id).map(({ finalChips }) => finalChips)).toEqual([1200, 950]);
    casino.database.close();
  },
);

test('every open is durable, the second as much as the first', () => {
  const file = join(scratchFolder(), 'evenings.sqlite');
  for (const database of [openDatabase(file), openDatabase(file)]) {
    const pragmas = ['journal_mode', 'synchronous', 'fullfsync', 'foreign_keys'];
    expect(pragmas.map((name) => database.pragma(name, { simple: true }))).toEqual([
      'wal',
      2,
      1,
      1,
    ]);
    database.close();
  }
});

test('presses are durable again after provisional work, even if that fails', () => {
  const { store, database } = new Casino({ file: join(scratchFolder(), 'evenings.sqlite') });
  const synchronous = () => database.pragma('synchronous', { simple: true });
  const work = () => {
    throw new Error(`At ${synchronous()}`);
  };
  expect(() => store.provisionally(work)).toThrow('At 1');
  expect(synchronous()).toBe(2);
  database.close();
});

test('no press has more than 5 MB of the log to empty, even after provisional work', () => {
  const file = join(scratchFolder(), 'evenings.sqlite');
  const casino = new Casino({ file }).open({ guests: ['Ada'] });
  const topUp = () => casino.send('top-up', { guest: casino.guest('Ada').id, amount: 1 });
  for (let press = 0; press < 300; press++)
    if (press === 1) casino.store.provisionally(topUp);
    else topUp();
  expect(statSync(`${file}-wal`).size).toBeLessThan(5e6);
  casino.database.close();
});

test('an upgrade that fails at its last step leaves no trace of its first', () => {
  const database = openDatabase(':memory:');
  const steps = [
    ...MIGRATIONS,
    'CREATE TABLE prizes (name TEXT)',
    'DROP TABLE nothing_of_the_kind',
  ];
  expect(() => migrate(database, steps)).toThrow('no such table');
  expect(versionOf(database)).toBe(MIGRATIONS.length);
  expect(database.pragma('table_info(prizes)')).toEqual([]);
});

test.each([
  ['full', 'the disk is full'],
  ['read-only', 'read-only'],
  ['locked', 'another program has locked'],
])('when the database is %s a command is refused, and works once it is not', (mishap, words) => {
  const casino = new Casino({ file: join(scratchFolder(), 'evenings.sqlite') });
  casino
    .open({ guests: ['Ada'], cards: 'TS 9H TD 9C' })
    .bet(100)
    .play('deal');
  const stand = casino.command('stand');
  const putRight = MISHAPS[mishap](casino);
  expectRefusal(casino, words, 'stand', stand);
  putRight();
  expect(casino.send('stand', stand).restart().guest('Ada').finalChips).toBe(1100);
  casino.store.close();
});
