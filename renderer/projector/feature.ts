import type { Component } from 'vue';
import type { ComponentProps } from 'vue-component-type-helpers';

export interface Piece {
  readonly component: Component;
  readonly props: object;
}

export const piece = <Drawn extends Component>(
  component: Drawn,
  props: ComponentProps<Drawn>,
): Piece => ({ component, props: props as object });

/** A feature says here what it puts in each place of the picture just now, if anything. */
export interface Feature {
  readonly scene: (switchedTo: boolean) => Piece | null;
  /** A badge lies in a corner of a scene other than the table. */
  readonly badge?: () => Piece | null;
  readonly besideShoe?: () => Piece | null;
  /** The dealer's place is free only while bets are taken. */
  readonly inDealersPlace?: () => Piece | null;
  /** An interruption covers the screen, so it waits for a pause between hands. */
  readonly interruption?: () => Piece | null;
  /** This replaces "Thank you for playing" on the last scene. */
  readonly thanks?: () => { label: string; heading: string; detail: string } | null;
}
