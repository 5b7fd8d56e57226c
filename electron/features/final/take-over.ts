// A final is played at whichever laptop is the hub. After a take-over it carries on from its last finished hand.
import { Refused } from '../../contract/refusal.ts';
import type { Change } from '../../core/change.ts';
import type { Evening } from '../../core/evening.ts';
import type { Handler } from '../../core/feature.ts';
import { isStartingLive } from '../../core/laptops/live.ts';
import { pick } from '../../core/pick.ts';
import {
  asImplied,
  differ,
  editFact,
  rivalsOf,
  valueOf,
  type EditFact,
} from '../../core/records/edits.ts';
import type { ValueOf } from '../../core/records/fields.ts';
import type { EveningRecord } from '../../core/records/record.ts';
import { finishedStacks, roundInPlay, type Table } from '../table/index.ts';
import { leaveTheFinal, seatFinalists, type Stack } from './seats.ts';

type FinalSoFar = ValueOf<'finalTable'>;

function finalSoFar(table: Table | null): FinalSoFar {
  if (!table?.final) return null;
  const { id, hands, earlier = [] } = table.final;
  const guests = table.seats.map(({ guest }) => guest);
  return { id, hands, guests, stacks: finishedStacks(table), earlier };
}

/** A final stays the same wherever it is played, and under whichever id. */
export const isSameFinal = (a: FinalSoFar, b: FinalSoFar): boolean =>
  !differ(a && pick(a, 'hands', 'guests', 'stacks'), b && pick(b, 'hands', 'guests', 'stacks'));

const recordedFinal = ({ edits, live }: Evening): FinalSoFar =>
  (live && valueOf(edits, 'finalTable')) ?? null;

/** A hub that has taken over may be finishing a round of its own before it seats the final. */
export function requireNoFinalDue(evening: Evening): void {
  if (recordedFinal(evening))
    throw new Refused('wrong-moment', 'That must wait until the final table has ended.');
}

export function finalEdits(before: Evening, evening: Evening): EditFact[] {
  if (!evening.live || !evening.main) return [];
  const was = isStartingLive(before, evening) ? recordedFinal(evening) : finalSoFar(before.table);
  const now = finalSoFar(evening.table);
  if (isSameFinal(was, now)) return [];
  // A hand follows on from this table's own last hand. If another laptop has played the final too,
  // the host still decides.
  const seen = rivalsOf(evening.edits, 'finalTable').filter(
    (rival) => !was || !now || rival.implied || isSameFinal(rival.value, was),
  );
  return [{ ...editFact('finalTable', now), after: seen.map(({ id }) => id) }];
}

/**
 * Takes one step towards the recorded final: first any other final leaves the table, and then the
 * recorded one is seated.
 */
export const followFinal: Handler<unknown, Change | null> = (evening, _, { world }) => {
  const { table } = evening;
  const wanted = evening.main && evening.open ? recordedFinal(evening) : null;
  if (isSameFinal(finalSoFar(table), wanted)) return null;
  if (table?.final) return leaveTheFinal(table);
  if (!wanted || !table || roundInPlay(table) || evening.live?.restored) return null;

  const { hands, guests, stacks } = wanted;
  const earlier = [...wanted.earlier, wanted.id];
  const final = { id: world.newId(), hands, stacks: stacks.slice(0, -1), earlier };
  const latest = guests.map((guest, seat): Stack => [guest, stacks.at(-1)?.[seat] ?? 0]);
  const seated = seatFinalists(table, final, latest);
  // The host is not asked about an implied edit, so it must not replace that of a hand: another hub
  // may have played the final differently.
  const seen = rivalsOf(evening.edits, 'finalTable').filter((rival) => rival.implied);
  const moved = asImplied(editFact('finalTable', { ...wanted, ...pick(final, 'id', 'earlier') }));
  return {
    summary: { kind: 'resume-final', played: final.stacks.length },
    ...seated,
    facts: [...seated.facts, { ...moved, after: seen.map(({ id }) => id) }],
    show: { ...evening.show, scene: 'table' },
  };
};

/** A live hub seats the finalists again from the records, which a laptop by itself would not. */
export function requireNoRivalHands(
  { live, table }: Evening,
  records: readonly EveningRecord[],
): void {
  const bookOf = (record: EveningRecord): string | null =>
    record.kind === 'round' ? record.round.final : record.kind === 'line-up' ? record.final : null;
  if (!live && table?.final && records.some((record) => bookOf(record) === table.final?.id))
    throw new Refused(
      'wrong-moment',
      'That file has other hands of this final. End the final first.',
    );
}
