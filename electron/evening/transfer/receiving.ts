// Another laptop's records, added to this one's. The table in play is no part of it.
import type { Change, Handler } from '../change.ts';
import type { Balances } from '../chips/ledger.ts';
import { isCountable } from '../chips/solvency.ts';
import { pick } from '../pick.ts';
import type { FiledCommand } from './evening-file.ts';
import { Effects } from './records/effects.ts';
import type { EveningRecord } from './records/record.ts';
import { unsound } from './soundness.ts';

/** The rows for those that are new. A record must come after those of the guests whom it names. */
export const addRecords: Handler<{ records: readonly EveningRecord[] }, Change> = (
  evening,
  { records },
  { records: stored, world },
) => {
  const effects = new Effects(evening, stored);
  const fresh = records.filter(({ id }) => !stored.get(evening.id, id));
  const commands = fresh.map((record): FiledCommand => {
    const { command: id, round, type } = record.origin;
    const entries = effects
      .add(record)
      .map((each) => ({ ...each, id: world.newId(), final: null }));
    // A round that is still being played is not here to be named.
    const isHere = round !== null && effects.ofRound(round).some(({ kind }) => kind === 'round');
    return {
      ...pick(record.origin, 'table', 'at', 'summary', 'noted'),
      id,
      round: isHere ? round : null,
      command: { type },
      entries,
    };
  });
  const guests = effects.guests();
  const balances: ReadonlyMap<string, Balances> = evening.guests.after(
    commands.flatMap(({ entries }) => entries),
    guests,
  );
  if (![...balances.values()].every(isCountable))
    throw unsound('It has more chips than can be counted.');

  const tables = fresh
    .filter(({ origin }, at) => origin.table !== fresh[at - 1]?.origin.table)
    .map(({ origin }) => ({ id: origin.table, number: origin.tableNumber }));
  const rounds = [...effects.rounds.values()];
  return { received: { tables, guests, rounds, commands, records: fresh } };
};
