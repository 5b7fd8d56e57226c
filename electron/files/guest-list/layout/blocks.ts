// Blocks side by side, stacked one under another.
import { namesSomebody } from '../../../core/guests/names.ts';
import type { Remarks } from '../../../features/guest-list/rows/remarks.ts';
import { isPerson, plain } from '../cells.ts';
import { isKnown, nameHeading } from '../headings.ts';
import { cellAt, filled, rank, type Row } from '../sheet.ts';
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

/** A block starts wherever a row says its headings again: "Name, Table, Name, Table". */
function repeatsIn(row: Row): number[] {
  const gists = filled(row).map(gist);
  const block = gists.slice(0, Math.max(0, gists.indexOf(gists[0] ?? '', 1)));
  const isRepeated = block[0] && block.every((it, nth) => it && it === gists[nth + block.length]);
  const areHeadings = block[1] ? !filled(row).some(isOfSeries) : gists.every(nameHeading);
  return isRepeated && areHeadings ? placesOf(row).filter((_, nth) => gists[nth] === block[0]) : [];
}

/** A row just above the headings may name each block's table. */
export function stackBlocks(rows: readonly Row[], depth: number, remarks: Remarks): Row[] | null {
  const at = rows.slice(0, depth).findIndex((row) => repeatsIn(row)[1]);
  const [top, over] = [rows[at], rows[at - 1]];
  if (!top || (top.cells.some(isPerson) && !top.cells.some(isKnown))) return null;
  // Under a row as wide, a repeat is chance: a buyer's name, and the same again as the attendee's.
  if (rows.slice(0, at).some((it) => filled(it).length >= filled(top).length)) return null;
  const starts = repeatsIn(top);
  const areHalves =
    starts.length === filled(top).length && !peoplePlaces(rows.slice(at + 1, at + 30))[1];
  if (areHalves || !areWanted(remarks)) return null;
  const labels = over && starts.every((it) => cellAt(over, it)) ? [{ ...over, heads: true }] : [];
  // The last block may have a column more than the others.
  const [header = top] = rank(cutAt([top], starts).flat(), (it) => [filled(it).length]);
  const blocks = cutAt([...labels, ...rows.slice(at + 1)], starts);
  return [...rows.slice(0, at - labels.length), header, ...blocks.flat()];
}

/** With no headings, blocks are columns of people: three or more, or with an empty one between. */
export function stackBareBlocks(rows: readonly Row[], remarks: Remarks): Row[] | null {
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
