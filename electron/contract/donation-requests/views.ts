// A guest asks from their phone for a package, or pledges a gift, and a cashier comes to them.
import type { Package } from '../donations/cause.ts';
import type { GuestLabel } from '../guests/standings.ts';

export const WISHES = ['package', 'gift'] as const;
export type Wish = (typeof WISHES)[number];

/** A request that nobody has yet paid, withdrawn or dropped. */
export interface RequestRow extends Package {
  readonly id: string;
  readonly wish: Wish;
  readonly at: number;
  /** `team` is the guest's dinner table, where the list has those. */
  readonly guest: GuestLabel & { readonly team: string | null };
  /** The cashier who is on their way. */
  readonly takenBy: { readonly name: string; readonly isYou: boolean } | null;
}
