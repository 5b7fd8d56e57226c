// A guest asks from their phone for a package, or pledges a gift, and a cashier comes to them.
import type { Offer, Package } from '../donations/cause.ts';
import type { CashBox } from '../donations/views.ts';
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

/** Once it is `paid`, its figures are those of the donation. */
export interface OwnRequest extends Package {
  readonly id: string;
  readonly wish: Wish;
  readonly state: 'open' | 'paid' | 'dropped';
  /** Who is on their way to the guest. */
  readonly cashier:
    | { readonly kind: 'volunteer'; readonly name: string }
    | { readonly kind: 'host' | 'laptop' }
    | null;
}

export interface CashierView {
  /** `null` unless the evening raises money. */
  readonly cause: Offer | null;
  /** This device's own, and nobody else's. */
  readonly cashBox: CashBox | null;
  readonly requests: readonly RequestRow[];
}

declare module '../feature-fields.ts' {
  interface RoomFieldsByFeature {
    /** `null` unless the evening is open, and raises money. */
    readonly offer: Offer | null;
  }
  interface OwnFieldsByFeature {
    /** The latest for a package and the latest for a gift, unless the guest has withdrawn it. */
    readonly requests: readonly OwnRequest[];
  }
  interface StaffFieldsByFeature {
    readonly cashier: CashierView | null;
  }
}
