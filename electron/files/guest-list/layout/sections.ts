// A table's name on a row of its own, over its guests.
import { allDiffer, mostly } from '../../../contract/lists.ts';
import { namesSomebody } from '../../../core/guests/names.ts';
import type { Remarks } from '../../../features/guest-list/rows/remarks.ts';
import { isBulleted, isName, isPerson } from '../cells.ts';
import { isEnglish } from '../headings.ts';
import { cellAt, filled, type Row } from '../sheet.ts';
import type { Table } from '../table.ts';
import { areTables, isOfSeries, labelIn, saysTable, stemOf } from './labels.ts';

type Sign = (row: Row) => boolean;
type Headings = ReadonlySet<Row | undefined>;

const textOf = (row: Row): string => filled(row)[0] ?? '';
const isLone: Sign = (row) => !filled(row)[1];
const isApart: Sign = (row) => !!row.apart;
const isNobody: Sign = (row) => !namesSomebody(textOf(row));
const isMarked: Sign = (row) => /:$|^#+ |^\*.+\*$|^[=-]{2}/.test(textOf(row));
/** Beside a numbered heading there may be a count of its guests. */
const isNumbered: Sign = (row) =>
  filled(row).every((it, at) => (at ? /^\(?\d+( \p{L}+)?\)?$/u.test(it) : !isBulleted(it))) &&
  isOfSeries(textOf(row)) &&
  (isLone(row) || stemOf(textOf(row)) !== '');
const STYLES: Sign[] = [(row) => !isBulleted(textOf(row)), (row) => !/\p{Ll}/u.test(textOf(row))];

/** Headings are few, and all differ. */
const keepIfRegular = (some: Row[], rows: readonly Row[], least = 2): Row[] =>
  some.length >= least && some.length <= rows.length / 2 && allDiffer(some.map(textOf)) ? some : [];

/** A plain heading says what it is: by the word "table", by a number, or by a colon or the like. */
function findPlainHeadings(rows: readonly Row[]): Row[] {
  // In a plan, whose tables are already named, "2 seats for Acme" is no heading.
  const isCount: Sign = (row) => !!rows[0]?.heads && !row.apart && /^\d+ [^(]/.test(textOf(row));
  const numbered = rows.filter((it) => isNumbered(it) && !isCount(it));
  const isSeries = rows.slice(0, 3).some(isNumbered) || mostly(numbered, isApart);
  const marked = rows.filter((it) => isLone(it) && isMarked(it));
  const series = [...keepIfRegular(isSeries ? numbered : [], rows), ...keepIfRegular(marked, rows)];
  const isOverGuest = (row: Row, at: number): boolean => {
    const next = cellAt(rows[at + 1], row.cells.findIndex(Boolean));
    return isPerson(next) && !saysTable(next) && !filled(row).slice(1).some(isPerson);
  };
  const isTable = (row: Row, at: number): boolean =>
    saysTable(textOf(row)) && (isNumbered(row) || (/\d/.test(textOf(row)) && isOverGuest(row, at)));
  return [...rows.filter(isTable), ...series];
}

/** Other headings only stand out from the guests as the first does, which may not be sure. */
function findOtherHeadings(rows: readonly Row[], known: Headings): [Row[], boolean] {
  const isRare = (sign: Sign): boolean => !mostly(rows.slice(0, 200), sign);
  const isGuest = (row?: Row): boolean => !!row && !row.apart && !known.has(row);
  const first = rows.slice(0, 3).find((it, at) => known.has(it) || isGuest(rows[at + 1]));
  const tops = rows.filter((_, at) => !known.has(rows[at - 1]) && isGuest(rows[at + 1]));
  const open = tops.filter((it) => !known.has(it) && isLone(it) && isName(textOf(it)));
  // A row with only a name stands out where the others have several things more.
  const bare = isRare((it) => !filled(it)[2]) ? [isLone] : [];
  // Empty rows may only part one family from the next, unless they are known to part tables.
  const areGapsIdle = [...known].every((it) => it && !it.apart && isOfSeries(textOf(it)));
  for (const sign of [...STYLES, isApart, ...(known.size > 0 ? [] : [isNobody, ...bare])]) {
    if (!first || !isLone(first) || !isRare(sign) || (sign !== isApart && !sign(first))) continue;
    const like = open.filter((it) => it === first || sign(it));
    const found = keepIfRegular(like, rows, known.size > 0 ? 1 : 2);
    const isSure = [isNobody, isLone].some((it) => it !== sign && isRare(it) && mostly(found, it));
    const areFamilies = sign === isApart && areGapsIdle && !found.map(textOf).every(isEnglish);
    if (found[0] && (isSure || !areFamilies)) return [found, isSure];
  }
  return [[], true];
}

export function readSections({ above, header, body }: Table, remarks: Remarks): Table {
  // Where the header is repeated for each table, the table's name stands over it.
  const isRepeat = (row?: Row): boolean => !!row && String(row.cells) === String(header?.cells);
  const isLabel: Sign = (row) => isLone(row) && isApart(row) && !/\d/.test(textOf(row));
  const overRepeats = body.filter((it, at) => isLabel(it) && isRepeat(body[at + 1]));
  // The first heading may have been taken for a title.
  const first = above.slice(-1).filter((it) => isNumbered(it) || isMarked(it) || overRepeats[0]);
  const rows = [...first, ...body];
  const repeats = keepIfRegular([...first, ...overRepeats], rows);
  const known = new Set([...rows.filter((it) => it.heads), ...findPlainHeadings(rows), ...repeats]);
  const [others, isSure] = findOtherHeadings(known.has(rows[0] as Row) ? rows : body, known);
  const open = others[0] || rows.some((it) => it.heads) ? others : [...known];
  const areWanted = !open[0] || areTables('heading', open.map(textOf), isSure, remarks);
  const headings: Headings = new Set(areWanted ? [...known, ...others] : others[0] ? known : []);
  const hasTitle = !header && body[1]?.apart && headings.has(body[1]) && !headings.has(body[0]);
  const titles = [...above, ...body.slice(0, hasTitle ? 1 : 0)].filter((it) => !headings.has(it));
  let team: string | undefined;
  const seated = rows.flatMap((row) => {
    if (headings.has(row)) team = labelIn(textOf(row));
    return headings.has(row) || titles.includes(row) ? [] : { ...row, team };
  });
  return { above: titles, header, body: seated };
}
