// A round counts once, however often it was undone, voided or, after a restore, finished again.
import type { Input } from '../../../games/blackjack/round.ts';
import type { DealtRound } from '../../table/dealt-round.ts';
import { latest } from './order.ts';
import { byId, ofKind, type EveningRecord, type Fact, type RecordOf } from './record.ts';
import type { FiledRound } from './round-schema.ts';

type RoundRecord = RecordOf<'round'>;

const isSettlement = ({ round }: RoundRecord): boolean => round.status === 'settled';

function uncancelled(records: readonly EveningRecord[]): RoundRecord[] {
  const all = ofKind(records, 'round');
  const cancelled = new Set(all.flatMap(({ cancels }) => cancels));
  return all.filter(({ id }) => !cancelled.has(id)).sort(byId);
}

/** A settlement stands until it is itself undone or voided. Of two, the later or else the lower id. */
export function standingRound(records: readonly EveningRecord[]): FiledRound | undefined {
  const left = uncancelled(records);
  return (latest(left.filter(isSettlement))[0] ?? left[0])?.round;
}

/** The settlements that had not seen each other. The first stands. */
export const rivalSettlements = (records: readonly EveningRecord[]): RoundRecord[] =>
  latest(uncancelled(records).filter(isSettlement));

const INPUT_FIELDS = ['kind', 'card', 'box', 'answer', 'blackjack', 'extra', 'following'];

/** The same for the same cards and moves. */
export const inputsKey = (inputs: readonly Input[]): string => JSON.stringify(inputs, INPUT_FIELDS);

/** What other laptops must learn of a command that has left a round so. `lay` was on the felt before it. */
export function roundFact(
  round: FiledRound,
  lay: DealtRound | null,
  records: readonly EveningRecord[],
): Fact | undefined {
  const left = uncancelled(records);
  const paid = lay?.id === round.id && lay.results ? inputsKey(lay.inputs) : null;
  const wasVoid = left.some((each) => each.round.status === 'void');
  if (round.status === 'in-play' && paid === null && !wasVoid) return undefined;

  // Another history's settlement is left standing by an undo or a void of this one's.
  const ended = left.filter((each) => !isSettlement(each) || inputsKey(each.round.inputs) === paid);
  const ids = (some: readonly RoundRecord[]): string[] => some.map(({ id }) => id);
  return {
    kind: 'round',
    round,
    cancels: ids(ended),
    after: round.status === 'settled' ? ids(left.filter(isSettlement)) : [],
  };
}
