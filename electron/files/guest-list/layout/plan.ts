// A seating plan with a row or a column for each table, as each table's name over its guests.
import { allDiffer, mostly } from '../../../contract/lists.ts';
import { namesSomebody } from '../../../core/guests/names.ts';
import type { Remarks } from '../../../features/guest-list/rows/remarks.ts';
import { isData } from '../cells.ts';
import { isKnown, means, nameHeading, teamRank } from '../headings.ts';
import { cellAt, filled, peopleIn, rank, tidyCell, type Row } from '../sheet.ts';
import type { Table } from '../table.ts';
import { cutAt, placesOf } from './blocks.ts';
import { arePeople, areTables, isOfSeries, saysTable, stemOf } from './labels.ts';

/** A line is a row or a column of the plan: what heads it, and then a row for each seat. */
type Line = readonly Row[];

interface Reading {
  readonly each: 'row' | 'column';
  readonly labels: string[];
  /** Certainty is 2 if the sheet's words say so, 1 if its shape does, and 0 if neither does. */
  readonly certainty: number;
}

const LABELLED = /^([^,;\n]{1,60}?)(?:[:：]| [-–—=] (?=.*[,;]))(.*)$/s;
const NUMBERED_SEATS = /^([\p{L} ]*)1,\1[2]/u;

/** This many rows and columns are enough to tell a plan by. */
const JUDGED = 32;
const DETAILS = ['coming', 'party', 'extra'] as const;

const textOf = (row?: Row): string => row?.cells[0] ?? '';
const seatsOf = (line: Line): string[] => line.slice(1).map(textOf);

const lineOf = ({ number, apart }: Row, seats: string[][]): Line =>
  seats.map((cells) => ({ number, apart, cells }));

/** "Table 1: Ada, Ben, Cy" may be in one cell or in several. */
function readAcross(row: Row): Line {
  const [first = '', ...rest] = (row.typed ?? []).slice(row.cells.findIndex(Boolean));
  const [, label = first, more] = LABELLED.exec(first) ?? [];
  const people = [...peopleIn(more, true), ...rest.flatMap((it) => peopleIn(it))];
  const seats = [tidyCell(label), ...people.filter((it) => !isData(it))].map((it) => [it]);
  return lineOf({ ...row, apart: false }, seats);
}

/** A table's part of one row holds its name, or a guest with their details, or several guests. */
function readDown(row: Row, at: number): Line {
  const cells = filled(row);
  // After a gap, even a bare number heads another band of tables.
  if (at === 0 || (row.apart && !cells[1])) return lineOf(row, [cells.slice(0, 1)]);
  const [first, people] = [
    cells.findIndex((it) => !isData(it)),
    (row.typed ?? []).flatMap((it) => peopleIn(it)),
  ];
  const names = people.filter((it) => !isData(it));
  const areSeveral = names[1] && (names.every(namesSomebody) || !cells[first + 1]);
  return lineOf(row, areSeveral ? names.map((it) => [it]) : first < 0 ? [] : [cells.slice(first)]);
}

function linesOf(each: Reading['each'], [top, ...under]: readonly Row[]): Line[] {
  if (!top) return [];
  const [corner, ...rest] = top.cells;
  const isHeaded = !corner || isKnown(corner) || NUMBERED_SEATS.test(rest.join());
  if (each === 'row') return (isHeaded ? under : [top, ...under]).map(readAcross);
  // A column of answers or counts goes with the table before it, and one of notes with none.
  const isDetail = (at: number): boolean => DETAILS.some((it) => means(cellAt(top, at), it));
  const starts = placesOf(top).filter((at) => !isDetail(at));
  const lines = cutAt([top, ...under], starts).map((block) => block.flatMap(readDown));
  return lines.filter(([label]) => !isKnown(textOf(label)) || nameHeading(textOf(label)));
}

