// A round counts once, however often it was undone, voided or, after a restore, finished again.
import type { RoundStatus } from '../../contract/history/views.ts';
import type { Game } from '../ledger.ts';
import type { StakeResult } from '../stakes.ts';
import { unsuperseded } from './precedence.ts';
import { byId, type EveningRecord, type Fact } from './record.ts';

/** What a round of any game has. Its rules, its bets' places and its inputs are the game's own. */
export interface AnyRound {
  readonly id: string;
  readonly number: number;
  readonly status: RoundStatus;
  /** The id of the book that it was played in, if not the evening's own. */
  readonly final: string | null;
  readonly bets: readonly {
    readonly guest: string;
    readonly backers?: readonly { readonly guest: string }[];
  }[];
  readonly results: readonly StakeResult[];
  /** The guests who played from their phones, or in a room round: one result each. Only a settled round has them. */
  readonly crowd?: readonly StakeResult[];
}

/** What every stake came to, at the boxes and in the crowd. */
export const resultsOf = ({
  results,
  crowd = [],
}: Pick<AnyRound, 'results' | 'crowd'>): StakeResult[] => [...results, ...crowd];

/** A settlement, an undo or a void. What it `cancels` never counts again. */
interface RoundFields {
  /** `table` is the id of the laptop that it was played at. */
  readonly round: AnyRound & { readonly table: string; readonly at: number };
  readonly cancels: readonly string[];
  readonly after: readonly string[];
}

/** Each game declares a kind of record that has those fields. */
export type RoundRecord = Extract<EveningRecord, RoundFields> & RoundFields;

export type FiledRound = RoundRecord['round'];

export const isRoundRecord = (record: EveningRecord): record is RoundRecord => 'round' in record;

/** The guests whose stakes the dealer took. */
export const stakersIn = ({ bets }: Pick<AnyRound, 'bets'>): string[] =>
  bets.flatMap((bet) => [bet, ...(bet.backers ?? [])]).map(({ guest }) => guest);

const isSettlement = ({ round }: RoundRecord): boolean => round.status === 'settled';

function uncancelled(records: readonly EveningRecord[]): RoundRecord[] {
  const all = records.filter(isRoundRecord);
  const cancelled = new Set(all.flatMap(({ cancels }) => cancels));
  return all.filter(({ id }) => !cancelled.has(id)).sort(byId);
}

/** A settlement stands until it is itself undone or voided. Of two, the later or else the lower id. */
export function standingRound(records: readonly EveningRecord[]): FiledRound | undefined {
  const left = uncancelled(records);
  return (unsuperseded(left.filter(isSettlement))[0] ?? left[0])?.round;
}

/** The settlements that had not seen each other. The first stands. */
export const rivalSettlements = (records: readonly EveningRecord[]): RoundRecord[] =>
  unsuperseded(uncancelled(records).filter(isSettlement));

/** How a command has left a round. */
export interface RoundChange {
  readonly game: Game;
  readonly kind: RoundRecord['kind'];
  readonly round: Omit<FiledRound, 'table' | 'at'>;
  /** If this laptop had paid the round before the command: whether a settlement is that one. */
  readonly isOwnSettlement: ((settled: FiledRound) => boolean) | null;
}

/** What other laptops must learn of it, if anything. `records` are those that the round has already. */
export function roundFact(
  { kind, isOwnSettlement }: RoundChange,
  round: FiledRound,
  records: readonly EveningRecord[],
): Fact | undefined {
  const left = uncancelled(records);
  const wasVoid = left.some((each) => each.round.status === 'void');
  if (round.status === 'in-play' && !isOwnSettlement && !wasVoid) return undefined;
  // Another history's settlement is left standing by an undo or a void of this one's.
  const ended = left.filter((each) => !isSettlement(each) || isOwnSettlement?.(each.round));
  const ids = (some: readonly RoundRecord[]): string[] => some.map(({ id }) => id);
  return {
    kind,
    round,
    cancels: ids(ended),
    after: round.status === 'settled' ? ids(left.filter(isSettlement)) : [],
  };
}

/** What is left of a round when every record of it has been cancelled. */
export const asVoid = ({ round }: RoundRecord): FiledRound => ({
  ...round,
  status: 'void',
  results: [],
  crowd: undefined,
});
