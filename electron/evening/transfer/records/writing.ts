// The records that a command at this laptop makes, and what they do to its books.
import type { Change, Context } from '../../change.ts';
import { reversalOf, type Movement } from '../../chips/ledger.ts';
import { rivalsOf } from '../../edits/edits.ts';
import type { Evening } from '../../evening.ts';
import type { Guest } from '../../guests/guest.ts';
import type { RoundRecord } from '../../table/dealt-round.ts';
import { latestEdits } from './details.ts';
import { Effects, finalOf, winnings } from './effects.ts';
import { latest, ordered } from './order.ts';
import { idOf, ofKind, type EveningRecord, type Fact, type Origin } from './record.ts';
import type { FiledRound } from './round-schema.ts';
import { roundFact, standingRound } from './rounds.ts';

/** These say what happened to one laptop's copy, and would be news to no other. */
export const UNSHARED: readonly string[] = ['merge-table', 'recount'];

function seenBefore(
  fact: Fact,
  effects: Effects,
  { donations, edits }: Evening,
): readonly { id: string }[] | undefined {
  switch (fact.kind) {
    case 'name':
    case 'team':
    case 'projectorName':
    case 'role':
    case 'doorNote':
      return latestEdits(effects.ofGuest(fact.guest), fact.guest, fact.kind);
    case 'presence':
    case 'cashier':
      return latest(ordered(effects.ofGuest(fact.guest), fact.kind));
    case 'duplicate':
      return [fact.guest, fact.duplicate].flatMap((guest) =>
        latest(ordered(effects.ofGuest(guest), 'duplicate')),
      );
    case 'edit':
      return rivalsOf(edits, fact.field, fact.item);
    case 'donation-way':
    case 'donation-donor':
    case 'donation-details':
      return latest(
        ofKind(donations.records, fact.kind).filter((it) => it.donation === fact.donation),
      );
    case 'cash-count':
      return latest(ofKind(donations.records, fact.kind).filter((it) => it.laptop === fact.laptop));
    default:
      return undefined;
  }
}

function filed(dealt: RoundRecord, { table, at }: Pick<Origin, 'table' | 'at'>): FiledRound {
  const { id, number, status, rules, final, bets, inputs, results } = dealt;
  return { id, table, number, at, status, rules, final, bets, inputs, results: results ?? [] };
}

/** What the table's own movements won for each guest, as its opposite. */
const alreadyPaid = (movements: readonly Movement[]): { guest: string; net: number }[] =>
  movements.map(({ guest, from, to, amount }) => ({
    guest,
    net: amount * (Number(to === 'house') - Number(from === 'house')),
  }));

export interface Written {
  readonly records: readonly EveningRecord[];
  readonly guests: readonly Guest[];
  /** The change's own, and those that its records add. */
  readonly movements: readonly (Movement & { readonly final: string | null })[];
  readonly rounds: readonly FiledRound[];
}

export function written(
  evening: Evening,
  change: Change,
  origin: Origin,
  { records, history }: Context,
): Written {
  const { facts = [], movements: staked = [], finalMovements, round: dealt } = change;
  const effects = new Effects(evening, records);
  const inBook = (final: string | null, moved: readonly Movement[] = []): Written['movements'] =>
    moved.map((each) => ({ ...each, final }));
  function write(fact: Fact): Written['movements'] {
    const after = seenBefore(fact, effects, evening)?.map(({ id }) => id);
    const record = {
      id: idOf(fact, origin.command),
      origin,
      ...(after && { after }),
      ...fact,
    } as EveningRecord;
    return inBook(finalOf(record), effects.add(record));
  }

  const movements = [
    ...inBook(null, staked),
    ...facts.flatMap(write),
    ...inBook(finalMovements?.final ?? null, finalMovements?.movements),
  ];
  let round = dealt && filed(dealt, origin);
  if (round) {
    const list = effects.ofRound(round.id);
    const hasRecords = list.length > 0;
    const fact = roundFact(round, evening.table.round, list);
    if (fact?.kind === 'round') {
      const at = history.round(evening.id, round.id)?.at ?? origin.at;
      const due = write({ ...fact, round: { ...round, at } });
      const paid = round.final ? (finalMovements?.movements ?? []) : staked;
      // Nothing, unless another history of this table has finished the round too. An older version made no record of a final's hands.
      if (hasRecords || !round.final)
        movements.push(
          ...inBook(round.final, winnings(alreadyPaid([...paid, ...reversalOf(due)]))),
        );
    }
    const standing = standingRound(list);
    if (standing?.status === 'settled') round = standing;
  }
  if (origin.noted && effects.records.length === 0 && !UNSHARED.includes(origin.type))
    write({ kind: 'note' });
  const rounds = round ? [round] : [...effects.rounds.values()];
  return { records: effects.records, guests: effects.guests(), movements, rounds };
}
