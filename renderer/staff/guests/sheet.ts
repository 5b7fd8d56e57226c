import type { Entry } from '../../../electron/contract/cashier/doubts.ts';
import type { StaffGuest } from '../../../electron/contract/staff/views.ts';
import type { GuestSheet } from '../feature.ts';

/** A sheet keeps the guest that it was opened for, whatever the search finds meanwhile. */
export type Sheet =
  | { kind: 'walk-in'; name: string; beside?: string }
  | { kind: 'name' | 'match' | 'code'; guest: StaffGuest }
  | { kind: 'chips'; guest: StaffGuest; entries: Entry[] }
  | { kind: 'feature'; guest: StaffGuest; draw: GuestSheet };
