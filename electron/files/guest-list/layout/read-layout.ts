// A sheet in any layout, as a table with a row for each guest. Shapes tell, and not words.
import { namesSomebody } from '../../../core/guests/names.ts';
import type { Remarks } from '../../../features/guest-list/rows/remarks.ts';
import { isData } from '../cells.ts';
import { isKnown, nameHeading } from '../headings.ts';
import { cellAt, filled, type Row } from '../sheet.ts';
import { findTable, type Table } from '../table.ts';
import { stackBareBlocks, stackBlocks } from './blocks.ts';
import { readPlan } from './plan.ts';
import { readSections } from './sections.ts';

/** Gaps count only where they are wider than the list's usual spacing. */
function markGaps(rows: readonly Row[]): Row[] {
  const steps = rows.map((row, at) => row.number - (rows[at - 1]?.number ?? row.number));
  const usual = steps.reduce((least, step) => (step > 0 ? Math.min(least, step) : least), Infinity);
  return rows.map((row, at) => ({ ...row, apart: (steps[at] ?? 0) > usual }));
}

/** "Partner" over "First" and "Last" makes "Partner First" and "Partner Last". */
function joinHeadings(upper: Row, lower: Row): Row {
  const heading = (_: string, at: number): string => {
    const own = cellAt(lower, at);
    const both = `${upper.cells.slice(0, at + 1).findLast(Boolean) ?? ''} ${own}`.trim();
    if (!own) return cellAt(upper, at);
    return !isKnown(own) || (nameHeading(own) && isKnown(both)) ? both : own;
  };
  const wider = upper.cells.length > lower.cells.length ? upper : lower;
  return { number: lower.number, cells: wider.cells.map(heading) };
}

const fillsGap = (row: Row, of: Row): boolean => row.cells.some((it, at) => it && !cellAt(of, at));

/** The upper of two rows of headings leaves a gap wherever it spans several of the lower. */
function spans(upper: Row, lower: Row): boolean {
  const areWords = ![upper, lower].flatMap(filled).some((it) => isData(it) || it.endsWith(':'));
  const hasPeople = lower.cells.some((it) => namesSomebody(it) && !isKnown(it));
  return areWords && !hasPeople && !lower.apart && !!filled(lower)[1] && fillsGap(lower, upper);
}

function mergeHeaders(table: Table, remarks: Remarks): Table {
  const { above, header, body } = table;
  const [before, next] = [above.at(-1), body[0]];
  if (!header) return table;
  if (before?.cells[1] !== undefined && before.cells.some(isKnown) && spans(before, header))
    return { above: above.slice(0, -1), header: joinHeadings(before, header), body };
  if (!next || !spans(header, next)) return table;
  const words = 'Is the second row more headings, or a guest?';
  const ask = (): boolean => remarks.ask('second', words, filled(next), ['Headings', 'A guest']);
  const areTwo = next.cells.filter(isKnown).length > 1 || (fillsGap(header, next) && ask());
  return areTwo ? { above, header: joinHeadings(header, next), body: body.slice(1) } : table;
}

export function readLayout(sheet: readonly Row[], remarks: Remarks, headed?: boolean): Table {
  const rows = markGaps(sheet);
  // A plan or a row of blocks starts under any title, and never under a list's headings.
  const { header } = findTable(rows);
  const isHeadings = (row: Row): unknown =>
    row === header ? filled(row)[1] : filled(row)[2] && row.cells.some(isKnown);
  const depth = rows.slice(0, 10).findIndex(isHeadings) + 1;
  const blocks = stackBlocks(rows, depth || 10, remarks);
  const plan = blocks ? null : readPlan(rows, depth || 5, remarks);
  const table = plan ?? mergeHeaders(findTable(blocks ?? rows, headed), remarks);
  const bare = blocks || plan || table.header ? null : stackBareBlocks(table.body, remarks);
  return readSections({ ...table, body: bare ?? table.body }, remarks);
}
