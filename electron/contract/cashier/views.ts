import type { GuestLabel } from '../guests/standings.ts';

/** A guest who took real chips to the other games, and has not brought that many back. */
export interface ChipsAway extends GuestLabel {
  readonly away: number;
}
