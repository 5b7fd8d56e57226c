// A table's name on a row of its own, over its guests.
import { allDiffer, mostly } from '../../../contract/lists.ts';
import { namesSomebody } from '../../../evening/guests/names.ts';
import type { Remarks } from '../../../evening/guests/remarks.ts';
import { isBulleted, isName } from '../cells.ts';
import { isEnglish } from '../headings.ts';
import { filled, type Row } from '../sheet.ts';
import type { Table } from '../table.ts';
import { areTables, isOfSeries, labelIn, saysTable, stemOf } from './labels.ts';

type Sign = (row: Row) => boolean;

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
const ifRegular = (some: Row[], rows: readonly Row[], least = 2): Row[] =>
  some.length >= least && some.length <= rows.length / 2 && allDiffer(some.map(textOf)) ? some : [];

/** Those that say what they are: by the word "table", by a number, or by a colon or the like. */
function plainHeadings(rows: readonly Row[]): Row[] {
  const numbered = rows.filter(isNumbered);
  const isSeries = rows.slice(0, 3).some(isNumbered) || mostly(numbered, isApart);
  const marked = rows.filter((it) => isLone(it) && isMarked(it));
  const series = [...ifRegular(isSeries ? numbered : [], rows), ...ifRegular(marked, rows)];
  return [...numbered.filter((it) => saysTable(textOf(it))), ...series];
}

/** Those that only stand out from the guests as the first heading does, and whether that is sure. */
function otherHeadings(
  rows: readonly Row[],
  known: ReadonlySet<Row | undefined>,
): [Row[], boolean] {
  const isRare = (sign: Sign): boolean => !mostly(rows.slice(0, 200), sign);
  const isGuest = (row?: Row): boolean => !!row && !row.apart && !known.has(row);
  const first = rows.slice(0, 3).find((it, at) => known.has(it) || isGuest(rows[at + 1]));
  const mayHead = (row: Row, at: number): boolean =>
    isLone(row) &&
    isName(textOf(row)) &&
    !known.has(row) &&
    !known.has(rows[at - 1]) &&
    isGuest(rows[at + 1]);
  for (const sign of [...STYLES, isApart, ...(known.size > 0 ? [] : [isNobody, isLone])]) {
    if (!first || !isLone(first) || !isRare(sign) || (sign !== isApart && !sign(first))) continue;
    const like = rows.filter((it, at) => (it === first || sign(it)) && mayHead(it, at));
    const found = ifRegular(like, rows, known.size > 0 ? 1 : 2);
    const isSure = [isNobody, isLone].some((it) => it !== sign && isRare(it) && mostly(found, it));
    // Empty rows alone may only part one family from the next.
    const areFamilies = sign === isApart && !known.size && !found.map(textOf).every(isEnglish);
    if (found[0] && (isSure || !areFamilies)) return [found, isSure];
  }
  return [[], true];
}

export function inSections({ above, header, body }: Table, remarks: Remarks): Table {
  // The first heading may have been taken for a title.
  const rows = [...above.slice(-1).filter((it) => isNumbered(it) || isMarked(it)), ...body];
  const known = new Set([...rows.filter((it) => it.heads), ...plainHeadings(rows)]);
  const [others, isSure] = otherHeadings(rows, known);
  const open = others[0] || rows.some((it) => it.heads) ? others : [...known];
  const areWanted = !open[0] || areTables('heading', open.map(textOf), isSure, remarks);
  const headings = new Set(areWanted ? [...known, ...others] : others[0] ? known : []);
  const title =
    !header && body[1]?.apart && headings.has(body[1]) && !headings.has(body[0] as Row) && body[0];
  let team: string | undefined;
  const seated = rows.flatMap((row) => {
    if (headings.has(row)) team = labelIn(textOf(row));
    return headings.has(row) || row === above.at(-1) || row === title ? [] : { ...row, team };
  });
  return {
    above: [...above.filter((it) => !headings.has(it)), ...(title ? [title] : [])],
    header,
    body: seated,
  };
}
