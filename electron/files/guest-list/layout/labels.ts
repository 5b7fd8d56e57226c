// What names a table in a seating plan, and what names the people at it.
import { mostly } from '../../../contract/lists.ts';
import { namesSomebody } from '../../../core/guests/names.ts';
import type { Remarks } from '../../../features/guest-list/rows/remarks.ts';
import { isName, nameIn, plain } from '../cells.ts';
import { nameHeading } from '../headings.ts';

const TABLE =
  /^((table|tisch|mesa|tavolo|tafel) (no |nr )?(\d{1,3}\b|\p{L}{1,5}$)|(top|head) table|team \S+$)/u;
const NUMBERED = /^(\p{L}+\.? ?#?)?[1-9]\d{0,3}(?![.,/-]?\d|[.)] \p{Lu}\S* \p{Lu})/u;

/** A table's name loses its decoration, and its "(8 guests)". */
export const labelIn = (cell: string): string =>
  cell.replace(/^[#*_=\s-]+|[*_=:\s-]+$/g, '').replace(/ ?(\(\d[^)]*\)|[,–-] \d+ \p{L}+)$/u, '');

/** The stem is what "Bord 4" and "Bord 5" share. */
export const stemOf = (cell: string): string => /[^\d\s]+/.exec(plain(cell))?.[0] ?? '';

const isSum = (cell: string): boolean => /tota+l|summe/i.test(cell);

export const saysTable = (cell: string): boolean => TABLE.test(plain(cell)) && !isSum(cell);

/** "Top table", "Bord 4" and "4" may each be one of a series of tables, but "Guest 4" may not. */
export const isOfSeries = (cell: string): boolean =>
  saysTable(cell) || (NUMBERED.test(labelIn(cell)) && !nameHeading(stemOf(cell)) && !isSum(cell));

/** First names will do only where the tables are beyond doubt, since any word looks like one. */
export function arePeople(cells: readonly string[], areTablesSure = false): boolean {
  const names = cells.slice(0, 30).map(nameIn).filter(Boolean);
  const isOne = (name: string): boolean => namesSomebody(name) || (areTablesSure && isName(name));
  return (
    mostly(names, (it) => isOne(it) && !isOfSeries(it)) && new Set(names).size > names.length / 3
  );
}

/** The host is asked unless the labels are surely tables, and may take the reading back. */
export function areTables(each: string, labels: string[], isSure: boolean, to: Remarks): boolean {
  const isLikely = isSure || to.ask(each, 'Are these the names of tables?', labels, ['Yes', 'No']);
  const words = `This looks like a seating plan, with a ${each} for each table.`;
  return to.offer(each, words, 'Read it so', isLikely);
}
