// Rows under headings, as a CSV and a workbook's sheet both take them.

/** Money is in major units, with the decimals that its currency has. */
export interface MoneyCell {
  readonly money: number;
  readonly digits: number;
}

export type Cell = string | number | Date | MoneyCell | null;
export type Columns<Row> = Record<string, (row: Row) => Cell>;

export const isMoney = (cell: Cell): cell is MoneyCell =>
  typeof cell === 'object' && cell !== null && !(cell instanceof Date);

export interface Table {
  readonly headings: string[];
  readonly rows: Cell[][];
}

export function tableOf<Row>(columns: Columns<Row>, rows: readonly Row[]): Table {
  const cells = Object.values(columns);
  return {
    headings: Object.keys(columns),
    rows: rows.map((row) => cells.map((cell) => cell(row))),
  };
}

/** A spreadsheet's times have no zone, so it is given what the clock in the room said. */
export const roomTime = (at: number): Date =>
  new Date(at - new Date(at).getTimezoneOffset() * 60_000);
