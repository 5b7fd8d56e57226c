// Rows under headings, written as the sheets of a workbook.
import writeExcelFile, { type Cell as SheetCell, type SheetData } from 'write-excel-file/node';
import { tableOf, type Cell, type Columns, type Table } from './table.ts';

/** Excel's own limit, less the heading. */
const ROWS_IN_A_SHEET = 1_048_575;

function cellOf(value: Cell): SheetCell {
  if (value instanceof Date) return { value, type: Date, format: 'yyyy-mm-dd hh:mm:ss' };
  if (value && typeof value === 'object')
    return { value: value.money, type: Number, format: `#,##${(0).toFixed(value.digits)}` };
  // In a workbook "_x0041_" means "A", unless its own underscore is spelt that way.
  return typeof value === 'string' ? value.replace(/_(?=x[\da-f]{4}_)/gi, '_x005F_') : value;
}

export interface Sheet {
  readonly sheet: string;
  readonly data: SheetData;
  readonly columns: { width: number }[];
  readonly stickyRowsCount: number;
}

/** More than one, if the rows will not fit. */
export function sheets(name: string, { headings, rows }: Table): Sheet[] {
  const top = headings.map((value): SheetCell => ({
    value,
    fontWeight: 'bold',
    textColor: '#FBF6E9',
    backgroundColor: '#0B4A36',
  }));
  const widthOf = (cell: Cell = null): number =>
    cell instanceof Date ? 19 : cell && typeof cell === 'object' ? 12 : String(cell ?? '').length;
  const columns = headings.map((heading, at) => ({
    width:
      2 +
      Math.min(50, Math.max(heading.length, ...rows.slice(0, 500).map((row) => widthOf(row[at])))),
  }));
  return Array.from({ length: Math.ceil(rows.length / ROWS_IN_A_SHEET) || 1 }, (_, part) => ({
    sheet: part === 0 ? name : `${name} ${part + 1}`,
    data: [
      top,
      ...rows
        .slice(part * ROWS_IN_A_SHEET, (part + 1) * ROWS_IN_A_SHEET)
        .map((row) => row.map(cellOf)),
    ],
    columns,
    stickyRowsCount: 1,
  }));
}

export const sheetsBy = <Item>(
  name: string,
  items: readonly Item[],
  columns: Columns<Item>,
): Sheet[] => sheets(name, tableOf(columns, items));

export const workbookOf = (all: Sheet[]): Promise<Uint8Array> => writeExcelFile(all).toBuffer();
