// The rows that a command at this laptop makes: its records, and what they do to the books.
import type { Change, FiledCommand, Rows } from './change.ts';
import { addToBatch, idOfFact } from './declared-records.ts';
import { deviceOf, type Evening } from './evening.ts';
import type { Context } from './feature.ts';
import { latestEdits } from './guests/details.ts';
import { DETAILS } from './guests/records.ts';
import { inBook, isWinnings, reversalOf, type LedgerEntry, type Movement } from './ledger.ts';
import { RecordBatch } from './record-batch.ts';
import { rivalsOf } from './records/edits.ts';
import type { Field } from './records/fields.ts';
import { unsuperseded, withPrecedence, type OrderedKind } from './records/precedence.ts';
import { guestOf, type EveningRecord, type Fact } from './records/record.ts';
import {
  roundFact,
  standingRound,
  type AnyRound,
  type FiledRound,
  type RoundChange,
} from './records/rounds.ts';
import { settleWithoutStakes } from './stakes.ts';

/** The records that a fact takes the place of, unless it says which. */
function recordsSeenBy(fact: Fact, batch: RecordBatch): readonly { id: string }[] {
  if (fact.kind === 'edit') return rivalsOf(batch.evening.edits, fact.field as Field, fact.item);
  const guest = guestOf(fact) ?? '';
  const detail = DETAILS.find((each) => each === fact.kind);
  if (detail) return latestEdits(batch.aboutGuest(guest), guest, detail);
  return (fact.kind === 'duplicate' ? [guest, fact.duplicate] : [guest]).flatMap((id) =>
    unsuperseded(withPrecedence(batch.aboutGuest(id), fact.kind as OrderedKind)),
  );
}

/** What these movements won for each guest. */
const winningsIn = (movements: readonly Movement[]): { guest: string; net: number }[] =>
  movements.map(({ guest, from, to, amount }) => ({
    guest,
    net: amount * (Number(isWinnings(from)) - Number(isWinnings(to))),
  }));

/** `sent` is as much of the command as is to be stored. */
export function rowsFor(
  evening: Evening,
  change: Change,
  id: string,
  sent: FiledCommand['command'],
  at: number,
  { features, history, records, sender }: Context,
): Rows {
  const { summary = '', facts = [], movements: staked = [] } = change;
  const roundId =
    change.duringRound ??
    (change.round ?? facts.find((fact): fact is Fact & { round: AnyRound } => 'round' in fact))
      ?.round.id ??
    null;
  const device = deviceOf(evening, sender);
  const heading = {
    table: device.id,
    round: roundId,
    at,
    summary,
    noted: summary !== '',
  };
  const origin = {
    ...heading,
    command: id,
    tableNumber: device.number,
    type: sent.type,
  };
  const batch = new RecordBatch(evening, records);

  function addFact(fact: Fact): Movement[] {
    const needsAfter = 'after' in (features.records[fact.kind]?.fields ?? {}) && !('after' in fact);
    const after = needsAfter && { after: recordsSeenBy(fact, batch).map((seen) => seen.id) };
    return addToBatch(features, batch, {
      id: idOfFact(features, fact, id),
      origin,
      ...after,
      ...fact,
    } as EveningRecord);
  }

  /** Gives whatever is due beyond the game's own payments: nothing, unless another history of this laptop has finished the round too. */
  function addRound(played: RoundChange, round: FiledRound): Movement[] {
    const earlier = batch.about(round.id);
    const fact = roundFact(
      played,
      { ...round, at: history.round(evening.id, round.id)?.at ?? at },
      earlier,
    );
    const due = fact ? addFact(fact) : [];
    // An older version made no record of a round in another book.
    if (!fact || (round.final && earlier.length === 0)) return [];
    const paid = staked.filter(({ final = null }) => final === round.final);
    return inBook(
      round.final,
      settleWithoutStakes(played.game, winningsIn([...due, ...reversalOf(paid)])),
    );
  }

  const movements = [...staked, ...facts.flatMap(addFact)];
  let rounds = [...batch.rounds.values()];
  if (change.round) {
    const round = { ...change.round.round, table: origin.table, at };
    movements.push(...addRound(change.round, round));
    const standing = standingRound(batch.about(round.id));
    rounds = [standing?.status === 'settled' ? standing : round];
  }
  if (origin.noted && batch.records.length === 0 && !features.commands[sent.type]?.isLocal)
    addFact({ kind: 'note' });

  const entries = movements.map((each): LedgerEntry => ({ final: null, ...each }));
  return {
    tables: [],
    guests: batch.changedGuests(),
    rounds,
    commands: [{ ...heading, id, command: sent, entries }],
    records: batch.records,
  };
}
