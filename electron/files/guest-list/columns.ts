// A table's columns, and the shapes of what is in them. Shapes are the same in every language.
import { columnLetters } from '../../contract/guest-list/reading.ts';
import { share } from '../../contract/lists.ts';
import { isUnderstood } from './answers.ts';
import { isCapitalised, isFullName, isName, nameIn, numberIn, plain } from './cells.ts';
import {
  isEnglish,
  isKnown,
  mentionsOtherThings,
  nameHeading,
  type NameHeading,
} from './headings.ts';
import { cellAt, sharedCell } from './sheet.ts';
import { clutterUnder, type Table } from './table.ts';
import { TEAM_LIKE } from './vocabulary.ts';

export interface Column {
  readonly place: number;
  /** The heading is empty if the column has none. */
  readonly heading: string;
  /** The host sees the heading, or "Column B" where there is none. */
  readonly label: string;
  readonly names: NameHeading | null;
  /** The heading says nothing that is understood, so the cells must. */
  readonly foreign: boolean;
  /** This sample keeps its empty cells, so that two columns can be compared row by row. */
  readonly cells: readonly string[];
  readonly values: readonly string[];
  /** This share of the rows has something that could be a name. */
  readonly coverage: number;
  readonly holds: Readonly<Record<Content | Spread, boolean>>;
}

type Content = 'words' | 'names' | 'fullNames' | 'teams' | 'numbers' | 'counts';
type Spread = 'variety' | 'groups' | 'runs' | 'answers';

const ROWS_JUDGED = 200;

function shapesOf(cells: readonly string[], values: readonly string[]): Column['holds'] {
  const names = values.map(nameIn).filter(Boolean);
  const variety = new Set(names).size / names.length;
  const isAnswer = (cell: string): boolean => isUnderstood(cell) && !/^No \p{Lu}/u.test(cell);
  const words = share(values.map(nameIn), (name) => isName(name) && !isAnswer(name)) >= 0.5;
  const counts = values.flatMap((value) => numberIn(value) ?? []);
  const numbers = counts.length >= (values.length || 1) / 2;
  // The last figure may be the total of the others.
  const terms = counts.length > 2 ? counts.slice(0, -1) : counts;
  const areSmall = share(terms, (it) => it % 1 === 0 && it <= 12) > 0.9 && Math.min(...counts) < 4;
  // A blank is an answer too, where a mark such as "x" stands beside some of the guests.
  const kinds = new Set(cells.map((cell) => cell.toLowerCase())).size;
  const repeats = variety < 1 || values.every(isAnswer);
  return {
    words,
    names: words && share(names, isCapitalised) >= 0.5,
    fullNames: share(names, isFullName) > 0.5,
    variety: variety > 0.7,
    groups: variety <= 0.5 && kinds > 1,
    runs:
      variety <= 0.7 &&
      kinds > 1 &&
      cells.filter((it, at) => it !== cells[at - 1]).length === kinds,
    teams: share(values, (value) => TEAM_LIKE.test(plain(value))) >= 0.5,
    numbers,
    counts: numbers && areSmall && (kinds > 1 || Number(counts[0]) > 1),
    answers: kinds > 1 && kinds <= 8 && repeats && share(values, (it) => /\d\d|@/.test(it)) < 0.5,
  };
}

export function columnsOf({ header, body }: Table): Column[] {
  const clutter = clutterUnder(header);
  // The sample is spread over the whole list, which may be sorted with its blanks at the top.
  const step = Math.ceil(body.length / ROWS_JUDGED);
  const rows = body.filter((row, place) => place % step === 0 && !clutter(row));
  const widest = body.reduce((most, { cells }) => Math.max(most, cells.length), 0);
  // A heading is in the language of those around it, whatever the dictionary has or lacks.
  const areEnglish = share(header?.cells ?? [], isEnglish) > 0.8;
  const areForeign = share(header?.cells ?? [], (it) => isEnglish(it) || isKnown(it)) <= 0.5;
  return Array.from({ length: Math.max(widest, header?.cells.length ?? 0) }, (_, place) => {
    const [heading, cells] = [sharedCell(header, { place }), rows.map((row) => cellAt(row, place))];
    const [label, values] = [heading || `Column ${columnLetters(place)}`, cells.filter(Boolean)];
    const [names, coverage] = [nameHeading(heading), share(cells, (it) => nameIn(it) !== '')];
    const isBelieved = areEnglish || (!areForeign && isEnglish(heading)) || isKnown(heading);
    const foreign = !heading || !(isBelieved || mentionsOtherThings(heading));
    const holds = shapesOf(cells, values);
    return { place, heading, label, names, foreign, cells, values, coverage, holds };
  });
}

export const joinCells = (columns: readonly Column[]): string[] =>
  columns[0]?.cells.map((_, row) => columns.map(({ cells }) => cells[row]).join(' ')) ?? [];

/** One column contains another if most of its cells do. */
export function contains(full: Column, part: Column): boolean {
  const pairs = full.cells.map((cell, row) => [plain(cell), plain(part.cells[row] ?? '')]);
  const both = pairs.filter((pair) => pair.every(Boolean));
  return share(both, ([outer, inner]) => ` ${outer} `.includes(` ${inner} `)) > 0.5;
}
