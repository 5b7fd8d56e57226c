import { counted } from '../contract/figures.ts';
import { Refused } from '../contract/refusal.ts';
import type { GuestBook } from './guests/guest-book.ts';
import type { Balances } from './ledger.ts';

/** This is far enough under 2^53 that all of a guest's accounts still add up exactly. */
const LARGEST_ACCOUNT = 1e15;

export const isCountable = (balances: Balances): boolean =>
  Object.values(balances).every((amount) => Math.abs(amount) <= LARGEST_ACCOUNT);

/** The one check that every command passes on its way to the ledger. */
export function requireSolvent(guests: GuestBook, after: ReadonlyMap<string, Balances>): void {
  for (const [id, balances] of after) {
    // A guest whom a merge has left overdrawn may come nearer to nothing, but go no further from it.
    if (balances.purse < 0 && balances.purse < guests.get(id).balances.purse) {
      const short = `${guests.get(id).name} ${counted(-balances.purse, 'chip')} short`;
      throw new Refused('not-enough-chips', `That would leave ${short}. Top them up first.`);
    }
    if (!isCountable(balances)) {
      const message = `More chips have passed through ${guests.get(id).name}’s hands than can be counted.`;
      throw new Refused('over-the-limit', message);
    }
  }
}
