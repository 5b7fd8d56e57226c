// One list, laid out in each way that people do, reads back as the same guests.
import fc from 'fast-check';
import { expect } from 'vitest';
import { read, workbook } from '../../support/guest-lists.ts';
import { sampled } from '../../support/samples.ts';

const oneOf = fc.constantFrom;
const FIRST = 'Ada Ben Chloé Dmitri Éowyn Femi Grace Hugo Ifeoma Jürgen Mark Rose'.split(' ');
const LAST = ['Okafor', 'Ng', 'O’Neill', 'van der Berg', 'Brown', 'Hill', 'Núñez', 'Smith-Jones'];
const PEOPLE = FIRST.flatMap((first) =>
  LAST.map((last) => ({ first, last, name: `${first} ${last}` })),
);
const TREES = ['Oak', 'Ash', 'Elm', 'Yew', 'Birke', 'Chêne'];

const anyTables = fc
  .record({
    people: fc.shuffledSubarray(PEOPLE, { minLength: 60, maxLength: 60 }),
    sizes: fc.array(fc.integer({ min: 3, max: 10 }), { minLength: 3, maxLength: 6 }),
    word: oneOf('Table', 'TISCH', 'Bord', 'Stół', 'Pöytä', null),
  })
  .map(({ people, sizes, word }) =>
    sizes.map((size, at) => ({
      team: word ? `${word} ${at + 1}` : TREES[at],
      guests: people.slice(10 * at, 10 * at + size),
    })),
  );

const namesAt = ({ guests }) => guests.map(({ name }) => name);
const everyone = (tables) =>
  tables.flatMap(({ team, guests }) => guests.map((it) => ({ ...it, team })));
const pairs = (tables) => everyone(tables).map(({ name, team }) => [name, team]);

/** Blocks of rows, side by side. */
const beside = (blocks, gutter = []) =>
  Array.from({ length: Math.max(...blocks.map(({ length }) => length)) }, (_, row) =>
    blocks.flatMap((block) => [...block[0].map((_, at) => block[row]?.[at] ?? ''), ...gutter]),
  );
const column = (table) => [table.team, ...namesAt(table)].map((cell) => [cell]);
const numbered = (table) => [[table.team, ''], ...namesAt(table).map((name, at) => [at + 1, name])];
const halves = (rows) => [rows.slice(0, rows.length >> 1), rows.slice(rows.length >> 1)];

const LAYOUTS = {
  'a row for each guest': (tables) => [['Name', 'Table'], ...pairs(tables)],
  grid: (tables) => beside(tables.map(column)),
  'grid with gutters': (tables) => beside(tables.map(column), ['']),
  'grid with seat numbers': (tables) => beside(tables.map(numbered)),
  'grid in bands': (tables) => [
    ...beside(tables.slice(0, 3).map(column)),
    [],
    ...beside(tables.slice(3).map(column)),
  ],
  'a row for each table': (tables) => tables.map((it) => [it.team, ...namesAt(it)]),
  'a line for each table': (tables) =>
    tables.map((it) => [`${it.team}: ${namesAt(it).join(', ')}`]),
  'a cell for each table': (tables) => [
    ['Table', 'Guests'],
    ...tables.map((it) => [it.team, namesAt(it).join('\n')]),
  ],
  'side by side': (tables) =>
    beside(
      halves(pairs(tables)).map((rows) => [['Name', 'Table'], ...rows]),
      [''],
    ),
  sections: (tables) => tables.flatMap((it) => [...column(it), []]),
  'sections under headings': (tables) => [
    ['Name', 'Meal'],
    ...tables.flatMap((it) => [
      [`${it.team} (${it.guests.length} guests)`],
      ...namesAt(it).map((name) => [name, 'Fish']),
      [],
    ]),
  ],
  'written once': (tables) => [
    ['Table', 'Name'],
    ...tables.flatMap((it) => namesAt(it).map((name, at) => [at ? '' : it.team, name])),
  ],
  'two rows of headings': (tables) => [
    ['Name', '', 'Table'],
    ['First', 'Last', ''],
    ...everyone(tables).map(({ first, last, team }) => [first, last, team]),
  ],
  'a foot of totals': (tables) => [
    ['Name', 'Table', 'Tickets'],
    ...pairs(tables).map((row) => [...row, 1]),
    [],
    ['Myyty tähän mennessä', '', pairs(tables).length],
  ],
  'spare seats': (tables) => [
    ['Table', 'Seat', 'Name'],
    ...tables.flatMap((it) => [...namesAt(it), 'Vapaa'].map((name, at) => [it.team, at + 1, name])),
  ],
};

const quoted = (separator) => (cell) =>
  new RegExp(`[\n${separator}]`).test(cell) ? `"${cell}"` : cell;
const savedAs = (rows, separator) =>
  separator
    ? rows.map((row) => row.map(quoted(separator)).join(separator)).join('\r\n')
    : workbook({ Plan: rows.map((row) => row.map((cell) => cell || null)) });
const sorted = (guests) => guests.map(({ name, team }) => `${name} @ ${team}`).sort();

for (const [layout, rowsOf] of Object.entries(LAYOUTS))
  sampled(layout, { small: 12, full: 150 }, (numRuns) =>
    fc.assert(
      fc.asyncProperty(
        anyTables,
        oneOf([], [['Ola og Kari, 12. juni'], []]),
        oneOf(',', ';', '\t', null),
        async (tables, title, separator) => {
          const { question, guests } = await read(
            await savedAs([...title, ...rowsOf(tables)], separator),
          );
          expect([question?.words, sorted(guests)]).toEqual([undefined, sorted(everyone(tables))]);
        },
      ),
      { seed: 27, numRuns },
    ),
  );
