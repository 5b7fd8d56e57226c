// The words in which a request's declaration says who may send it.

import type { StaffJob } from '../contract/staff/views.ts';

/**
 * Whom the transport knows a sender to be. The dealer is whoever is at a table's laptop or the hub, and a phone is a
 * guest's. The rest are jobs, which a laptop or a volunteer's own device can have. A desk is a cashier's.
 */
export type Role = 'dealer' | StaffJob | 'phone';

export const DEALER: readonly Role[] = ['dealer'];
export const DEALER_OR_DESK: readonly Role[] = ['dealer', 'desk'];
export const ANY_LAPTOP: readonly Role[] = ['dealer', 'door', 'desk', 'croupier', 'screen'];

export const DOOR_WORK: readonly Role[] = ['door', 'desk'];
export const CROUPIERS_WORK: readonly Role[] = ['desk', 'croupier'];
export const CASHIERS_WORK: readonly Role[] = ['desk'];
export const ANY_STAFFS_WORK: readonly Role[] = ['door', 'desk', 'croupier'];

/**
 * What the host's PIN is asked for. `once` is for a single request, and any other for all the steps of that work.
 * `chips` needs the PIN only if the host has said so, and `top-ups` unless they have.
 */
export type PinScope =
  | 'once'
  | 'chips'
  | 'top-ups'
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
  /** The laptops that may send it, with the PIN if it needs one. */
  readonly from: readonly Role[];
  /** The jobs whose own work it is. They need no PIN for it, and a staff device may send nothing else. */
  readonly ownWorkOf?: readonly Role[];
  readonly pin?: PinScope;
  /** The request reads a closed evening out, which on any laptop but the host's own needs that evening's PIN. */
  readonly readsCopy?: true;
}
