import { copyFileSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { openDatabase } from '../../electron/storage/database.ts';
import { MIGRATIONS } from '../../electron/storage/migrations.ts';
import { Casino } from '../support/casino.ts';
import { scratchFolder } from '../support/folder.ts';

const FIXTURES = 'test/fixtures/databases';

test('a database from a newer version is refused untouched', () => {
  const file = join(scratchFolder(), 'newer.sqlite');
  const newer = openDatabase(file);
  newer.pragma(`user_version = ${MIGRATIONS.length + 1}`);
  newer.close();
  const before = readFileSync(file);
  expect(() => openDatabase(file)).toThrow('a newer Seven Boxes');
  expect(readFileSync(file).equals(before)).toBe(true);
});

test('a ledger entry cannot be edited', () => {
  const { database } = new Casino().open({ guests: ['Ada'] });
  expect(() => database.exec('UPDATE ledger SET amount = 1')).toThrow('never edited');
});

test('there is a fixture of every format version', () => {
  expect(readdirSync(FIXTURES)).toEqual(MIGRATIONS.map((_, at) => `version-${at + 1}.sqlite`));
});

// Each holds the same two evenings: one closed, and one stopped in mid-split with a hole card down.
test.each(readdirSync(FIXTURES))('%s opens whole, and plays on', (fixture) => {
  const file = join(scratchFolder(), fixture);
  copyFileSync(join(FIXTURES, fixture), file);
  const casino = new Casino({ file, seed: 2 });

  expect([casino.hands(1), casino.hands(2)]).toEqual([['8S 3S', '8D'], ['TH 7S']]);
  expect(casino.play('undo').hands(1)).toEqual(['8S 8D']);
  casino.play('split double stand stand');
  expect(casino.felt.dealer.cards).toEqual(['AH', '6C']);
  expect(casino.standings).toMatchObject([
    { name: 'Ada', topUps: 250, blackjackNet: 400, finalChips: 1650, handsPlayed: 3 },
    { name: '王芳', topUps: 0, blackjackNet: 25, finalChips: 1025, handsPlayed: 2 },
  ]);

  const fete = casino.play('close-session').pit.dealerView().past.at(-1);
  expect(fete).toMatchObject({ title: 'Summer Fête', guests: 2, rounds: 1 });
  expect(casino.pit.totals(fete.id).standings.map(({ finalChips }) => finalChips)).toEqual([
    1200, 950,
  ]);
  casino.database.close();
});
