export interface ClosedEvening {
  readonly id: string;
  /** The list is itself a dialog, so it must be opened again when a donation's dialog closes. */
  readonly showList: () => void;
}
