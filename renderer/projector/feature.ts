import type { VNode } from 'vue';

/** A feature says here what it puts in each place of the picture just now, if anything. */
export interface Feature {
  readonly scene: (switchedTo: boolean) => VNode | null;
  readonly badge?: () => VNode | null;
  readonly besideShoe?: () => VNode | null;
  /** The dealer's place is free only while bets are taken. */
  readonly inDealersPlace?: () => VNode | null;
  /** The leaders give way to something urgent, so that it hides no hand in play. */
  readonly inLeadersPlace?: () => VNode | null;
  /** An interruption covers the screen, so it waits for a pause between hands. */
  readonly interruption?: () => VNode | null;
  /** These words replace "Thank you for playing" on the last scene. */
  readonly thanks?: () => { label: string; heading: string; detail: string } | null;
}
