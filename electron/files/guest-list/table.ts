// Where the table starts in a sheet, and which of its rows are not guests.
import { share } from '../../contract/lists.ts';
import { A_TOTAL } from '../../features/guest-list/rows/strays.ts';
import { isUnderstood } from './answers.ts';
import { isBulleted, isData, isFigure, isFullName, plain } from './cells.ts';
import { isKnown, means, mentionsOtherThings, nameHeading } from './headings.ts';
import { cellAt, filled, type Row } from './sheet.ts';

export interface Table {
  /** Titles and notes. */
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

/** Whether a row shows each sign of being the header, surest first. */
function signsOfHeader(row: Row, place: number, rows: readonly Row[]): boolean[] {
  const cells = filled(row);
  const below = (at: number): string[] =>
    rows.slice(place + 1).flatMap((it) => cellAt(it, at) || []);
  const recurs = (at: number): boolean => below(at).includes(cellAt(row, at));
  const names = row.cells.map(nameHeading);
  // "Attending" may head a column, or be the first of its answers. So may "Guest".
  const headings = row.cells.filter((it, at) => isKnown(it) && !(isUnderstood(it) && recurs(at)));
  const known = headings.length - cells.filter(isData).length;
  const saysName = names.some((name) => name?.explicit && name.owner !== 'unsure');
  const saysWho = names.some((name, at) => name && !recurs(at));
  const isOnTop = rows
    .slice(0, place)
    .every((it) => looksLikeTitle(it) || filled(it).length < cells.length);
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
  ];
}

function headerPlace(rows: readonly Row[]): number | undefined {
  const top = rows.slice(0, ROWS_SEARCHED);
  const signs = top.map((row, place) =>
    signsOfHeader(row, place, top).map((it) => it && !row.heads),
  );
  return signs[0]?.map((_, sign) => signs.findIndex((it) => it[sign])).find((at) => at >= 0);
}

const isWide = (row: Row): boolean => filled(row).length > 1;

/** Where headings would be, if there were any. */
export const firstWidePlace = (rows: readonly Row[]): number =>
  share(rows, isWide) > 0.5 ? rows.findIndex(isWide) : 0;

/** With no header to go by, a title is told by its words, or by standing alone above a gap. */
function firstGuestPlace(rows: readonly Row[]): number {
  const wide = firstWidePlace(rows);
  const standsAlone = (at: number): boolean =>
    at < wide && rows[at + 1]?.number !== (rows[at]?.number ?? 0) + 1;
  const place = rows.findIndex((row, at) => row.heads || !(looksLikeTitle(row) || standsAlone(at)));
  return Math.max(place, 0);
}

/** `headed` is the host's word on whether the table's first row holds headings. */
export function tableIn(rows: readonly Row[], headed?: boolean): Table {
  const found = headerPlace(rows);
  const start = found ?? Math.max(firstGuestPlace(rows), headed ? firstWidePlace(rows) : 0);
  const header = (headed ?? found !== undefined) ? (rows[start] ?? null) : null;
  return { above: rows.slice(0, start), header, body: rows.slice(header ? start + 1 : start) };
}

const gist = (cell: string): string => plain(cell).replaceAll(' ', '');

/** For a table with this header, says why a row is not about a guest at all. */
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
