import type { VNode } from 'vue';
import type { OwnView, RoomView } from '../../electron/contract/crowd/phone-views.ts';

/** A feature says here what it puts in each place of a guest's page just now, if anything. */
export interface Feature {
  /** The offer stands where a bet could be made, and is for a guest who has too few chips. */
  readonly chipsOffer?: () => VNode | null;
  /** The plate stands under the guest's chips, on their own tab. */
  readonly ownPlate?: () => VNode | null;
  /** The sheet covers the page, so it is closed when the guest has a move to make. */
  readonly sheet?: { draw(): VNode | null; close(): void };
  /** The band under the header shows these words for a few seconds. */
  readonly news?: (before: OwnView | null, now: OwnView | null) => string | null;
  /** These words stand above the leaders, and on the last screen of the night. */
  readonly headline?: (room: RoomView) => string | null;
  /** These sentences explain the raffle tickets that the feature sells. */
  readonly ticketsHelp?: (raffle: NonNullable<RoomView['raffle']>, bought: number) => string[];
}
