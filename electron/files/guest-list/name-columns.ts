// Which columns hold the guests' names: by their headings, or failing that by what is in them.
import { contains, joinCells, type Column } from './columns.ts';
import { isKnown, mentionsOtherThings, type NameHeading } from './headings.ts';
import { rank } from './sheet.ts';

/** The columns hold a whole name, or a first and a last. */
export type NameColumns = readonly Column[];

/** "Name" is a last name beside "Vorname", and a first name beside "Surname". */
function readingsOf(own: readonly Column[]): NameColumns[] {
  const part = (which: string): Column[] => own.filter(({ names }) => names?.part === which);
  const [[first], [last], [full]] = [part('first'), part('last'), part('name')];
  const alone = part('name').map((column) => [column]);
  if (first && last)
    return [...alone, ...part('first').map((it, at) => [it, part('last')[at] ?? last])];
  const half = first ?? last;
  if (!half || !full) return own.map((column) => [column]);
  const isWhole = /full/i.test(full.heading) || /preferred/i.test(half.heading);
  return isWhole || contains(full, half) ? alone : [first ? [first, full] : [full, half]];
}

const marksOf = (columns: NameColumns): unknown[] => [
  // Coverage is counted in quarters, so that one blank does not decide the choice.
  Math.round(4 * Math.max(...columns.map(({ coverage }) => coverage))),
  columns.length > 1 || columns.some(({ holds }) => holds.fullNames),
  !columns.some(({ heading }) => /preferred|display|badge/i.test(heading)),
  // A buyer is named again on each of her guests' rows.
  Math.round((8 * new Set(joinCells(columns)).size) / (columns[0]?.cells.length ?? 1)),
  columns.some(({ heading }) => /full|your/i.test(heading)),
  columns.some(({ names }) => names?.explicit),
  columns.length,
];

function byHeading(all: readonly Column[]): NameColumns[] {
  // "007" may be a name under "Name", but "Guests" or "Nombre" over figures is a count.
  const fitting = all.filter(({ names, heading, holds, coverage }) =>
    names?.explicit && !/^nombre/i.test(heading) ? coverage > 0 : holds.words,
  );
  const of = (...owners: (NameHeading['owner'] | undefined)[]): NameColumns[] =>
    rank(readingsOf(fitting.filter(({ names }) => owners.includes(names?.owner))), marksOf);
  const sure = [...of('attendee'), ...of('guest', 'anyone'), ...of('buyer')];
  return sure.length > 0 ? sure : of('unsure').slice(0, 1);
}

export const holdsPeople = ({ holds }: Column): boolean =>
  holds.fullNames && holds.variety && !holds.teams;

function byContent(all: readonly Column[]): NameColumns {
  const unknown = all.filter(({ heading }) => !isKnown(heading) && !mentionsOtherThings(heading));
  const wordy = unknown.filter(({ holds }) => holds.words);
  // Under a heading that says nothing of names, only what is plainly a list of people will do.
  if (all.some(({ heading }) => heading)) return wordy.filter(holdsPeople).slice(0, 1);
  const [left, right] = wordy.filter(({ holds }) => !holds.teams);
  const areHalves = left && right && !left.holds.fullNames && !right.holds.fullNames;
  if (areHalves && right.place === left.place + 1 && right.coverage > 0.5) return [left, right];
  const marks = ({ holds, coverage }: Column): boolean[] => [
    coverage > 0.5,
    !holds.teams,
    holds.fullNames,
    holds.variety,
  ];
  return rank(wordy, marks).slice(0, 1);
}

/** The best come first. The rest, such as the buyer, stand in where a row has no name. */
export function nameColumns(all: readonly Column[]): NameColumns[] {
  const headed = byHeading(all);
  return headed.length > 0 ? headed : [byContent(all)];
}
