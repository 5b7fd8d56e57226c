import { cellAt, widthOf } from './sheet.ts';
import { clutterUnder, type Table } from './table.ts';

export interface Column {
  readonly place: number;
  /** Empty if it has none. */
  readonly heading: string;
  /** Its cells that are not empty, from enough rows to judge it by. */
  readonly values: readonly string[];
  /** The same rows' cells, empty ones too, so that two columns can be compared. */
  readonly cells: readonly string[];
}

const ROWS_JUDGED = 500;

const letters = (place: number): string =>
  (place < 26 ? '' : letters(Math.floor(place / 26) - 1)) + String.fromCharCode(65 + (place % 26));

export const labelOf = ({ heading, place }: Column): string =>
  heading || `Column ${letters(place)}`;

export function columnsOf({ header, body }: Table): Column[] {
  const clutter = clutterUnder(header);
  // Spread over the whole list, which may be sorted with its blanks at the top.
  const step = Math.ceil(body.length / ROWS_JUDGED);
  const rows = body.filter((row, place) => place % step === 0 && !clutter(row));
  return Array.from({ length: widthOf(header ? [header, ...body] : body) }, (_, place) => {
    const cells = rows.map((row) => cellAt(row, place));
    return { place, heading: cellAt(header, place), cells, values: cells.filter(Boolean) };
  });
}
