import type { BriefGuest } from '../guests/standings.ts';

export interface Arrivals {
  readonly here: number;
  readonly total: number;
  /** By name, up to the limit. */
  readonly toCome: readonly BriefGuest[];
}
