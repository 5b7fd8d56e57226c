import { stringify } from 'csv/sync';
import { isDateLike } from './date-like.ts';
import { isMoney, type Cell, type Table } from './table.ts';

// Where Excel expects another separator, a cell can begin after one, quotes or no quotes.
const START_OF_FORMULA = /(^|[;,])(?=[\s"]*[=+\-@＝＋－＠])/g;
const NUMBER_DATE_OR_TRUTH = /^(?:(?=.*\d)[\d\s.,:/%()£$€e+-]+|true|false)$/i;

/** An apostrophe in front stops a spreadsheet from running a name, or converting "007" or "Dec 12". */
function guardText(cell: string): string {
  // A team called 4 is table 4, and is none the worse for being read as a number.
  if (/^[1-9]\d{0,8}$/.test(cell)) return cell;
  const converted = NUMBER_DATE_OR_TRUTH.test(cell) || isDateLike(cell);
  return converted ? `'${cell}` : cell.replace(START_OF_FORMULA, "$1'");
}

/** Where Excel splits at semicolons it wants a decimal comma, and would take "20.05" for a date. */
function fieldOf(cell: Cell, delimiter: string): string | number | null {
  if (typeof cell === 'string') return guardText(cell);
  if (cell instanceof Date) return cell.toISOString().slice(0, 19).replace('T', ' ');
  if (!isMoney(cell)) return cell;
  const figures = cell.money.toFixed(Number.isInteger(cell.money) ? 0 : cell.digits);
  return delimiter === ';' ? figures.replace('.', ',') : figures;
}

/** Excel takes a file for UTF-8 only if it starts with a byte order mark. */
export function csvOf({ headings, rows }: Table, delimiter = ','): string {
  const records = [headings, ...rows.map((row) => row.map((cell) => fieldOf(cell, delimiter)))];
  return stringify(records, { bom: true, delimiter, record_delimiter: 'windows' });
}
