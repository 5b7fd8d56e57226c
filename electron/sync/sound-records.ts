// A file's records are taken only if they agree with their cards, and with the rest of the file.
import { allDiffer, sumOf } from '../contract/lists.ts';
import { guestsNamedBy } from '../core/declared-records.ts';
import { ownedChange } from '../core/ledger.ts';
import { unsoundFile } from '../core/received-rows.ts';
import { ofKind, type EveningRecord } from '../core/records/record.ts';
import { resultsOf, standingRound } from '../core/records/rounds.ts';
import type { EveningFile } from '../evening/evening-file.ts';
import { FEATURES } from '../evening/features.ts';
import { readOlderCommand } from '../evening/older/commands.ts';
import { movementsOf } from '../features/cashier/entry.ts';
import { playKey, paysAsDealt } from '../features/table/dealt-round.ts';

/** Whether each id is one record's alone, and every guest is listed before they are named. */
function recordsHangTogether(
  { guests, tables }: EveningFile,
  records: readonly EveningRecord[],
): boolean {
  const rows = new Map(guests.map(({ id, mergedInto }) => [id, mergedInto ?? id]));
  const tableIds = new Set(tables.map(({ id }) => id));
  const listed = new Set<string>();
  const inOrder = records.every((record) => {
    if (record.kind === 'guest') listed.add(record.guest);
    if (record.kind === 'duplicate' && rows.get(record.guest) !== rows.get(record.duplicate))
      return false;
    const { round, table, type } = record.origin;
    if (
      record.kind === 'round' &&
      (record.round.id !== round || (record.round.table !== table && type !== 'choose'))
    )
      return false;
    return (
      tableIds.has(table) &&
      guestsNamedBy(FEATURES, record).every((id) => listed.has(id) && rows.has(id))
    );
  });
  const unique = allDiffer(records.map(({ id }) => id));
  return inOrder && unique && listed.size === rows.size;
}

function* roundFaults(file: EveningFile, records: readonly EveningRecord[]): Generator<string> {
  const recorded = Map.groupBy(ofKind(records, 'round'), ({ round }) => round.id);
  const commandsOn = Map.groupBy(file.commands, ({ round }) => round);
  const rows = new Map(file.rounds.map((row) => [row.id, row]));
  for (const [id, accounts] of recorded) {
    const wrong = accounts.find(({ round }) => !paysAsDealt(round));
    if (wrong) yield `Round ${wrong.round.number}: its cards do not give its results.`;
    if (!rows.has(id)) yield 'One of its rounds is missing.';
  }
  for (const { id, number, status, final, ...round } of file.rounds) {
    if (final) continue;
    const standing = standingRound(recorded.get(id) ?? []);
    const isPaid = [status, standing?.status].includes('settled');
    if (isPaid && (status !== standing?.status || playKey(round) !== playKey(standing)))
      yield `Round ${number}: its two accounts differ.`;
    const moved = (commandsOn.get(id) ?? []).flatMap(({ entries }) => entries);
    if (sumOf(moved, ownedChange) !== sumOf(resultsOf(round), ({ net }) => net))
      yield `Round ${number}: the ledger did not pay its results.`;
  }
}

/** An older file's records are made from its commands, which must be what its ledger carried out. */
function commandsAgree({ commands }: EveningFile, records: readonly EveningRecord[]): boolean {
  const asked = new Map(ofKind(records, 'cashier').map((entry) => [entry.id, movementsOf(entry)]));
  return commands.map(readOlderCommand).every(({ id, parsed, entries }) => {
    const due = asked.get(id);
    return parsed !== null && (!due || sumOf(due, ownedChange) === sumOf(entries, ownedChange));
  });
}

export function requireSoundRecords(file: EveningFile, records: readonly EveningRecord[]): void {
  if (!recordsHangTogether(file, records)) throw unsoundFile('Its records do not hang together.');
  if (file.records.length === 0 && !commandsAgree(file, records))
    throw unsoundFile('Its ledger is not what the cashier entered.');
  for (const fault of roundFaults(file, records)) throw unsoundFile(fault);
}
