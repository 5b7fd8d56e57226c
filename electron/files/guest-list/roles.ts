// What each column is for, where that is plain. `doubts.ts` asks about the rest.
import type { ColumnRole, ListChoices } from '../../contract/guest-list/reading.ts';
import { shortened } from '../../contract/shortened.ts';
import type { Remarks } from '../../features/guest-list/rows/remarks.ts';
import { isUnderstood, reasonUnder, statedReason } from './answers.ts';
import { columnsOf, contains, type Column } from './columns.ts';
import { isEnglish, isUnknown, means, mentionsGroups, teamRank, type Meaning } from './headings.ts';
import { holdsPeople, nameColumns, type NameColumns } from './name-columns.ts';
import { rank } from './sheet.ts';
import type { Table } from './table.ts';

export interface Listing extends Table {
  readonly said: ListChoices;
  /** The list is from a ticket site, whose many columns are no reason to ask. */
  readonly isExport: boolean;
  readonly columns: readonly (Column & { readonly role: ColumnRole })[];
  /** These columns are tried in turn when a row has no name. */
  readonly standIns: readonly NameColumns[];
}

type Found = Partial<Record<ColumnRole, readonly Column[]>>;

export const NAME_ROLES: readonly ColumnRole[] = ['first', 'name', 'last'];

export const select = ({ columns }: Listing, ...roles: readonly ColumnRole[]): Column[] =>
  roles.flatMap((role) => columns.filter((column) => column.role === role));

const pickBest = (some: Column[], marks: (it: Column) => unknown[]): Column[] =>
  rank(some, marks).slice(0, 1);

function readHeadings(rest: readonly Column[], [name]: NameColumns): Found {
  const find = (what: Meaning): Column[] => rest.filter(({ heading }) => means(heading, what));
  const teams = rest.filter(({ heading }) => teamRank(heading) !== null);
  const counts = find('party').filter((it) => it.holds.numbers);
  // "Attending" may be over how many are.
  const coming = find('coming').filter((it) => !it.values.some((cell) => Number(cell) > 1));
  // A firm's "Partner" is one of a few.
  const isPartner = (it: Column): boolean => it.holds.variety && !(name && contains(it, name));
  // The plainer of two questions about coming is used: "RSVP" before "RSVP: brunch".
  const plainness = ({ heading, values }: Column): unknown[] => [
    values.some(isUnderstood),
    values.some(reasonUnder(heading)),
    -heading.length,
  ];
  return {
    team: pickBest(teams, (it) => [it.coverage > 0, -(teamRank(it.heading) ?? 0), it.holds.words]),
    extra: find('extra').filter((it) => !it.holds.words || isPartner(it)),
    party: find('chips')[0] ? [] : pickBest(counts, ({ heading }) => [/q/i.test(heading)]),
    answer: [...pickBest(coming, plainness), ...find('status'), ...find('cancelled')],
    name: find('infix'),
  };
}

/** A few words in another language may as well be answers. */
const isTeams = ({ holds, values }: Column): boolean =>
  holds.words && (!holds.answers || holds.teams || values.some(isEnglish));

/** With no headings, a figure could be a table or a count, and a "No" could answer anything. */
const readCells = (rest: readonly Column[]): Found => ({
  team: rest.filter((it) => isTeams(it) && !holdsPeople(it)).slice(0, 1),
  answer: rest.filter(({ values, holds }) => !holds.words && values.some(statedReason)),
});

/** Guests who stand together under a name of several words, or a firm's, are likely a table. */
function readRuns(rest: readonly Column[], remarks: Remarks): Column[] {
  const isNamed = ({ heading, holds }: Column): boolean =>
    mentionsGroups(heading) || (holds.fullNames && holds.names && isUnknown(heading));
  const found = rest.find(
    (it) => it.holds.runs && it.coverage > 0.8 && it.holds.words && isNamed(it),
  );
  const words = `The guests stand in groups under “${shortened(found?.label ?? '')}”.`;
  return found && remarks.offer('runs', words, 'Each is a team', true) ? [found] : [];
}

export function listingOf(table: Table, said: ListChoices, remarks: Remarks): Listing {
  const [areTotals, chosen] = [table.header?.cells.includes('Final chips'), said.roles ?? {}];
  // The app's own totals say who came last time, which is not who is coming.
  const all = columnsOf(table).filter(({ heading }) => !areTotals || heading !== 'Attendance');
  const hasChosen = (role: ColumnRole): boolean => Object.values(chosen).includes(role);
  const [names = [], ...standIns] = hasChosen('name') ? [] : nameColumns(all);
  const rest = all.filter((column) => !names.includes(column));
  const found = all.some(({ heading }) => heading) ? readHeadings(rest, names) : readCells(rest);
  const isExport = all.some(({ heading }) => means(heading, 'order') || /ticket\b/i.test(heading));
  const open = rest.filter(({ place }) => !chosen[place]);
  if (table.body.at(-1)?.team) found.team = found.team?.filter(({ heading }) => heading);
  else if (!found.team?.[0] && !hasChosen('team') && !isExport)
    found.team = readRuns(open, remarks);
  const roles = new Map<Column | undefined, ColumnRole>();
  for (const [role, some] of Object.entries(found).reverse() as [ColumnRole, Column[]][])
    if (role !== 'team' || !hasChosen(role)) for (const column of some) roles.set(column, role);
  roles.set(names[0], names[1] ? 'first' : 'name').set(names[1], 'last');
  return {
    ...table,
    said,
    isExport,
    columns: all.map((it) => ({ ...it, role: chosen[it.place] ?? roles.get(it) ?? 'unused' })),
    standIns: standIns.filter((some) => [...names, ...some].every(({ place }) => !chosen[place])),
  };
}
