import fc from 'fast-check';
import iconv from 'iconv-lite';
import { expect } from 'vitest';
import { line } from '../../../electron/contract/fields.ts';
import { Refused } from '../../../electron/contract/refusal.ts';
import { read, workbook } from '../../support/guest-lists.ts';
import { sampled } from '../../support/samples.ts';

const forAll = (numRuns, ...arbitrariesThenCheck) =>
  fc.assert(fc.asyncProperty(...arbitrariesThenCheck), { seed: 21, numRuns });
const oneOf = fc.constantFrom;

/** By chance, a few guests' teams may look like tables that are written once. */
const AS_THEY_STAND = { fixes: { teams: false } };

const anyGuests = fc.array(
  fc.record({
    name: oneOf(
      'Ada Okafor',
      'Zoë',
      'Lee, Jr., Sam',
      'Seán O’Neill',
      '=Lucky Seven',
      'Al "Ace" Ng',
      'A;B|C',
      'Guest',
    ),
    team: oneOf(null, 'Sales', '4', 'R&D, North', 'Café €', 'Table 2'),
  }),
  { minLength: 1, maxLength: 8 },
);

const anyLayout = fc.record({
  headings: fc.tuple(
    oneOf('Name', 'FULL NAME', 'guest_name', 'Name:', 'Naam'),
    oneOf('Team', 'TABLE', 'dept.'),
  ),
  titles: oneOf([], [['Winter Party, 2026'], []], [['Guests'], ['Venue:', 'Town Hall']]),
  padding: oneOf('', ' ', '\u00A0'),
  order: fc.shuffledSubarray([0, 1, 2, 3], { minLength: 4 }),
  footer: oneOf([], [['Total']]),
  gaps: fc.boolean(),
});

const anySpelling = fc.record({
  separator: oneOf(',', ';', '\t', '|'),
  lineEnd: oneOf('\n', '\r\n', '\r'),
  encoding: oneOf('utf-8', 'utf-16le', 'utf-16be', 'windows-1252'),
  addBOM: fc.boolean(),
  hint: fc.boolean(),
  quoteAll: fc.boolean(),
  space: oneOf('', ' '),
});

function rowsOf(guests, { headings, titles, padding, order, footer, gaps }) {
  const table = [
    [...headings, 'Email', ''],
    ...guests.map(({ name, team }) => [name, team ?? '', 'a@example.com', '']),
  ].map((row) =>
    order.map((place) => padding + row[place].replaceAll(' ', padding || ' ') + padding),
  );
  return [...titles, ...table.flatMap((row) => (gaps ? [row, ['', '']] : [row])), ...footer];
}

function textOf(rows, { separator, lineEnd, encoding, addBOM, hint, quoteAll, space }) {
  const field = (cell) =>
    quoteAll || cell.includes(separator) || cell.includes('"')
      ? `"${cell.replaceAll('"', '""')}"`
      : cell;
  const lines = rows.map((row) => row.map(field).join(separator + space));
  return iconv.encode([...(hint ? [`sep=${separator}`] : []), ...lines].join(lineEnd), encoding, {
    addBOM,
  });
}

sampled(
  'any dressing of a list reads as the clean one, and again with its own columns chosen',
  { small: 100, full: 500 },
  (cases) =>
    forAll(cases, anyGuests, anyLayout, anySpelling, async (guests, layout, spelling) => {
      const file = textOf(rowsOf(guests, layout), spelling);
      // Without its mark, UTF-16 may have to be chosen by the host.
      const isUnmarked = spelling.encoding.startsWith('utf-16') && !spelling.addBOM;
      const said = { ...AS_THEY_STAND, ...(isUnmarked && { encoding: spelling.encoding }) };
      const reading = await read(file, said);
      expect(reading).toMatchObject({ question: null, guests });
      const roles = { ...reading.columns.map(({ role }) => role) };
      expect(await read(file, { ...said, headed: true, roles })).toEqual(reading);
    }),
);

sampled('so does a workbook', { small: 8, full: 30 }, (cases) =>
  forAll(cases, anyGuests, anyLayout, async (guests, layout) => {
    const file = await workbook({ Cover: [['Read me']], Sheet2: rowsOf(guests, layout) });
    expect((await read(file, AS_THEY_STAND)).guests).toEqual(guests);
  }),
);

const BOOK = await workbook({
  Guests: [
    ['Name', 'Qty'],
    ['Ada', 2],
  ],
});
const SCRAPS = [
  ...',;\t|"\n\n <>@\'-\u200B\u0301\0',
  'Name',
  'Team',
  'Qty',
  'RSVP',
  'No',
  'Ada',
  '2',
  'a@example.com',
  'x'.repeat(58),
];

const anyFile = fc.oneof(
  fc.uint8Array({ maxLength: 300 }),
  fc.string({ unit: 'binary' }),
  fc.array(oneOf(...SCRAPS), { maxLength: 60, size: 'max' }).map((scraps) => scraps.join('')),
  fc
    .tuple(fc.nat(BOOK.length - 1), fc.nat(255))
    .map(([place, byte]) => Uint8Array.from(BOOK).fill(byte, place, place + 1)),
);

sampled(
  'any bytes give guests that the app accepts, or a refusal',
  { small: 150, full: 2000 },
  (cases) =>
    forAll(cases, anyFile, async (file) => {
      const reading = await read(file).catch(
        (error) => expect(error).toBeInstanceOf(Refused) && null,
      );
      for (const { name, team } of reading?.guests ?? []) {
        for (const text of team === null ? [name] : [name, team]) {
          expect(line('a name').parse(text)).toBe(text);
          expect(text).not.toContain('a@example.com');
        }
      }
    }),
);
