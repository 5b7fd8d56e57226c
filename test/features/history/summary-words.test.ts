import { cpSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { storedSummarySchema } from '../../../electron/evening/schemas.ts';
import { playCarelessly } from '../../support/careless-dealer.ts';
import { Casino } from '../../support/casino.ts';
import { seededDice } from '../../support/dice.ts';
import { scratchFolder } from '../../support/folder.ts';
import { laptopWith, mergeInto, savedBy, twoTables } from '../../support/laptops.ts';

const notes = (casino) => casino.ask('notes', { limit: 1000 }).rows.map(({ words }) => words);

test('history, a statement and Undo all call a guest by her present name', () => {
  const casino = new Casino().open({ guests: ['Ada'] }).serve('Ada', 'top-up', { amount: 50 });
  casino.bet(25, 0).bet(75).play('undo').edit('Ada', { name: 'Adelaide' }).restart();
  const statement = casino.ask('statement', { guest: casino.guest('Adelaide').id, limit: 9 });
  const [renaming, ...earlier] = notes(casino);
  expect(renaming).toMatch(/Ada\b.*Adelaide/);
  expect(earlier).toContain('Adelaide was topped up by 50');
  expect(casino.evening.controls.undo).toMatch('Adelaide');
  expect(JSON.stringify([earlier, statement])).not.toMatch(/Ada\b/);
});

test('so does what came from another laptop, and a saved file', () => {
  const [main, second] = twoTables();
  mergeInto(main, savedBy(second.serve('Ada', 'top-up', { amount: 50 })));
  const spare = laptopWith(savedBy(main), { seed: 3 }).edit('Ada', { name: 'Adelaide' });
  expect(notes(spare)).toContain('Adelaide was topped up by 50');
});

test('a careless evening stores no sentence, and every summary makes one', () => {
  const casino = new Casino().open({ guests: ['Ada', 'Ben', 'Cy'], behind: true, turnHands: 2 });
  playCarelessly(casino, 600, seededDice(4));
  const column = (sql) => casino.database.prepare(sql).pluck().all();
  expect(column(`SELECT DISTINCT summary FROM presses`)).toEqual(['']);
  const summaries = column(`SELECT details FROM presses WHERE details IS NOT NULL`).map(JSON.parse);
  expect(new Set(summaries.map(({ kind }) => kind)).size).toBeGreaterThan(10);
  for (const summary of summaries) expect(storedSummarySchema.parse(summary)).toEqual(summary);
  for (const words of notes(casino)) expect(words).not.toMatch(/^$|undefined|NaN|A guest|\[object/);
});

test('what the last release stored is shown in its own words', () => {
  const file = join(scratchFolder(), 'released.sqlite');
  cpSync('test/fixtures/releases/database-6/mid-round/seven-boxes.sqlite', file);
  const casino = new Casino({ file, seed: 2 });
  const stored = casino.database
    .prepare(`SELECT summary FROM presses WHERE session_id = ? AND noted AND details IS NULL`)
    .pluck()
    .all(casino.evening.id);
  expect(stored.length).toBeGreaterThan(3);
  expect(notes(casino)).toEqual(expect.arrayContaining(stored));

  while (casino.felt.phase !== 'results')
    casino.play(casino.felt.phase === 'insurance' ? 'close-insurance' : 'stand');
  const past = casino.play('close-session').dealerView.lobby.past.at(-1);
  casino.send('reopen-session', { evening: past.id });
  casino.send('change-show', { show: { scene: 'team-podium' } });
  expect(casino.projectorView.steps.map(({ feat }) => feat).sort()).toEqual(['1,888', '4,490']);
  casino.store.close();
});
