import { counted } from '../contract/figures.ts';
import { Refused } from '../contract/refusal.ts';
import type { GuestBook } from './guest-book.ts';
import type { Balances } from './ledger.ts';

/** Far enough under 2^53 that six such accounts still add up exactly. */
const LARGEST_ACCOUNT = 1e15;

/** The one check that every press passes on its way to the ledger. */
export function requireSolvent(guests: GuestBook, after: ReadonlyMap<string, Balances>): void {
  for (const [id, balances] of after) {
    if (balances.purse < 0) {
      const short = `${guests.get(id).name} ${counted(-balances.purse, 'chip')} short`;
      throw new Refused('not-enough-chips', `That would leave ${short}. Top them up first.`);
    }
    if (Object.values(balances).some((amount) => Math.abs(amount) > LARGEST_ACCOUNT)) {
      const message = `More chips have passed through ${guests.get(id).name}’s hands than can be counted.`;
      throw new Refused('over-the-limit', message);
    }
  }
}
