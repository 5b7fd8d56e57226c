// Rows under headings, written as the sheets of a workbook.
import { writeXlsx, type Cell as SheetCell, type CellStyle, type CellValue } from 'hucre/xlsx';
import { figure } from '../contract/figures.ts';
import { Refused } from '../contract/refusal.ts';
import { isMoney, tableOf, type Cell, type Columns, type Table } from './table.ts';

/** hucre holds a whole workbook in memory, at about 3 kB a row, and all of Electron's threads share 4 GB. */
const MOST_ROWS = 750_000;

/** To be called before the rows are made. */
export function requireRoomForRows(rows: number): void {
  if (rows <= MOST_ROWS) return;
  throw new Refused(
    'over-the-limit',
    `That evening has too many hands for a workbook, which takes ${figure(MOST_ROWS)} rows. Export the totals and the report instead.`,
  );
}

const HEADING: CellStyle = {
  font: { name: 'Calibri', size: 11, bold: true, color: { rgb: 'FBF6E9' } },
  fill: { type: 'pattern', pattern: 'solid', fgColor: { rgb: '0B4A36' } },
};

/** XML cannot hold some of these characters, and hucre spells others in a way that few programs read. */
const UNPRINTABLE = /(?![\t\n\x85])[\p{Cc}\p{Cs}\p{Noncharacter_Code_Point}\uFFFD]/gu;

const escapeText = (text: string): string =>
  text
    .replace(/\r\n?/g, '\n')
    .replace(UNPRINTABLE, '')
    // In a workbook "_x0041_" means "A", unless its own underscore is spelt that way.
    .replace(/_(?=x[\da-f]{4}_)/gi, '_x005F_');

function formatOf(cell: Cell = null): string | undefined {
  if (cell instanceof Date) return 'yyyy-mm-dd hh:mm:ss';
  return isMoney(cell) ? `#,##${(0).toFixed(cell.digits)}` : undefined;
}

const widthOf = (cell: Cell = null): number =>
  cell instanceof Date ? 19 : isMoney(cell) ? 12 : String(cell ?? '').length;

export interface Sheet {
  readonly sheet: string;
  /** The headings come first. */
  readonly data: CellValue[][];
  readonly columns: { width: number; numFmt?: string }[];
  /** The cells that are not written as their column says, by "row,column". */
  readonly exceptions: Map<string, Partial<SheetCell>>;
}

/** A name or a word comes again in thousands of rows, and is escaped once. */
function cellValues(): (cell: Cell) => CellValue {
  const texts = new Map<string, string | null>();
  return (cell) => {
    if (typeof cell !== 'string') return isMoney(cell) ? cell.money : cell;
    if (!texts.has(cell)) texts.set(cell, escapeText(cell) || null);
    return texts.get(cell) ?? null;
  };
}

export function sheetOf(name: string, { headings, rows }: Table): Sheet {
  const valueOf = cellValues();
  const columns = headings.map((heading, at) => ({
    width:
      2 +
      Math.min(50, Math.max(heading.length, ...rows.slice(0, 500).map((row) => widthOf(row[at])))),
    // A format for each cell, rather than for each column, doubles the time that hucre takes.
    numFmt: formatOf(rows[0]?.[at]),
  }));
  const exceptions: Sheet['exceptions'] = new Map();
  const data = [headings, ...rows].map((cells, row) =>
    cells.map((cell, column) => {
      const value = valueOf(cell);
      const numFmt = formatOf(cell);
      // hucre writes the plain text "#N/A" as an error, but leaves rich text alone.
      const richText =
        typeof value === 'string' && value[0] === '#' ? [{ text: value }] : undefined;
      if (row === 0 || richText || numFmt !== columns[column]?.numFmt)
        exceptions.set(`${row},${column}`, { richText, style: row === 0 ? HEADING : { numFmt } });
      return value;
    }),
  );
  return { sheet: name, data, columns, exceptions };
}

export const sheetBy = <Item>(
  name: string,
  items: readonly Item[],
  columns: Columns<Item>,
): Sheet => sheetOf(name, tableOf(columns, items));

export const workbookOf = (all: Sheet[]): Promise<Uint8Array> =>
  writeXlsx({
    sheets: all.map(({ sheet, data, columns, exceptions }) => ({
      name: sheet,
      rows: data,
      cells: exceptions,
      columns,
      freezePane: { rows: 1 },
    })),
  });
