import type { Standing } from '../contract/standings.ts';
import { byChips, type GuestBook, type Holder } from './guest-book.ts';
import { chipsOwned, drawnFrom } from './ledger.ts';

/** Ranks a list that is in order of chips. A tie shares a rank, and the next is skipped: 1, 1, 3. */
export function ranked(holders: readonly Holder[]): (Holder & { rank: number; chips: number })[] {
  let [rank, chipsAtRank] = [0, NaN];
  return holders.map((holder, place) => {
    const chips = chipsOwned(holder.balances);
    if (chips !== chipsAtRank) [rank, chipsAtRank] = [place + 1, chips];
    return { ...holder, rank, chips };
  });
}

export function standings(guests: GuestBook, handsPlayed: ReadonlyMap<string, number>): Standing[] {
  return ranked(guests.all().sort(byChips)).map(({ id, rank, number, name, balances, chips }) => {
    const startingChips = drawnFrom(balances, 'starting-chips');
    const topUps = drawnFrom(balances, 'top-ups');
    return {
      id,
      rank,
      number,
      name,
      startingChips,
      topUps,
      blackjackNet: drawnFrom(balances, 'house'),
      finalChips: chips,
      netGain: chips - startingChips - topUps,
      handsPlayed: handsPlayed.get(id) ?? 0,
    };
  });
}
