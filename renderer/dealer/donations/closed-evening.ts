/** A closed evening whose donations are being worked on, from the first screen. */
export interface ClosedEvening {
  readonly id: string;
  /** Shows its list again, in place of a donation's dialog. */
  readonly showList: () => void;
}
