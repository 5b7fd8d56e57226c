// A text file or a paste as rows, whatever separates its columns, if anything does.
import { parse } from 'csv/sync';
import { mostly, share } from '../../contract/lists.ts';
import { hasAddress, isFullName, isWords, nameIn } from './cells.ts';
import { isKnown } from './headings.ts';
import { tooMuch, unreadable } from './refusals.ts';
import { LARGEST, rank, rowsOf, tidyCell, type Row, type Sheet } from './sheet.ts';
import { findTable } from './table.ts';

/** The least likely to be part of a name comes first. */
const SEPARATORS = ['\t', ';', '|', ','];
const EXCEL_HINT = /^"?sep=([^\w\s"\\\]^-]|\t)"?[,;\t ]*\n/i;
const AFTER_AN_ADDRESS = /[,;](?<=@[^\s<>,;]{1,99}>? ?.) *(?=[^\n@]{0,99}@)/g;
const MAIL_HEADER = /^(?:to|cc|bcc): */gim;
const SUFFIX = /^(?:jn?r|sn?r|i{2,3}|iv|ph\.?d|m\.?d|esq|[cmo]be|[kq]c|mp)\.?$/i;
/** The commas in "Table 1 - Ada Okafor, Ben Ng" are between people, and not columns. */
const TABLE_LINE = /^\p{L}[^,;\t]{0,59} [-–—=] [^,;\t]+([,;] \p{Lu}[^\s,;]* \p{L}[^,;\t]*)+$/u;
const MARKUP =
  /^\s*(<(\?xml|!doctype|!--|(html|head|body|meta|table|div|style|svg)[\s>])|(\[\s*)?\{\s*"|\[\s*")/i;

/** With no separator, each line is whole. */
function recordsOf(text: string, delimiter: string | null): Row[] {
  const rows: Row[] = [];
  let linesInCells = 0;
  parse(text, {
    delimiter: delimiter ?? '\0',
    quote: delimiter !== null,
    record_delimiter: '\n',
    relax_quotes: true,
    relax_column_count: true,
    ltrim: true,
    skip_empty_lines: true,
    skip_records_with_empty_values: true,
    max_record_size: 1_000_000,
    to: LARGEST.rows + 1,
    on_record(cells: string[], { lines }) {
      linesInCells += cells.join('').split('\n').length - 1;
      const quoted = delimiter ? /^"(.*)" +$/s : /^"((?:[^"]|"")*)" *$/;
      const bare = cells.map((cell) => quoted.exec(cell)?.[1]?.replaceAll('""', '"') ?? cell);
      rows.push({ number: lines - linesInCells, cells: bare });
      return cells;
    },
  });
  return rows;
}

/** "Okafor, Ada" and "Sam Lee, Jr." are one name each; "Ada Okafor, Sales" is two columns. */
function commasAreInNames(text: string, rows: readonly Row[]): boolean {
  const split = rows.filter((row) => row.cells.length > 1);
  const isOneName = (row: Row): boolean => {
    const [before = '', ...after] = row.cells.filter((cell) => !SUFFIX.test(cell));
    if (after.length === 0) return true;
    return after.length === 1 && isWords(nameIn(after.join())) && !isFullName(nameIn(before));
  };
  return !/,[^\s,]|,,|, *$/m.test(text) && share(split, isOneName) >= 0.5;
}

/** A separator gets marks for how well it explains the text, and none if it is only punctuation. */
function marksFor(text: string, separator: string): number[] {
  // The sample is only roughly split, since it may end inside a quotation.
  const masked = text.replace(/"[^"]{0,999}"/g, (quoted) => quoted.replace(/[\n\t,;|"]/g, ' '));
  const lines = masked.split('\n').map((line) => line.split(separator, 200).map(tidyCell));
  const rows = lines.flatMap((cells, number) => (cells.some(Boolean) ? { number, cells } : []));
  const { header, body } = findTable(rows.slice(0, 200));
  const isSplit = (row: Row): boolean => row.cells.length > 1;
  // A plan's first row is its widest, and may be the only wide one.
  const isWide = (line: string): boolean =>
    !!line.split(separator)[2] && !line.includes(`${separator} `);
  const split = masked.split('\n', 5).some(isWide) ? 1 : share(body, isSplit);
  if (header && isSplit(header)) return [header.cells.filter(isKnown).length, split];
  if (mostly(masked.trim().split('\n'), (it) => TABLE_LINE.test(it))) return [];
  if (separator !== ',') return split >= 0.5 ? [0, 1 + split] : [];
  return header || split <= 0.5 || commasAreInNames(text, body) ? [] : [0, split];
}

function separatorOf(text: string): string | null {
  const marks = new Map(SEPARATORS.map((it) => [it, text.includes(it) ? marksFor(text, it) : []]));
  const likely = SEPARATORS.filter((it) => marks.get(it)?.length);
  const [best] = rank(likely, (it) => marks.get(it) ?? []);
  // Nobody types a tab in a name, so even one is the edge of a column.
  return best ?? (/\S *\t/.test(text) ? '\t' : null);
}

/** "Ada Okafor, Ben Ng, Cy Dale" on a line of its own is a list, not a row. */
function splitIfList(text: string, records: Row[]): Row[] {
  const [only, another] = records;
  if (!only || another || only.cells.length > LARGEST.rows) return records;
  const names = only.cells.map(tidyCell).filter(Boolean);
  const isProse = names.length > 2 && !/[,;]\S/.test(text);
  const isList =
    !names.some((it) => isKnown(it) || /\d:/.test(it)) &&
    names.map(nameIn).every(isProse || names.length > 3 ? isWords : isFullName);
  return isList ? names.map((name) => ({ number: only.number, cells: [name] })) : records;
}

/** A mail's recipients, `Ada <a@example.com>; Ben <b@example.com>`, get a line each. */
const splitRecipients = (text: string): string =>
  /^[^\n<\t]{0,99}<[^\s<>]{1,99}>/.test(text.trimStart()) && hasAddress(text.slice(0, 300))
    ? text.replace(MAIL_HEADER, '').replace(AFTER_AN_ADDRESS, '\n')
    : text;

export function sheetIn(decoded: string): Sheet {
  if (MARKUP.test(decoded.slice(0, 500))) throw unreadable('markup');
  const text = splitRecipients(decoded.replace(EXCEL_HINT, ''));
  const separator = EXCEL_HINT.exec(decoded)?.[1] ?? separatorOf(text.slice(0, 100_000));
  try {
    const records = recordsOf(text, separator);
    // Tabs come from a spreadsheet, where one line is one row.
    const rows = rowsOf(separator === '\t' ? records : splitIfList(text, records));
    return { name: '', hidden: false, rows };
  } catch (error) {
    if (/Max Record Size/.test(String(error))) throw tooMuch('cells');
    throw /Quote Not Closed/.test(String(error)) ? unreadable('quote') : error;
  }
}
