// The guests of an evening that has no records, as the records that would have made their rows.
import { digestOf, type Fact } from '../../core/records/record.ts';
import type { FiledGuest } from '../evening-file.ts';
import type { OlderCommand } from './commands.ts';

type Commands = ReadonlyMap<string, OlderCommand>;
const OLDER_DETAILS = ['name', 'team', 'projectorName'] as const;

type Field = (typeof OLDER_DETAILS)[number] | 'presence';

/** A fact, with its command, and its id where that command did not cause it. */
export type OlderFact = readonly [command: string, fact: Fact, id?: string];

interface Edit {
  readonly command: string;
  readonly guest: string;
  readonly field: Field;
  readonly value: string | null;
}

function editsBy({ id: command, parsed }: OlderCommand, commands: Commands): Edit[] {
  const edit = (guest: string, field: Field, value: string | null): Edit[] => [
    { command, guest, field, value },
  ];
  switch (parsed?.type) {
    case 'rename-guest':
      return edit(parsed.guest, 'name', parsed.name);
    case 'edit-guest': {
      const details = { ...parsed, projectorName: parsed.wallName };
      return OLDER_DETAILS.flatMap((field) => edit(parsed.guest, field, details[field]));
    }
    case 'mark-guest':
      return edit(parsed.guest, 'presence', parsed.presence);
    case 'cash-out':
      return edit(parsed.guest, 'presence', 'cashed-out');
    case 'reverse': {
      const entry = commands.get(parsed.press)?.parsed;
      return entry?.type === 'cash-out' ? edit(entry.guest, 'presence', 'here') : [];
    }
    default:
      return [];
  }
}

/** Each listed name's team; `undefined` where namesakes had different ones. */
function teamsListedBy({ parsed }: OlderCommand): Map<string, string | null | undefined> {
  const listed = parsed?.type === 'import-guests' ? parsed.guests : [];
  const rows = Map.groupBy(listed, ({ name }) => name);
  return new Map(
    [...rows].map(([name, [first, ...rest]]) => [
      name,
      rest.every(({ team }) => team === first?.team) ? first?.team : undefined,
    ]),
  );
}

/** The edits that changed something, up to the value that the row has: a merge used to drop another table's. */
function editsThatHeld(edits: readonly Edit[], first: unknown, row: unknown): Edit[] {
  const changes = edits.filter(
    ({ value }, at) => value !== (edits[at - 1] ?? { value: first }).value,
  );
  return changes.slice(0, changes.findLastIndex(({ value }) => value === row) + 1);
}

interface Arrival {
  readonly command: string;
  readonly chips: number;
  readonly team: string | null | undefined;
}

function factsOf(
  row: FiledGuest,
  arrival: Arrival,
  edits: readonly Edit[],
  end: string,
): OlderFact[] {
  const { id: guest, number, listedAs: name } = row;
  const first = { name, team: arrival.team, projectorName: null, presence: 'here' };
  const byField = Map.groupBy(edits, ({ field }) => field);
  const editsOf = (field: Field): Edit[] =>
    editsThatHeld(byField.get(field) ?? [], first[field], row[field]);
  const asFact = (kind: Field, value: string | null): Fact => ({ kind, guest, value }) as Fact;
  const uncausedFact = (command: string, field: Field, value: string | null): OlderFact => [
    command,
    asFact(field, value),
    `${guest}/${field}/${digestOf(guest, value)}`,
  ];

  const team = editsOf('team').length > 0 ? (arrival.team ?? null) : row.team;
  // A bet used to mark a guest as here without saying so. A duplicate has the kept guest's presence.
  const came = !row.mergedInto && (row.presence !== 'expected' || editsOf('presence').length > 0);
  const fields: readonly Field[] = row.mergedInto ? OLDER_DETAILS : [...OLDER_DETAILS, 'presence'];
  return [
    [arrival.command, { kind: 'guest', guest, number, name, team, chips: arrival.chips }],
    ...(came ? [uncausedFact(arrival.command, 'presence', 'here')] : []),
    ...fields.flatMap((field): OlderFact[] => {
      const changes = editsOf(field);
      if (changes.length > 0)
        return changes.map(({ command, value }) => [command, asFact(field, value)]);
      const unexplained = field !== 'team' && ![first[field], 'expected'].includes(row[field]);
      return unexplained ? [uncausedFact(end, field, row[field])] : [];
    }),
  ];
}

export function guestFacts(guests: readonly FiledGuest[], commands: Commands): OlderFact[] {
  const all = [...commands.values()];
  const edits = Map.groupBy(
    all.flatMap((command) => editsBy(command, commands)),
    ({ guest }) => guest,
  );
  const starts = new Map(
    all.flatMap((command) => {
      const teams = teamsListedBy(command);
      return command.entries
        .filter(({ kind, final }) => kind === 'starting-chips' && !final)
        .map(
          ({ guest, amount }) => [guest, { command: command.id, chips: amount, teams }] as const,
        );
    }),
  );
  return guests.flatMap((row) => {
    const { command = all[0]?.id ?? '', chips = 0, teams } = starts.get(row.id) ?? {};
    const team = teams?.has(row.listedAs) ? teams.get(row.listedAs) : null;
    return factsOf(row, { command, chips, team }, edits.get(row.id) ?? [], all.at(-1)?.id ?? '');
  });
}
