// Another laptop's records, added to this one's. A game in play is no part of it.
import { Refused } from '../contract/refusal.ts';
import type { FiledCommand } from './change.ts';
import { addToBatch, guestsNamedBy } from './declared-records.ts';
import type { Handler } from './feature.ts';
import type { Balances } from './ledger.ts';
import { pick } from './pick.ts';
import { RecordBatch } from './record-batch.ts';
import { ofKind, type EveningRecord } from './records/record.ts';
import { isRoundRecord } from './records/rounds.ts';
import { isCountable } from './solvency.ts';

/** The rows for those that are new. A record must come after those of the guests whom it names. */
export const addRecords: Handler<{ records: readonly EveningRecord[] }> = (
  evening,
  { records },
  { records: stored, features },
) => {
  const batch = new RecordBatch(evening, stored);
  const fresh = [...new Map(records.map((each) => [each.id, each])).values()].filter(
    ({ id }) => !stored.get(evening.id, id),
  );
  const commands = fresh.map((record): FiledCommand => {
    const { command: id, round, type } = record.origin;
    const entries = addToBatch(features, batch, record).map((each) => ({ final: null, ...each }));
    // A round that is still being played is not here to be named.
    const isHere = round !== null && batch.about(round).some(isRoundRecord);
    return {
      ...pick(record.origin, 'table', 'at', 'summary', 'noted'),
      id,
      round: isHere ? round : null,
      command: { type },
      entries,
    };
  });
  const guests = batch.changedGuests();
  const balances: ReadonlyMap<string, Balances> = evening.guests.after(
    commands.flatMap(({ entries }) => entries).filter(({ final }) => !final),
    guests,
  );
  const listed = new Set(guests.map(({ id }) => id));
  for (const guest of ofKind(fresh, 'edit').flatMap((each) => guestsNamedBy(features, each)))
    if (!listed.has(guest)) evening.guests.get(guest);
  if (![...balances.values()].every(isCountable))
    throw unsoundFile('It has more chips than can be counted.');

  const tables = fresh
    .filter(({ origin }, at) => origin.table !== fresh[at - 1]?.origin.table)
    .map(({ origin }) => ({ id: origin.table, number: origin.tableNumber }));
  const rounds = [...batch.rounds.values()];
  return {
    received: { tables, guests, rounds, commands, records: fresh },
  };
};

export const unsoundFile = (why: string): Refused =>
  new Refused(
    'malformed',
    `That file is damaged, or has been altered, so nothing was taken from it. ${why}`,
  );
