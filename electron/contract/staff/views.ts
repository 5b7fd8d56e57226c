// What staff and the host are shown of the staff's work. A job is sent no field that it does not need.
import type { PhonesPage } from '../crowd/views.ts';
import type { StaffFieldsByFeature } from '../feature-fields.ts';
import type { GuestLabel, Presence } from '../guests/standings.ts';
import { JOB_NAMES, type Job } from '../laptops/views.ts';
import type { FeltColour } from '../show/show.ts';

export type StaffJob = Exclude<Job, 'table'>;

export const STAFF_JOBS = ['door', 'desk', 'croupier', 'screen'] as const satisfies StaffJob[];

export interface StaffLabel {
  /** A screen has no volunteer. */
  readonly volunteer: string | null;
  readonly job: StaffJob;
  readonly number: number;
}

/** "Sam (Cashier 4)", or "Screen 5". */
export function staffName({ volunteer, job, number }: StaffLabel): string {
  const device = `${JOB_NAMES[job]} ${number}`;
  return volunteer ? `${volunteer} (${device})` : device;
}

export const staffAddress = (address: string, invitation?: string): string =>
  `${address}staff${invitation ? `#join=${invitation}` : ''}`;

export interface StaffGuest extends GuestLabel {
  readonly team: string | null;
  readonly presence: Presence;
  /** For the door and the cashier. `typed` is a phone's name that nobody has confirmed. */
  readonly door?: {
    readonly note: string | null;
    readonly unnamed: boolean;
    readonly typed: boolean;
  };
  /** For the cashier and the croupier. `away` are the chips at the other games. */
  readonly chips?: { readonly held: number; readonly away: number };
}

export interface FoundByStaff {
  /** Likeliest first. */
  readonly guests: readonly StaffGuest[];
  readonly more: boolean;
}

export interface GuestForStaff {
  readonly guest: StaffGuest;
  /** Whoever comes with them. Empty for a croupier. */
  readonly party: readonly StaffGuest[];
  /** The listed guests whom a typed name could mean. */
  readonly likely: readonly StaffGuest[];
}

/** What one staff device is shown. It is sealed. */
export interface StaffView extends StaffLabel, StaffFieldsByFeature {
  readonly id: string;
  readonly evening: string;
  readonly title: string;
  readonly cloth: FeltColour;
  /** Once the evening is closed, a device takes nothing, and is to sign off. */
  readonly state: 'at-work' | 'closed' | 'signed-off';
  /** Where the other laptops would serve this page if one took over. */
  readonly otherAddresses: readonly string[];
  /** Whether any guest has a code, which their card may then carry. */
  readonly canScan: boolean;
  /** For the door and the cashier. `typed` are the first few names that wait to be confirmed. */
  readonly door: {
    readonly here: number;
    readonly total: number;
    readonly hasCodes: boolean;
    readonly typed: readonly StaffGuest[];
  } | null;
  /** For the cashier and the croupier, to doubt an unlikely amount by. */
  readonly startingChips: number | null;
}

export interface StaffRow extends StaffLabel {
  readonly id: string;
  readonly state: 'connected' | 'cut-off' | 'ended';
}

/** The host's page. */
export interface StaffPage extends Pick<PhonesPage, 'address' | 'reach' | 'wifi'> {
  readonly invitation: {
    readonly job: StaffJob;
    readonly code: string;
    readonly secondsLeft: number;
  } | null;
  readonly devices: readonly StaffRow[];
}

export interface StaffEntry {
  readonly id: string;
  readonly at: number;
  readonly words: string;
}
