// Where the table starts in a sheet, and which of its rows are not guests.
import { share } from '../../contract/lists.ts';
import { A_TOTAL } from '../../features/guest-list/rows/strays.ts';
import { isUnderstood } from './answers.ts';
import { isBulleted, isData, isFigure, isFullName, plain } from './cells.ts';
import { isEnglish, isKnown, means, mentionsOtherThings, nameHeading } from './headings.ts';
import { cellAt, filled, type Row } from './sheet.ts';

export interface Table {
  /** Titles and notes stand above the header. */
  readonly above: readonly Row[];
  readonly header: Row | null;
  readonly body: readonly Row[];
}

const ROWS_SEARCHED = 40;
const TITLE =
  /\b((guest|attendee|door|name|staff|invite|final) ?list|list of|\w*liste|lista|\w*lijst|elenco|party|guests|attendees|report|export(ed)?|casino night|(19|20)\d\d)\b/;
const TOTAL =
  /^((grand|sub) ?)?(totals?|totale|totaal|gesamt|gesamtsumme|summe)( (number of )?(guests|attendees|attending|tickets|people|general))?( \d+)?( guests)?$|^\d+ (guests|attendees|people)( in total)?$/;
const FOOTER =
  /^(report )?(exported|generated|printed|downloaded) (by|on|at|from|\d)|^page \d+ of \d+$/;

const isSomebody = (cell: string): boolean =>
  isFullName(cell) && !/ \p{Ll}/u.test(cell) && !isKnown(cell) && !mentionsOtherThings(cell);

export function looksLikeTitle(row: Row): boolean {
  const [first = '', second] = filled(row);
  return /^# |:$/.test(first) || (second === undefined && TITLE.test(plain(first)));
}

/** The signs of a header are numbered from the surest, and a row that shows none gets -1. */
function findHeaderSign(row: Row, place: number, rows: readonly Row[]): number {
  const [cells, names] = [filled(row), row.cells.map(nameHeading)];
  const below = (at: number): string[] =>
    rows.slice(place + 1).flatMap((it) => cellAt(it, at) || []);
  const recurs = (at: number): boolean => below(at).includes(cellAt(row, at));
  // "Attending" may head a column, or be the first of its answers. So may "Guest".
  const headings = row.cells.filter((it, at) => isKnown(it) && !(isUnderstood(it) && recurs(at)));
  const known = headings.length - cells.filter(isData).length;
  const saysName = names.some((name) => name?.explicit && name.owner !== 'unsure');
  const saysWho = names.some((name, at) => name && !recurs(at));
  const isTitle = (it: Row): boolean =>
    looksLikeTitle(it) ||
    filled(it).length < cells.length ||
    (place === 1 && !!row.apart && isEnglish(cellAt(it, 0)));
  const isOnTop = rows.slice(0, place).every(isTitle);
  const areListed = cells.length === 1 && below(0).some(isBulleted);
  const isWordsOnTop = isOnTop && !cells.some(isData);
  return [
    saysName && known > 1,
    saysWho && known > 1 && isOnTop,
    saysName && cells.length > 1,
    known > 1 && known >= cells.length / 2 && isOnTop,
    saysName,
    isWordsOnTop && saysWho && !cells.some(isSomebody),
    isWordsOnTop && names.some((name) => name?.explicit),
    isWordsOnTop && row.cells.some((cell, at) => isKnown(cell) && share(below(at), isData) === 1),
    known === cells.length && isOnTop && !means(cells[0] ?? '', 'extra') && !areListed,
  ].indexOf(true);
}

const isWide = (row: Row): boolean => filled(row).length > 1;

/** Headings, if there were any, would be on the first row with several cells. */
export const firstWidePlace = (rows: readonly Row[]): number =>
  share(rows, isWide) > 0.5 ? rows.findIndex(isWide) : 0;

/** With no header to go by, a title is told by its words, or by standing alone above a gap. */
function countTitles(rows: readonly Row[]): number {
  const [wide, second] = [firstWidePlace(rows), rows[1]];
  const isAboveGap = (at: number): boolean => rows[at + 1]?.number !== (rows[at]?.number ?? 0) + 1;
  // A client's name may stand over "Guest list".
  const hasTwoLines = !!second && looksLikeTitle(second) && !/^\d|:$/.test(cellAt(second, 0));
  const isTitle = (row: Row, at: number): boolean =>
    looksLikeTitle(row) || (at === 0 && hasTwoLines ? isAboveGap(1) : at < wide && isAboveGap(at));
  const place = rows.findIndex((row, at) => row.heads || !isTitle(row, at));
  return Math.max(place, 0);
}

/** `headed` is the host's word on whether the table's first row holds headings. */
export function findTable(rows: readonly Row[], headed?: boolean): Table {
  const top = rows.slice(0, ROWS_SEARCHED);
  const signs = top.map((row, place) => (row.heads ? -1 : findHeaderSign(row, place, top)));
  const found = signs.indexOf(Math.min(...signs.filter((it) => it >= 0)));
  const start = found >= 0 ? found : Math.max(countTitles(rows), headed ? firstWidePlace(rows) : 0);
  const header = (headed ?? found >= 0) ? (rows[start] ?? null) : null;
  return { above: rows.slice(0, start), header, body: rows.slice(header ? start + 1 : start) };
}

const gist = (cell: string): string => plain(cell).replaceAll(' ', '');

/** Repeated headings, totals and footers are about no guest, and each has its reason. */
export function clutterUnder(header: Row | null): (row: Row) => string | null {
  const headings = header?.cells.map(gist) ?? [];
  const isRepeat = (row: Row): boolean =>
    header !== null &&
    filled(row).length === filled(header).length &&
    row.cells.every((cell, place) => gist(cell) === headings[place]);
  return (row) => {
    if (isRepeat(row)) return 'Repeats the headings';
    // A total's other cells are counts: "42", or "42 guests".
    const [label = '', ...rest] = filled(row).filter(
      (cell, at) => !isFigure(cell) && (at === 0 || !/^\d/.test(cell)),
    );
    if (rest.length > 0) return null;
    return TOTAL.test(plain(label)) ? A_TOTAL : FOOTER.test(plain(label)) ? 'A footer' : null;
  };
}
