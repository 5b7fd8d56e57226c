// Blocks side by side, stacked one under another.
import { namesSomebody } from '../../../evening/guests/names.ts';
import type { Remarks } from '../../../evening/guests/remarks.ts';
import { plain } from '../cells.ts';
import { isKnown, nameHeading } from '../headings.ts';
import { cellAt, filled, ranked, type Row } from '../sheet.ts';
import { arePeople, isOfSeries } from './labels.ts';

const gist = (cell: string): string => plain(cell.replace(/\d+/g, ''));

export const placesOf = (row: Row): number[] => row.cells.flatMap((it, at) => (it ? at : []));

export const cutAt = (rows: readonly Row[], starts: readonly number[]): Row[][] =>
  starts.map((start, at) =>
    rows.flatMap((row) => {
      const [cells = [], typed, merged] = [row.cells, row.typed, row.merged].map((all) =>
        all?.slice(start, starts[at + 1]),
      );
      return cells.some(Boolean) ? { ...row, cells, typed, merged } : [];
    }),
  );

const areWanted = (remarks: Remarks): boolean =>
  remarks.offer('blocks', 'This looks like blocks side by side.', 'Read them all', true);

const peoplePlaces = (rows: readonly Row[]): number[] =>
  [...(rows[0]?.cells.keys() ?? [])].filter((at) => arePeople(rows.map((it) => cellAt(it, at))));

/** "Name, Table, Name, Table". A row just above that may name each block's table. */
export function headedBlocks(rows: readonly Row[], remarks: Remarks): Row[] | null {
  for (const [at, top] of rows.slice(0, 10).entries()) {
    const gists = filled(top).map(gist);
    const width = gists.indexOf(gists[0] ?? '', 1);
    if (width < 0 || !gists.slice(0, width).every((it, nth) => it && it === gists[nth + width]))
      continue;
    const areNames = nameHeading(gists[0] ?? '') && peoplePlaces(rows.slice(at + 1, at + 30))[1];
    const areSpanned = rows[at - 1]?.cells.slice(1).some(isKnown);
    if (areSpanned || (width === 1 ? !areNames : filled(top).some(isOfSeries))) continue;
    const starts = placesOf(top).filter((_, nth) => gists[nth] === gists[0]);
    const labels = starts.every((it) => cellAt(rows[at - 1], it)) ? rows[at - 1] : null;
    const rest = rows.flatMap((it) => (it === top ? [] : { ...it, heads: it === labels }));
    // The last block may have a column more than the others.
    const [header = top] = ranked(cutAt([top], starts).flat(), (it) => [filled(it).length]);
    const blocks = cutAt(rest.slice(labels ? at - 1 : at), starts);
    return areWanted(remarks)
      ? [...rest.slice(0, labels ? at - 1 : at), header, ...blocks.flat()]
      : null;
  }
  return null;
}

/** With no headings, blocks are columns of people: three or more, or with an empty one between. */
export function bareBlocks(rows: readonly Row[], remarks: Remarks): Row[] | null {
  const [places, top] = [peoplePlaces(rows.slice(0, 30)), rows[0]?.cells ?? []];
  const [first = 0, second = 0, third] = places;
  const isGutter = (_: string, at: number): boolean =>
    at > first && at < second && rows.every((it) => !cellAt(it, at));
  if (!namesSomebody(top[first] ?? '') || !(third ?? top.some(isGutter)) || !areWanted(remarks))
    return null;
  const indent = first - top.findIndex(Boolean);
  const starts = places.map((it) => it - indent);
  return cutAt(rows, starts).flat();
}
