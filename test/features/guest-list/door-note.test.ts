import { expect, test } from 'vitest';
import { paperOf } from '../../../electron/files/papers.ts';
import { sheetsOf } from '../../../electron/files/workbook.ts';
import { Casino } from '../../support/casino.ts';
import { laptopWith, mergeInto, savedBy } from '../../support/laptops.ts';
import { phonesAt } from '../../support/phone-room.ts';

const listed = (...notes) =>
  notes.map((doorNote, at) => ({ name: ['Ada', 'Ben'][at], team: null, doorNote }));
const evening = () =>
  new Casino().open().send('import-guests', { guests: listed('Step-free', null) });
const notes = (casino) =>
  casino.ask('arrivals', { limit: 9 }).toCome.map(({ doorNote }) => doorNote);

function revise(casino, guests) {
  const accepted = casino.ask('revision', { guests, ticks: {} }).changes.map(({ key }) => key);
  return casino.send('import-guests', { guests, accepted });
}

test('a note is kept through a restart, and reaches another laptop', () => {
  const main = evening().restart();
  const desk = laptopWith(savedBy(main), { seed: 2, table: 2 });
  expect(notes(desk)).toEqual(['Step-free', null]);
  mergeInto(main, savedBy(desk.edit('Ben', { doorNote: 'VIP' })));
  expect(notes(main)).toEqual(['Step-free', 'VIP']);
});

test('a revised list changes the notes only if it has a column for them, and can be taken back', () => {
  const casino = evening();
  expect(
    casino.ask('revision', { guests: listed(undefined, undefined), ticks: {} }).changes,
  ).toEqual([]);
  expect(notes(revise(casino, listed(null, 'VIP')))).toEqual([null, 'VIP']);
  const [latest, first] = casino.ask('imports');
  expect([latest, first]).toMatchObject([
    { added: 0, changes: 2 },
    { added: 2, changes: 0 },
  ]);
  casino.send('take-back-import', { command: latest.command });
  expect(notes(casino)).toEqual(['Step-free', null]);
});

test('a guest keeps the note of a duplicate', () => {
  const casino = evening();
  const [duplicate, guest] = casino.standings.map(({ id }) => id);
  expect(notes(casino.send('merge-guests', { guest, duplicate }))).toEqual(['Step-free']);
});

test('it reaches no projector, phone, paper or workbook', async () => {
  const casino = evening();
  casino.send('check-in', { guests: casino.standings.map(({ id }) => id) });
  const phones = await phonesAt(casino);
  await phones.joinAs('Ada');
  await phones.pass();
  const books = casino.store.books(casino.stored);
  const papers = ['report', 'cards'].map((kind) => paperOf(kind, books, 0));
  const shown = JSON.stringify([casino.projectorView, phones.sent, papers, sheetsOf(books, 0)]);
  expect(shown).toContain('Ada');
  expect(shown).not.toContain('Step-free');
});
