// Rows of tidy text: what a workbook and a text file both become.
import { tidied } from '../../contract/fields.ts';
import { namesSomebody } from '../../core/guests/names.ts';
import { tooMuch } from './refusals.ts';

export interface Row {
  /** Rows count from 1, as in a spreadsheet. */
  readonly number: number;
  readonly cells: readonly string[];
  /** Merged cells that start in a row above have their text here. */
  readonly merged?: readonly string[];
  /** These cells keep their full length and line breaks, since one may hold a whole table. */
  readonly typed?: readonly string[];
  /** The row follows an empty one, as most in its list do not. */
  readonly apart?: boolean;
  /** The row names the table of the rows under it. */
  readonly heads?: boolean;
  /** The layout seats the row's guest at this table. */
  readonly team?: string;
}

export interface Sheet {
  readonly name: string;
  readonly hidden: boolean;
  /** Empty rows are left out. */
  readonly rows: readonly Row[];
}

/** These limits are well past any list of the most guests, even one that is mostly refunds. */
export const LARGEST = { rows: 100_000, columns: 1_000, cells: 3_000_000 } as const;

/** No name is this long, and no pattern is made to search more. */
const LONGEST_CELL = 500;
const INVISIBLE_PADDING = /[\u00AD\u200B\u2060]|^[\u200E\u200F]+|[\u200E\u200F]+$/g;
/** Ruled lines, bare separators and the fence around text copied from a chat say nothing. */
const DECORATION = /^(?:[-=_:+]{3,}|[,;| ]+|```\w*)?$/;

export const tidyCell = (text: string): string =>
  text && tidied(text.trim().slice(0, LONGEST_CELL).replace(INVISIBLE_PADDING, ''));

/** A comma parts people only where nothing plainer does, and "Okafor, Ada" is one. */
export function peopleIn(typed = '', areFirstNames = false): string[] {
  const isListed = /[\n;]/.test(typed.trim());
  const parts = typed.split(isListed ? /[\n;]/ : /[,、]| [/|] /).map(tidyCell);
  const isOne = parts.length === 2 && !areFirstNames && !parts.every(namesSomebody);
  return (isOne ? [tidyCell(typed)] : parts).filter(Boolean);
}

export function rowsOf(records: Iterable<Row>): Row[] {
  const rows: Row[] = [];
  let cellsRead = 0;
  for (const record of records) {
    const cells = record.cells.map(tidyCell);
    if (cells.every((cell) => DECORATION.test(cell))) continue;
    cells.length = cells.findLastIndex(Boolean) + 1;
    rows.push({ ...record, cells, typed: record.cells });
    cellsRead += cells.length;
    if (rows.length > LARGEST.rows || cells.length > LARGEST.columns || cellsRead > LARGEST.cells)
      throw tooMuch('cells');
  }
  return rows;
}

export const cellAt = (row: Row | null | undefined, place: number | null): string =>
  row?.cells[place ?? -1] ?? '';

/** A merged cell holds for all its rows, as a team, an answer or a family's name does. */
export const sharedCell = (row: Row | null | undefined, { place }: { place: number }): string =>
  cellAt(row, place) || (row?.merged?.[place] ?? '');

export const cellsAt = (row: Row, columns: readonly { place: number }[]): string[] =>
  columns.map(({ place }) => cellAt(row, place));

export const filled = (row: Row): string[] => row.cells.filter(Boolean);

/** The best item comes first, by marks in order of importance. Equals keep their order. */
export const rank = <Item>(items: readonly Item[], marksOf: (item: Item) => unknown[]): Item[] =>
  items
    .map((item) => ({ item, marks: marksOf(item).map(Number) }))
    .sort((a, b) => b.marks.map((mark, at) => mark - (a.marks[at] ?? 0)).find(Boolean) ?? 0)
    .map(({ item }) => item);