/** The top row may speak against a row for each table (-1), or for it (1). */
function wordOnRows(rows: readonly Row[]): number {
  const [corner = '', ...headings] = filled(rows[0] as Row);
  const [stems, isTeam] = [new Set(headings.map(stemOf)), teamRank(corner) !== null];
  if (isTeam && stems.size === 1 && !stems.has('')) return 1;
  if (isTeam ? headings.some(isKnown) : isKnown(corner) || headings.some(nameHeading)) return -1;
  const isTitle = !isTeam && !readAcross(rows[0] as Row)[2] && !isOfSeries(corner);
  return isTitle ? -1 : Number(mostly(rows, (it) => LABELLED.test(textOf(it))));
}

/** The result is empty if the rows are no plan when read this way. */
function readingOf(each: Reading['each'], rows: readonly Row[]): Reading[] {
  const [lines, word] = [linesOf(each, rows), each === 'row' ? wordOnRows(rows) : 0];
  const heads = lines.map(([label]) => textOf(label));
  const isSeries = word > 0 || mostly(heads, (it) => isOfSeries(it) && stemOf(it));
  const tables = lines.filter((line) => arePeople(seatsOf(line), isSeries));
  const labels = tables.map(([label]) => textOf(label));
  // Two to a row may be a guest and her partner, or a first name and a last.
  const isFull = (some: string[]): boolean => some.length > (isSeries && arePeople(some) ? 1 : 2);
  const isBig = each === 'row' ? tables.map(seatsOf).some(isFull) : labels.length > 1;
  const areMost = tables.length >= (isSeries ? lines.length / 2 : lines.length - 1);
  const areLabels = allDiffer(labels) && !labels.some((it) => isKnown(it) || /^seat/i.test(it));
  const areGuestHeadings = mostly(labels, (it) => /\d$/.test(it) && nameHeading(stemOf(it)));
  if (word < 0 || !isBig || !areMost || !areLabels || areGuestHeadings) return [];
  const isUnclear = (it: string): boolean => namesSomebody(it) || (each === 'row' && isData(it));
  const isShaped = isSeries || (labels.length > 2 && !mostly(labels, isUnclear));
  return [{ each, labels, certainty: word > 0 || labels.some(saysTable) ? 2 : Number(isShaped) }];
}

function readingsOf(rows: readonly Row[]): Reading[] {
  const [top = [], [columns]] = [rows[0]?.cells, readingOf('column', rows)];
  // Two columns of people with nothing between may be guests and their partners.
  const isPair = top.length === 2 && top.every(namesSomebody) && !columns?.certainty;
  const hasCorner = !columns?.certainty || !columns.labels.includes(top[0] ?? '');
  return [...(columns && !isPair ? [columns] : []), ...(hasCorner ? readingOf('row', rows) : [])];
}

export function readPlan(rows: readonly Row[], depth: number, remarks: Remarks): Table | null {
  const [sample = []] = cutAt(rows.slice(0, JUDGED), [0, JUDGED]);
  const all = sample
    .slice(0, depth)
    .flatMap((_, start) => readingsOf(sample.slice(start)).map((it) => ({ ...it, start })));
  const [best] = rank(all, (it) => [it.certainty]);
  const rivals = all.filter(({ start }) => start === best?.start);
  // With seats numbered down one side and tables along the other, only the host knows which is which.
  const areEven = rivals.filter(({ labels }) => !mostly(labels, namesSomebody)).length > 1;
  const isSure = !!best && best.certainty > Number(areEven);
  const likely = isSure ? [best] : rivals;
  const found = likely.find((it) => areTables(it.each, it.labels, isSure, remarks));
  if (!found) return null;
  const top = rows.findIndex(({ number }) => number === sample[found.start]?.number);
  const body = linesOf(found.each, rows.slice(top)).flatMap(([label, ...seats]) => {
    const heads = seats.some((it) => !isOfSeries(textOf(it)));
    // A line with nobody in it is an empty table, the seats' numbers, or perhaps a note.
    const isNote = found.each === 'row' && !seats[0] && !isOfSeries(textOf(label));
    return label && (heads || isNote) ? [{ ...label, heads }, ...seats] : [];
  });
  return { above: rows.slice(0, top), header: null, body };
}
