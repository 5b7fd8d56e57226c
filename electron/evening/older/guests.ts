// The guests of an evening that has no records, as the records that would have made their rows.
import type { Presence } from '../../contract/guests/standings.ts';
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

function editsBy({ id: command, made }: OlderCommand, commands: Commands): Edit[] {
  const marking = (guest: string, value: Presence): Edit[] => [
    { command, guest, field: 'presence', value },
  ];
  switch (made?.type) {
    case 'rename-guest':
      return [{ command, guest: made.guest, field: 'name', value: made.name }];
    case 'edit-guest': {
      const details = { ...made, projectorName: made.wallName };
      return OLDER_DETAILS.map((field) => ({
        command,
        guest: made.guest,
        field,
        value: details[field],
      }));
    }
    case 'mark-guest':
      return marking(made.guest, made.presence);
    case 'cash-out':
      return marking(made.guest, 'cashed-out');
    case 'reverse': {
      const entry = commands.get(made.press)?.made;
      return entry?.type === 'cash-out' ? marking(entry.guest, 'here') : [];
    }
    default:
      return [];
  }
}

/** Each listed name's team; `undefined` where namesakes had different ones. */
function teamsListedBy({ made }: OlderCommand): Map<string, string | null | undefined> {
  const rows = Map.groupBy(made?.type === 'import-guests' ? made.guests : [], ({ name }) => name);
  return new Map(
    [...rows].map(([name, [first, ...rest]]) => [
      name,
      rest.every(({ team }) => team === first?.team) ? first?.team : undefined,
    ]),
  );
}

/** Those that changed something, and that the row took: a merge used to drop another table's. */
function taken(edits: readonly Edit[], first: unknown, row: unknown): Edit[] {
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
  const of = (field: Field): Edit[] =>
    taken(
      edits.filter((edit) => edit.field === field),
      first[field],
      row[field],
    );
  const asFact = (kind: Field, value: string | null): Fact => ({ kind, guest, value }) as Fact;
  const uncaused = (command: string, field: Field, value: string | null): OlderFact => [
    command,
    asFact(field, value),
    `${guest}/${field}/${digestOf(guest, value)}`,
  ];

  const team = of('team').length > 0 ? (arrival.team ?? null) : row.team;
  // A bet marked a guest as here without saying so. A duplicate is where the kept guest is.
  const came = !row.mergedInto && (row.presence !== 'expected' || of('presence').length > 0);
  const fields: readonly Field[] = row.mergedInto ? OLDER_DETAILS : [...OLDER_DETAILS, 'presence'];
  return [
    [arrival.command, { kind: 'guest', guest, number, name, team, chips: arrival.chips }],
    ...(came ? [uncaused(arrival.command, 'presence', 'here')] : []),
    ...fields.flatMap((field): OlderFact[] => {
      const changes = of(field);
      if (changes.length > 0)
        return changes.map(({ command, value }) => [command, asFact(field, value)]);
      const unexplained = field !== 'team' && ![first[field], 'expected'].includes(row[field]);
      return unexplained ? [uncaused(end, field, row[field])] : [];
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
