/** The clock and the dice, which a test replaces to make an evening repeat itself. */
export interface World {
  now(): number;
  newId(): string;
  /** A whole number from 0 up to, but not including, the limit. */
  readonly randomBelow: (limit: number) => number;
}
