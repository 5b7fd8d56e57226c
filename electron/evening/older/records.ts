// Before there were records, an evening was its commands and its rows. These are the records that
// they stand for. Each takes its id from its command, so that every laptop arrives at the same ones.
import { idOfFact } from '../../core/declared-records.ts';
import type { EveningRecord, Fact, Origin } from '../../core/records/record.ts';
import type { EveningFile } from '../evening-file.ts';
import { FEATURES } from '../features.ts';
import { readOlderCommand, type OlderCommand } from './commands.ts';
import { guestFacts, type OlderFact } from './guests.ts';

function cashierFacts(
  { parsed }: OlderCommand,
  commands: ReadonlyMap<string, OlderCommand>,
): Fact[] {
  if (parsed?.type === 'merge-guests')
    return [{ kind: 'duplicate', guest: parsed.guest, duplicate: parsed.duplicate }];
  if (parsed?.type === 'reverse') {
    const entry = commands.get(parsed.press)?.parsed;
    return entry && 'guest' in entry
      ? [{ kind: 'reversal', guest: entry.guest, entry: parsed.press }]
      : [];
  }
  return parsed && 'amount' in parsed ? [{ kind: 'cashier', ...parsed }] : [];
}

/** An older version overwrote a round in place, so only its latest state is known, which cancels any before it. */
function roundFacts({ rounds, commands }: EveningFile): OlderFact[] {
  const played = commands.filter(({ command }) => command.type !== 'burn');
  const commandsOn = Map.groupBy(played, ({ round }) => round);
  return rounds.flatMap((round): OlderFact[] => {
    const ids = commandsOn.get(round.id)?.map(({ id }) => id) ?? [];
    const last = ids.pop();
    if (round.final || !last) return [];
    const fact: Fact = { kind: 'round', round, cancels: [], after: [] };
    return [[last, { ...fact, cancels: ids.map((id) => idOfFact(FEATURES, fact, id)) }]];
  });
}

/** Each record is taken to have seen the records of its kind and guest that come before it in the file. */
function withOrder(records: readonly EveningRecord[]): EveningRecord[] {
  const earlier = new Map<string, readonly string[]>();
  const keyOf = (kind: string, guest: string): string => `${kind} ${guest}`;
  const join = (kind: string, guest: string, duplicate: string): void =>
    void earlier.set(
      keyOf(kind, guest),
      [guest, duplicate].flatMap((id) => earlier.get(keyOf(kind, id)) ?? []),
    );

  return records.flatMap((record): EveningRecord | EveningRecord[] => {
    if (!('guest' in record && 'after' in record)) return record;
    const { id, origin, kind, guest } = record;
    if (record.kind === 'duplicate')
      for (const joined of ['cashier', 'presence', kind]) join(joined, guest, record.duplicate);
    const after = earlier.get(keyOf(kind, guest)) ?? [];
    earlier.set(keyOf(kind, guest), [...after, id]);
    const order = { kind: 'order', guest, record: id, after } as const;
    // The `order` record goes first, so that the record that it places is never stored without it.
    return [{ id: idOfFact(FEATURES, order, origin.command), origin, ...order }, record];
  });
}

export function recordsOfOlder(file: EveningFile): EveningRecord[] {
  const commands = new Map(file.commands.map((filed) => [filed.id, readOlderCommand(filed)]));
  const cashiers = [...commands.values()].flatMap((command) =>
    cashierFacts(command, commands).map((fact): OlderFact => [command.id, fact]),
  );
  const all = [...guestFacts(file.guests, commands), ...cashiers, ...roundFacts(file)];
  const facts = Map.groupBy(all, ([command]) => command);

  const numbers = new Map(file.tables.map(({ id, number }) => [id, number]));
  const records = file.commands.flatMap(
    ({ id: command, table, round, at, summary, noted, command: { type } }) => {
      const tableNumber = numbers.get(table) ?? 1;
      const origin: Origin = { command, table, tableNumber, round, at, type, summary, noted };
      const note: OlderFact[] =
        noted && !FEATURES.commands[type]?.isLocal ? [[command, { kind: 'note' }]] : [];
      return (facts.get(command) ?? note).map(
        ([, fact, id = idOfFact(FEATURES, fact, command)]) => {
          const ordered = 'guest' in fact && fact.kind !== 'guest' && fact.kind !== 'reversal';
          return { id, origin, ...(ordered && { after: [] }), ...fact } as EveningRecord;
        },
      );
    },
  );
  // An entry that was reversed in each of two histories is reversed once.
  return withOrder([...new Map(records.map((record) => [record.id, record])).values()]);
}

export const recordsIn = (file: EveningFile): readonly EveningRecord[] =>
  file.records.length > 0 ? file.records : recordsOfOlder(file);
