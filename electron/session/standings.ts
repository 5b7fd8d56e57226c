import type { Standing } from '../contract/standings.ts';
import { byChips, type Holder } from './guest-book.ts';
import { chipsOwned, drawnFrom } from './ledger.ts';

export interface Ranked extends Holder {
  readonly rank: number;
  readonly chips: number;
}

/** By chips. A tie shares a rank, and the next is skipped: 1, 1, 3. */
export function ranked(holders: readonly Holder[]): Ranked[] {
  let [rank, chipsAtRank] = [0, NaN];
  return holders.toSorted(byChips).map((holder, place) => {
    const chips = chipsOwned(holder.balances);
    if (chips !== chipsAtRank) [rank, chipsAtRank] = [place + 1, chips];
    return { ...holder, rank, chips };
  });
}

export function standingOf(
  { id, rank, number, name, balances, chips }: Ranked,
  handsPlayed: number | null,
): Standing {
  const startingChips = drawnFrom(balances, 'starting-chips');
  const topUps = drawnFrom(balances, 'top-ups');
  const adjustments = drawnFrom(balances, 'adjustments');
  return {
    id,
    rank,
    number,
    name,
    startingChips,
    topUps,
    adjustments,
    blackjackNet: drawnFrom(balances, 'house'),
    finalChips: chips,
    netGain: chips - startingChips - topUps - adjustments,
    handsPlayed,
  };
}
