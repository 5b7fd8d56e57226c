// The words in which a request's declaration says who may send it.

/**
 * Whom the transport knows a sender to be. The dealer is whoever is at a table's laptop or the hub, a desk is the
 * door or the cashier, a screen only shows scenes, and a phone is a guest's.
 */
export type Role = 'dealer' | 'desk' | 'screen' | 'phone';

export const DEALER: readonly Role[] = ['dealer'];
export const DEALER_OR_DESK: readonly Role[] = ['dealer', 'desk'];
export const ANY_LAPTOP: readonly Role[] = ['dealer', 'desk', 'screen'];

/**
 * What the host's PIN is asked for. `once` is for a single request, and any other for all the steps of that work.
 * `chips` needs the PIN only if the host has said so.
 */
export type PinScope =
  | 'once'
  | 'chips'
  | 'door'
  | 'guests'
  | 'prizes'
  | 'look'
  | 'tables'
  | 'money'
  | 'laptops'
  | 'phones'
  | 'anyway';

export interface Permission {
  readonly from: readonly Role[];
  readonly pin?: PinScope;
  /** The request reads a closed evening out, which on any laptop but the host's own needs that evening's PIN. */
  readonly readsCopy?: true;
}
