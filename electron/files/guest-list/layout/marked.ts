// The cells that the host has marked, as a table with a row for each name.
import {
  COLUMN_ROLES,
  markedRole,
  ROLE_WORDS,
  type CellMark,
  type ColumnRole,
  type ListReading,
} from '../../../contract/guest-list/reading.ts';
import { cellAt, sharedCell, type Row } from '../sheet.ts';
import type { Table } from '../table.ts';
import { labelIn } from './labels.ts';

export const cornerOf = (rows: readonly Row[]): ListReading['sheetRows'] =>
  rows.slice(0, 300).map(({ number, cells }) => ({ number, cells: cells.slice(0, 60) }));

export const rolesMarked = (marks: readonly CellMark[]): ColumnRole[] =>
  COLUMN_ROLES.filter((role) => role !== 'unused' && marks.some((it) => it.role === role));

/** Whichever side of the first name the first of them stands, it stands on for every name. */
function findNear(places: readonly number[], names: readonly number[], name: number): number {
  const isLeft = (places[0] ?? 0) <= (names[0] ?? 0);
  const found = isLeft ? places.findLast((it) => it <= name) : places.find((it) => it > name);
  return found ?? places.at(isLeft ? 0 : -1) ?? -1;
}

/** A name takes the rest from its own row. If that has no team marked, it takes the last above. */
export function readMarks(rows: readonly Row[], marks: readonly CellMark[]): Table {
  const width = rows.reduce((most, { cells }) => Math.max(most, cells.length), 0);
  const roles = rolesMarked(marks);
  let teams = { row: rows[0], places: [] as number[] };
  const body = rows.flatMap((row) => {
    const marked = Array.from({ length: width }, (_, at) => markedRole(marks, row.number, at));
    const of = (role: ColumnRole): number[] => marked.flatMap((it, at) => (it === role ? at : []));
    const [names, all] = [of('name'), roles.map(of)];
    const written = names.filter((it) => cellAt(row, it));
    const places = of('team').filter((it) => written.length > 0 || cellAt(row, it));
    if (places.length > 0) teams = { row, places };
    return written.map((name) => {
      const from = all.map((some) => findNear(some, names, name));
      const team = labelIn(sharedCell(teams.row, { place: findNear(teams.places, names, name) }));
      const cells = from.map((at, nth) => (roles[nth] === 'team' ? team : cellAt(row, at)));
      return { number: row.number, cells, typed: from.map((at) => row.typed?.[at] ?? '') };
    });
  });
  return { above: [], header: { number: 0, cells: roles.map((it) => ROLE_WORDS[it]) }, body };
}
