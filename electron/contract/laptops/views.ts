/** A cashier's job is stored as `desk`. */
export const JOB_NAMES = {
  table: 'Table',
  door: 'Door',
  desk: 'Cashier',
  croupier: 'Croupier',
  screen: 'Screen',
};

export type Job = keyof typeof JOB_NAMES;

export const JOBS = Object.keys(JOB_NAMES) as readonly Job[];

/** The name is never "Table 2", which is where some of the guests dine. */
export const tableName = (number: number): string => `Blackjack ${number}`;

export const laptopName = ({ job, number }: { job: Job; number: number }): string =>
  job === 'table' ? tableName(number) : `${JOB_NAMES[job]} ${number}`;

/** This laptop's place in an evening of several. */
export interface LiveView {
  readonly name: string;
  readonly job: Job;
  /** The hub is named here, unless it is this laptop. */
  readonly hub: string | null;
}

/** `missing` is the hub's word for another laptop's being cut off, or unable to save. */
export type LinkState =
  'linked' | 'catching-up' | 'to-decide' | 'cut-off' | 'missing' | 'not-saving' | 'closing';

/** Whether everything is in and, if not, what to do. */
export interface LinkLine {
  /** The brief form is for the top bar. */
  readonly brief: string;
  readonly words: string;
}

/** A laptop, or a volunteer's phone, that has not signed off. */
export interface MissingLaptop {
  readonly id: string;
  readonly name: string;
  readonly isStaff: boolean;
}

/** A laptop that an erasure has yet to reach. */
export interface ErasureOwed {
  readonly evening: string;
  readonly device: string;
  readonly name: string;
}

export interface LaptopRow {
  readonly id: string;
  readonly name: string;
  readonly job: Job;
  readonly isHub: boolean;
  /** A laptop that `differs` has been sent everything, but does not have the same records in use. */
  readonly state:
    'this' | 'up-to-date' | 'catching-up' | 'differs' | 'not-saving' | 'signed-off' | 'silent';
  /** The time is `null` if the laptop has not been heard since this one was started. */
  readonly secondsSilent: number | null;
  /** Only this row's laptop can spend the chips of this many guests. */
  readonly holds: number;
}

export interface Adapter {
  readonly name: string;
  readonly address: string;
  /** The start of a hardware address says who made the adapter. */
  readonly mac?: string;
}

export interface PairingCode {
  readonly digits: string;
  readonly secondsLeft: number;
}

/** What the network's process knows. */
export interface NetworkReport {
  /** Where the hub listens, as it is to be typed. */
  readonly address: string | null;
  readonly code: PairingCode | null;
  readonly trouble: string | null;
  /** A notice names something that the network goes on without. */
  readonly notice: string | null;
}

export interface LaptopsPage extends NetworkReport {
  readonly laptops: readonly LaptopRow[];
  /** What a guest who is seated anyway may lose. */
  readonly cap: number;
  readonly overdrawn: number;
}

export interface NearbyEvening {
  readonly title: string;
  readonly address: string;
}
