// A host's file or paste in; guests, or a question, out. docs/host/guest-lists.md says what is read.
import type { ListChoices, ListReading } from '../../contract/guest-list/reading.ts';
import { MOST_GUESTS } from '../../contract/limits.ts';
import { shortened } from '../../contract/shortened.ts';
import { guestsFrom } from '../../features/guest-list/rows/listed-rows.ts';
import { Remarks } from '../../features/guest-list/rows/remarks.ts';
import { siftRows } from '../../features/guest-list/rows/skipped-rows.ts';
import { isFullName, plain } from './cells.ts';
import { columnsOf } from './columns.ts';
import { findQuestion } from './doubts.ts';
import { textIn } from './encodings.ts';
import { kindOf } from './file-kind.ts';
import { answersIn, rowsAbove, rowsIn } from './guests.ts';
import { isKnown } from './headings.ts';
import { cornerOf, readMarks, rolesMarked } from './layout/marked.ts';
import { readLayout } from './layout/read-layout.ts';
import { nameColumns } from './name-columns.ts';
import { tooMuch, unreadable } from './refusals.ts';
import { listingOf } from './roles.ts';
import { rank, type Sheet } from './sheet.ts';
import { sheetIn } from './text-sheet.ts';
import { readWorkbook } from './workbook.ts';

const SHEET_OF_GUESTS =
  /^(guests?|attendees?|gaste|teilnehmer|invites|invitados|gasten|ospiti) ?(list|liste|lijst)?$/;

/** The guest list scores higher than its cover, a summary or a look-up table. */
function scoreSheet({ name, hidden, rows }: Sheet): unknown[] {
  const table = readLayout(rows.slice(0, 500), new Remarks());
  const columns = columnsOf(table);
  const names = nameColumns(columns)[0]?.[0];
  const isHeaded = isKnown(names?.heading ?? '');
  return [
    ...[rows.length > 0, !hidden, names !== undefined, SHEET_OF_GUESTS.test(plain(name)), isHeaded],
    ...[table.body.length > 1, columns.filter(({ heading }) => isKnown(heading)).length > 1],
    isHeaded ? 0 : (names?.values.filter(isFullName).length ?? 0),
  ];
}

/** A file that is not a usable list is turned away with `Refused`. */
export async function readGuestList(
  bytes: Uint8Array,
  said: ListChoices = {},
): Promise<ListReading> {
  const isWorkbook = (await kindOf(bytes)) === 'workbook';
  const { text, encodings = [], doubt } = isWorkbook ? { text: '' } : textIn(bytes, said.encoding);
  const sheets = isWorkbook ? await readWorkbook(bytes) : [sheetIn(text)];
  if (!doubt && sheets.every(({ rows }) => rows.length === 0)) throw unreadable('empty');
  const likely = sheets[1] ? rank(sheets, scoreSheet) : sheets;
  const sheet = said.sheet === undefined ? likely[0] : sheets[said.sheet];
  if (!sheet) throw unreadable('noSuchSheet');

  const remarks = new Remarks(said.fixes);
  const isList = (it: Sheet): boolean => scoreSheet(it).slice(0, 3).every(Boolean);
  for (const { name } of likely.slice(0, 4).filter((it) => it !== sheet && isList(it)))
    remarks.tell(`sheet ${name}`, `The sheet “${name}” has names too, and is not read.`);
  const { marks } = said;
  const table = marks ? readMarks(sheet.rows, marks) : readLayout(sheet.rows, remarks, said.headed);
  const roles = marks ? Object.fromEntries(rolesMarked(marks).entries()) : said.roles;
  const listing = listingOf(table, { ...said, roles }, remarks);
  // The layout is settled before the columns, and those before single rows.
  const first = doubt ?? remarks.question ?? (marks ? null : findQuestion(listing));
  const [rows, skipped] = siftRows(rowsIn(listing), remarks, said.headed === false);
  const [guests, question] = [guestsFrom(rows, remarks), first ?? remarks.question];
  if (guests.length > MOST_GUESTS) throw tooMuch('guests');
  return {
    sheets: isWorkbook ? sheets.map(({ name }) => name) : [],
    sheet: sheets.indexOf(sheet),
    encodings,
    headed: listing.header !== null,
    columns: listing.columns.map((it) => ({
      heading: shortened(it.label),
      sample: shortened(it.values[0] ?? ''),
      role: it.role,
      answers: it.role === 'answer' || question?.ticks === it.place ? answersIn(listing, it) : [],
    })),
    question,
    skipped: [...rowsAbove(listing), ...skipped],
    guests,
    remarks: remarks.made,
    sheetRows: marks ? cornerOf(sheet.rows) : [],
  };
}
