// A text file or a paste as rows, whatever separates its columns, if anything does.
import { hasAddress, isFullName, isWords, nameIn } from './cells.ts';
import { decode } from './encoding.ts';
import { refuseOtherText } from './file-kind.ts';
import { isKnown } from './headings.ts';
import { ranked, type Marks } from './ranking.ts';
import { recordsOf, WHOLE_LINES } from './records.ts';
import { cellAt, filled, rowsOf, share, tidyCell, type Row, type Sheet } from './sheet.ts';
import { tableIn } from './table.ts';

/** The least likely to be part of a name comes first. */
const SEPARATORS = ['\t', ';', '|', ','];
const EXCEL_HINT = /^"?sep=([^\w\s"\\\]^-]|\t)"?[,;\t ]*\n/i;
const AFTER_AN_ADDRESS = /[,;](?<=@[^\s<>,;]{1,99}>? ?.) *(?=[^\n@]{0,99}@)/g;
const MAIL_HEADER = /^(?:to|cc|bcc): */gim;
const SUFFIX = /^(?:jn?r|sn?r|i{2,3}|iv|ph\.?d|m\.?d|esq|[cmo]be|[kq]c|mp)\.?$/i;
const SAMPLE = { characters: 200_000, rows: 200 };

/** Tidy, but with empty cells at the end kept: they show that a separator is one. */
function sampleOf(text: string, separator: string): Row[] {
  const rows: Row[] = [];
  for (const { number, cells } of recordsOf(text.slice(0, SAMPLE.characters), separator)) {
    const row = { number, cells: cells.map(tidyCell) };
    if (row.cells.some(Boolean) && rows.push(row) === SAMPLE.rows) break;
  }
  return rows;
}

/** "Okafor, Ada" and "Sam Lee, Jr." are one name each; "Ada Okafor, Sales" is two columns. */
function commasAreInNames(text: string, rows: readonly Row[]): boolean {
  const split = rows.filter((row) => row.cells.length > 1);
  const isOneName = (row: Row): boolean => {
    const [before = '', ...after] = row.cells.filter((cell) => !SUFFIX.test(cell));
    if (after.length === 0) return true;
    return after.length === 1 && isWords(nameIn(cellAt(row, 1))) && !isFullName(nameIn(before));
  };
  return !/,[^\s,]|,,|, *$/m.test(text) && share(split, isOneName) >= 0.5;
}

/** How well a separator explains the text, or null if it is only punctuation. */
function marksFor(text: string, separator: string): Marks | null {
  const { header, body } = tableIn(sampleOf(text, separator));
  const isSplit = (row: Row): boolean => row.cells.length > 1;
  const split = share(body, isSplit);
  if (header && isSplit(header)) return [header.cells.filter(isKnown).length, split];
  if (separator !== ',') return split >= 0.5 ? [0, 1 + split] : null;
  return header || split <= 0.5 || commasAreInNames(text, body) ? null : [0, split];
}

function separatorOf(text: string): string {
  const opening = text.slice(0, SAMPLE.characters);
  const candidates = SEPARATORS.filter((separator) => opening.includes(separator)).flatMap(
    (separator) => {
      const marks = marksFor(opening, separator);
      return marks ? [{ separator, marks }] : [];
    },
  );
  const best = ranked(candidates, ({ marks }) => marks)[0]?.separator;
  // Nobody types a tab in a name, so even one is the edge of a column.
  return best ?? (/\S *\t/.test(opening) ? '\t' : WHOLE_LINES);
}

/** "Ada Okafor, Ben Ng, Cy Dale" on a line of its own is a list, not a row. */
function turnedIfList(records: Row[]): Row[] {
  const [only, another] = records;
  if (!only || another) return records;
  const names = filled(only).map(tidyCell);
  const isProse = names.length > 2 && only.cells.slice(1).every((cell) => cell.startsWith(' '));
  const isList =
    !names.some(isKnown) &&
    names.map(nameIn).every(isProse || names.length > 3 ? isWords : isFullName);
  return isList ? names.map((name) => ({ number: only.number, cells: [name] })) : records;
}

/** A mail's recipients, `Ada <a@example.com>; Ben <b@example.com>`, one to a line. */
const unthreaded = (text: string): string =>
  /^[^\n<\t]{0,99}<[^\s<>]{1,99}>/.test(text.trimStart()) && hasAddress(text.slice(0, 300))
    ? text.replace(MAIL_HEADER, '').replace(AFTER_AN_ADDRESS, '\n')
    : text;

export function readText(bytes: Uint8Array): Sheet {
  const decoded = decode(bytes).replace(/\r\n?|[\u2028\u2029]/g, '\n');
  refuseOtherText(decoded);
  const hinted = EXCEL_HINT.exec(decoded)?.[1];
  const text = unthreaded(decoded.replace(EXCEL_HINT, ''));
  const separator = hinted ?? separatorOf(text);
  const records = recordsOf(text, separator);
  // Tabs come from a spreadsheet, where one line is one row.
  const mayBeList = separator !== '\t' && !text.trim().includes('\n');
  return {
    name: '',
    hidden: false,
    rows: rowsOf(mayBeList ? turnedIfList([...records]) : records),
  };
}
