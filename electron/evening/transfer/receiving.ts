// Another laptop's records, added to this one's. The table in play is no part of it.
import { z } from 'zod';
import { Refused } from '../../contract/refusal.ts';
import type { Change, Handler, Logo } from '../change.ts';
import type { Balances } from '../chips/ledger.ts';
import { isCountable } from '../chips/solvency.ts';
import { guestsNamedIn, logoNamedIn } from '../edits/set-up.ts';
import { pick } from '../pick.ts';
import { logoSize } from '../show.ts';
import type { FiledCommand } from './evening-file.ts';
import { Effects, finalOf } from './records/effects.ts';
import { ofKind, type EveningRecord } from './records/record.ts';
import { unsound } from './soundness.ts';

function logoCarriedBy(record: EveningRecord): Logo[] {
  const id = logoNamedIn(record);
  if (!id || record.kind !== 'edit' || !record.png) return [];
  const png = z.util.base64ToUint8Array(record.png);
  logoSize(png);
  return [{ id, png }];
}

/** The rows for those that are new. A record must come after those of the guests whom it names. */
export const addRecords: Handler<{ records: readonly EveningRecord[] }, Change> = (
  evening,
  { records },
  { records: stored, world },
) => {
  const { table } = evening;
  const effects = new Effects(evening, stored);
  const arrived = [...new Map(records.map((each) => [each.id, each])).values()].filter(
    ({ id }) => !stored.get(evening.id, id),
  );
  const fresh = arrived.map((each) =>
    each.kind === 'edit' && each.png ? { ...each, png: undefined } : each,
  );
  // A live hub seats the finalists again from the records, which a laptop by itself would not.
  if (!evening.live && table.final && fresh.some((each) => finalOf(each) === table.final?.id))
    throw new Refused(
      'wrong-moment',
      'That file has other hands of this final. End the final first.',
    );
  const commands = fresh.map((record): FiledCommand => {
    const { command: id, round, type } = record.origin;
    const entries = effects
      .add(record)
      .map((each) => ({ ...each, id: world.newId(), final: finalOf(record) }));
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
    commands.flatMap(({ entries }) => entries).filter(({ final }) => !final),
    guests,
  );
  const listed = new Set(guests.map(({ id }) => id));
  for (const guest of ofKind(fresh, 'edit').flatMap(guestsNamedIn))
    if (!listed.has(guest)) evening.guests.get(guest);
  if (![...balances.values()].every(isCountable))
    throw unsound('It has more chips than can be counted.');

  const tables = fresh
    .filter(({ origin }, at) => origin.table !== fresh[at - 1]?.origin.table)
    .map(({ origin }) => ({ id: origin.table, number: origin.tableNumber }));
  const rounds = [...effects.rounds.values()];
  return {
    received: { tables, guests, rounds, commands, records: fresh },
    logos: arrived.flatMap(logoCarriedBy),
  };
};
