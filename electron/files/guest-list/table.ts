// Where the table starts in a sheet, and which of its rows are not guests.
import { hasAddress, isFigure, isFullName, plain } from './cells.ts';
import { isKnown, mentionsOtherThings, nameHeading } from './headings.ts';
import { cellAt, filled, share, type Row } from './sheet.ts';
import { isStatus } from './statuses.ts';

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

const isData = (cell: string): boolean => hasAddress(cell) || isFigure(cell);

const isSomebody = (cell: string): boolean =>
  isFullName(cell) && !/ \p{Ll}/u.test(cell) && !isKnown(cell) && !mentionsOtherThings(cell);

export function looksLikeTitle(row: Row): boolean {
  const [first = '', second] = filled(row);
  return /^# |:$/.test(first) || (second === undefined && TITLE.test(plain(first)));
}

interface Candidate {
  readonly cells: readonly string[];
  readonly known: number;
  /** Has a heading with a word for "name". */
  readonly saysName: boolean;
  /** Has that word at all, perhaps in a long question. */
  readonly mentionsName: boolean;
  /** Has a heading such as "Guest", which might also be what a row says of somebody. */
  readonly saysWho: boolean;
  /** Nothing above it could be a guest. */
  readonly isOnTop: boolean;
  /** Has a word where every row below has a figure or an address. */
  readonly topsData: boolean;
}

function candidate(row: Row, place: number, rows: readonly Row[]): Candidate {
  const cells = filled(row);
  const below = rows.slice(place + 1);
  const column = (at: number): string[] => below.map((other) => cellAt(other, at)).filter(Boolean);
  const names = row.cells.map(nameHeading);
  const recurs = (at: number): boolean => column(at).includes(cellAt(row, at));
  // "Attending" may head a column, or be the first of its answers.
  const isAnswer = (cell: string, at: number): boolean => isStatus(cell) && recurs(at);
  const headings = row.cells.filter((cell, at) => isKnown(cell) && !isAnswer(cell, at));
  return {
    cells,
    known: headings.length - cells.filter(isData).length,
    saysName: names.some((name) => name?.explicit && name.owner !== 'unsure'),
    mentionsName: names.some((name) => name?.explicit),
    saysWho: names.some((name, at) => name && !recurs(at)),
    isOnTop: rows
      .slice(0, place)
      .every((above) => looksLikeTitle(above) || filled(above).length < cells.length),
    topsData:
      !cells.some(isData) &&
      row.cells.some((cell, at) => isKnown(cell) && share(column(at), isData) === 1),
  };
}

/** The surest sign of a header comes first. */
const SIGNS_OF_A_HEADER: readonly ((row: Candidate) => boolean)[] = [
  ({ saysName, known }) => saysName && known > 1,
  ({ saysWho, known, isOnTop }) => saysWho && known > 1 && isOnTop,
  ({ saysName, cells }) => saysName && cells.length > 1,
  ({ known, cells, isOnTop }) => known > 1 && known >= cells.length / 2 && isOnTop,
  ({ saysName }) => saysName,
  ({ saysWho, cells, isOnTop }) =>
    saysWho && isOnTop && !cells.some(isData) && !cells.some(isSomebody),
  ({ mentionsName, cells, isOnTop }) => mentionsName && isOnTop && !cells.some(isData),
  ({ topsData, isOnTop }) => topsData && isOnTop,
  ({ known, cells, isOnTop }) => known === cells.length && isOnTop,
];

function headerPlace(rows: readonly Row[]): number | undefined {
  const candidates = rows.slice(0, ROWS_SEARCHED).map(candidate);
  const place = SIGNS_OF_A_HEADER.map((sign) => candidates.findIndex(sign)).find((at) => at >= 0);
  if (place === undefined) return undefined;
  // "Buyer" and "Attendee" may only span the real headings, on the next row.
  const [found, next] = candidates.slice(place);
  return found && next?.saysName && next.known > found.known ? place + 1 : place;
}

/** With no header to go by, a title is told by its words, or by standing alone above a gap. */
function firstGuestPlace(rows: readonly Row[]): number {
  const isWide = share(rows, (row) => filled(row).length > 1) > 0.5;
  const standsAlone = (row: Row, next?: Row): boolean =>
    isWide && filled(row).length === 1 && next?.number !== row.number + 1;
  const place = rows.findIndex(
    (row, at) => !looksLikeTitle(row) && !standsAlone(row, rows[at + 1]),
  );
  return Math.max(place, 0);
}

/** `headed` is the host's word on whether the table's first row holds headings. */
export function tableIn(rows: readonly Row[], headed?: boolean): Table {
  const found = headerPlace(rows);
  const start = found ?? firstGuestPlace(rows);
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
    return TOTAL.test(plain(label)) ? 'A total' : FOOTER.test(plain(label)) ? 'A footer' : null;
  };
}
