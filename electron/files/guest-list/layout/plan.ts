// A seating plan with a row or a column for each table, as each table's name over its guests.
import { allDiffer, mostly } from '../../../contract/lists.ts';
import { namesSomebody } from '../../../evening/guests/names.ts';
import type { Remarks } from '../../../evening/guests/remarks.ts';
import { isData } from '../cells.ts';
import { isKnown, teamRank } from '../headings.ts';
import { filled, peopleIn, tidyCell, type Row } from '../sheet.ts';
import type { Table } from '../table.ts';
import { cutAt, placesOf } from './blocks.ts';
import { arePeople, areTables, isOfSeries, saysTable, stemOf } from './labels.ts';

/** A row or a column of the plan: what heads it, and then a row for each of its seats. */
type Line = readonly Row[];

interface Reading {
  readonly each: 'row' | 'column';
  readonly labels: string[];
  /** Its labels say "table", or the like, so that no other reading need be thought of. */
  readonly isPlain: boolean;
  readonly isSure: boolean;
}

const LABELLED = /^([^,;\n]{1,60}?)(?:[:：]| [-–—=] (?=.*[,;]))(.*)$/s;

const textOf = (row?: Row): string => row?.cells[0] ?? '';
const seatsOf = (line: Line): string[] => line.slice(1).map(textOf);

const lineOf = ({ number, apart }: Row, cells: string[]): Line =>
  cells.map((cell) => ({ number, apart, cells: [cell] }));

/** "Table 1: Ada, Ben, Cy", in one cell or in several. */
function across(row: Row): Line {
  const [first = '', ...rest] = (row.typed ?? []).slice(row.cells.findIndex(Boolean));
  const [, label = first, more] = LABELLED.exec(first) ?? [];
  const people = [...peopleIn(more, true), ...rest.flatMap((it) => peopleIn(it))];
  return lineOf({ ...row, apart: false }, [tidyCell(label), ...people.filter((it) => !isData(it))]);
}

/** A seat's number may stand beside its name. After a gap, a number heads another band of tables. */
const down = (block: readonly Row[]): Line =>
  block.flatMap((row, at) => {
    const [label] = at === 0 || (row.apart && !filled(row)[1]) ? filled(row) : [];
    const name = row.typed?.find((_, place) => row.cells[place] && !isData(row.cells[place]));
    return lineOf(row, label ? [label] : peopleIn(name));
  });

/** None, if these lines are no plan. */
function readingOf(each: Reading['each'], lines: readonly Line[], isStated: boolean): Reading[] {
  const isSeries =
    isStated || mostly(lines, ([it]) => isOfSeries(textOf(it)) && stemOf(textOf(it)));
  const tables = lines.filter((line) => arePeople(seatsOf(line), isSeries));
  const [labels, seats] = [tables.map(([label]) => textOf(label)), tables.map(seatsOf)];
  // Two to a row may be a guest and her partner, or a first name and a last.
  const isFull = (some: string[]): boolean => some.length > (isSeries && arePeople(some) ? 1 : 2);
  const isBig = each === 'row' ? seats.some(isFull) : labels.length > 1;
  const areMost = tables.length >= (isSeries ? lines.length / 2 : lines.length - 1);
  const isHeading = (label: string): boolean => isKnown(label) || /^seat/i.test(label);
  if (!isBig || !areMost || !allDiffer(labels) || labels.some(isHeading)) return [];
  const isSure = isSeries || (labels.length > 2 && !mostly(labels, namesSomebody));
  const mayNumberRows = each === 'row' && !isSeries && labels.some(isData);
  return [
    { each, labels, isPlain: isStated || labels.some(saysTable), isSure: isSure && !mayNumberRows },
  ];
}

/** With seats numbered down one side and tables along the other, only the host knows which is which. */
function chosen(readings: readonly Reading[], remarks: Remarks): Reading | undefined {
  const rivals = readings.filter(({ labels }) => !mostly(labels, namesSomebody));
  const sure = readings.find((it) => it.isPlain) ?? rivals.find((it) => it.isSure && !rivals[1]);
  return (sure ? [sure] : readings).find((it) => areTables(it.each, it.labels, !!sure, remarks));
}

export function planIn(rows: readonly Row[], remarks: Remarks): Table | null {
  const widths = rows.slice(0, 10).map((row) => Math.max(filled(row).length, across(row).length));
  // A title is narrower than the plan, and so may a small table be.
  const start = widths.findIndex((width, at) => {
    const [cells, isWide] = [rows[at]?.cells ?? [], 2 * width > Math.max(...widths)];
    const isLabelled = cells.some(isKnown) || isOfSeries(cells[0] ?? '');
    return width > 1 && (isWide || isLabelled || (width > 2 && !rows[at + 1]?.apart));
  });
  const [top, ...rest] = start < 0 ? [] : rows.slice(start);
  const [corner = '', ...headings] = top ? filled(top) : [];
  const [stems, isHeaded] = [new Set(headings.map(stemOf)), teamRank(corner) !== null];
  if (!top || (headings.some(isKnown) && stems.size > 1)) return null;

  const linesOf = {
    row: (under: Row[]) => (isHeaded || !top.cells[0] ? under : [top, ...under]).map(across),
    column: (under: Row[]) => cutAt([top, ...under], placesOf(top)).map(down),
  };
  const isStated = LABELLED.test(corner) || (isHeaded && stems.size === 1 && !stems.has(''));
  const [byRows, byColumns] = [linesOf.row(rest.slice(0, 30)), linesOf.column(rest.slice(0, 30))];
  // Two columns of people with nothing between may be guests and their partners.
  const isPair =
    top.cells.length === 2 && top.cells.every((it) => namesSomebody(it) && !isOfSeries(it));
  const columns = isPair ? [] : readingOf('column', byColumns, false);
  const isCornerATable = columns[0]?.isSure && columns[0].labels.includes(corner);
  const areSeats = isCornerATable || (isKnown(corner) && !isHeaded);
  const found = chosen(
    [...columns, ...(areSeats ? [] : readingOf('row', byRows, isStated))],
    remarks,
  );
  if (!found) return null;
  const body = linesOf[found.each](rest).flatMap(([label, ...seats]) => {
    const heads = seats.some((it) => !isOfSeries(textOf(it)));
    // A line with nobody in it is an empty table, the seats' numbers, or perhaps a note.
    const isNote = found.each === 'row' && !seats[0] && !isOfSeries(textOf(label));
    return label && (heads || isNote) ? [{ ...label, heads }, ...seats] : [];
  });
  return { above: rows.slice(0, start), header: null, body };
}
