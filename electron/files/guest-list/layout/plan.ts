// A seating plan with a row or a column for each table, as each table's name over its guests.
import { allDiffer, mostly } from '../../../contract/lists.ts';
import { namesSomebody } from '../../../evening/guests/names.ts';
import type { Remarks } from '../../../evening/guests/remarks.ts';
import { isData } from '../cells.ts';
import { isKnown, nameHeading, teamRank } from '../headings.ts';
import { filled, peopleIn, ranked, tidyCell, type Row } from '../sheet.ts';
import type { Table } from '../table.ts';
import { cutAt, placesOf } from './blocks.ts';
import { arePeople, areTables, isOfSeries, saysTable, stemOf } from './labels.ts';

/** A row or a column of the plan: what heads it, and then a row for each of its seats. */
type Line = readonly Row[];

interface Reading {
  readonly each: 'row' | 'column';
  readonly labels: string[];
  /** 2 if it says so in words, 1 if its shape does, and 0 if it is only possible. */
  readonly certainty: number;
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

/** Less the seats' numbers or headings, and any column of notes. */
function linesOf(each: Reading['each'], [top, ...under]: readonly Row[]): Line[] {
  if (!top) return [];
  const isHeaded = !top.cells[0] || isKnown(textOf(top));
  const isNotes = ([label]: Line): boolean => isKnown(textOf(label)) && !nameHeading(textOf(label));
  if (each === 'row') return (isHeaded ? under : [top, ...under]).map(across);
  return cutAt([top, ...under], placesOf(top))
    .map(down)
    .filter((line) => !isNotes(line));
}

/** None, if it is no plan when read this way. */
function readingOf(each: Reading['each'], rows: readonly Row[]): Reading[] {
  const [lines, [corner = '', ...headings]] = [linesOf(each, rows), filled(rows[0] as Row)];
  const stems = new Set(headings.map(stemOf));
  const isHeaded = teamRank(corner) !== null && stems.size === 1 && !stems.has('');
  const isStated = each === 'row' && (isHeaded || mostly(rows, (it) => LABELLED.test(textOf(it))));
  const isSeries =
    isStated || mostly(lines, ([it]) => isOfSeries(textOf(it)) && stemOf(textOf(it)));
  const tables = lines.filter((line) => arePeople(seatsOf(line), isSeries));
  const labels = tables.map(([label]) => textOf(label));
  // Two to a row may be a guest and her partner, or a first name and a last.
  const isFull = (some: string[]): boolean => some.length > (isSeries && arePeople(some) ? 1 : 2);
  const isTitled = !lines[0]?.[2] && !isOfSeries(textOf(lines[0]?.[0]));
  const isHeadings = isKnown(corner) || headings.some(nameHeading);
  const isList = isHeadings
    ? !isHeaded && (teamRank(corner) === null || headings.some(isKnown))
    : isTitled;
  const isBig = each === 'row' ? !isList && tables.map(seatsOf).some(isFull) : labels.length > 1;
  const areMost = tables.length >= (isSeries ? lines.length / 2 : lines.length - 1);
  if (
    !isBig ||
    !areMost ||
    !allDiffer(labels) ||
    labels.some((it) => isKnown(it) || /^seat/i.test(it))
  )
    return [];
  const areNamed =
    labels.length > 2 &&
    !mostly(labels, (it) => namesSomebody(it) || (each === 'row' && isData(it)));
  return [
    {
      each,
      labels,
      certainty: isStated || labels.some(saysTable) ? 2 : Number(isSeries || areNamed),
    },
  ];
}

function readingsOf(rows: readonly Row[]): Reading[] {
  const [top = [], [columns]] = [rows[0]?.cells, readingOf('column', rows)];
  // Two columns of people with nothing between may be guests and their partners.
  const isPair = top.length === 2 && top.every(namesSomebody) && !columns?.certainty;
  const hasCorner = !columns?.certainty || !columns.labels.includes(top[0] ?? '');
  const both = [
    ...(columns && !isPair ? [columns] : []),
    ...(hasCorner ? readingOf('row', rows) : []),
  ];
  // With seats numbered down one side and tables along the other, only the host knows which is which.
  const areRivals = both.filter(({ labels }) => !mostly(labels, namesSomebody)).length > 1;
  return both.map((it) => (areRivals && it.certainty === 1 ? { ...it, certainty: 0 } : it));
}

export function planIn(rows: readonly Row[], remarks: Remarks): Table | null {
  // A plan starts under any title, and never under a list's headings.
  const headed = rows.slice(0, 10).findIndex((row) => filled(row)[1] && row.cells.some(isKnown));
  const starts = [...rows.slice(0, headed < 0 ? 5 : headed + 1).keys()];
  const all = starts.flatMap((start) =>
    readingsOf(rows.slice(start, start + 30)).map((it) => ({ ...it, start })),
  );
  const [best] = ranked(all, (it) => [it.certainty]);
  const likely = best?.certainty ? [best] : all.filter(({ start }) => start === best?.start);
  const found = likely.find((it) => areTables(it.each, it.labels, it.certainty > 0, remarks));
  if (!found) return null;
  const body = linesOf(found.each, rows.slice(found.start)).flatMap(([label, ...seats]) => {
    const heads = seats.some((it) => !isOfSeries(textOf(it)));
    // A line with nobody in it is an empty table, the seats' numbers, or perhaps a note.
    const isNote = found.each === 'row' && !seats[0] && !isOfSeries(textOf(label));
    return label && (heads || isNote) ? [{ ...label, heads }, ...seats] : [];
  });
  return { above: rows.slice(0, found.start), header: null, body };
}
