// A room round: one hand for everybody. Both windows are given the same public view of it.
import type { Card, CardsView } from '../table/felt-view.ts';

/** Where a guest's hand has got to. A guest whose answer is still secret is `deciding`. */
export type Position =
  | 'deciding'
  /** The guest is owed the next card. */
  | 'drawing'
  | 'stood'
  | 'doubled'
  | 'bust'
  | 'blackjack'
  | 'even-money'
  | 'surrendered';

export type Verdict = 'won' | 'level' | 'lost';

/** The guests whose hands are alike. */
export interface HandGroup {
  readonly position: Position;
  /** Each hand's total: there are two after a split. */
  readonly totals: readonly number[];
  readonly guests: number;
  /** `null` until the round is over. It is the hands' own result, without any insurance. */
  readonly verdict: Verdict | null;
}

/** One of the seven boxes, on the rail. */
export interface RailBox {
  readonly number: number;
  /** `null` at an empty box. */
  readonly name: string | null;
  /** 0 if the box has no bet in this round, or for the coming one. */
  readonly bet: number;
  /** `null` without cards. A box is `decided` once it has answered, while the others still may. */
  readonly position: Position | 'decided' | null;
  readonly totals: readonly number[];
  readonly net: number | null;
}

export interface RoomResults {
  readonly won: number;
  readonly level: number;
  readonly lost: number;
  /** What the whole room gained or lost. */
  readonly net: number;
  /** The biggest wins, largest first. */
  readonly winners: readonly { readonly name: string; readonly net: number }[];
}

export interface RoomRoundView {
  /** The round on the felt, or else the one being bet on. */
  readonly number: number;
  /** Cards come out one view at a time: the first three while `dealing`, and the run's while `drawing`. */
  readonly phase:
    'betting' | 'dealing' | 'insurance' | 'deciding' | 'drawing' | 'dealer' | 'results';
  /** The guests in the round on the felt, and all that they have on it. */
  readonly players: number;
  readonly staked: number;
  /** The bets that are down for the coming round. They are taken during `betting` and `results`. */
  readonly next: { readonly players: number; readonly staked: number };
  /** Everybody's first two cards, and then the run. */
  readonly cards: readonly Card[];
  readonly dealer: CardsView & { readonly holeCardDown: boolean };
  /** In the order that guests stopped drawing, with any who are still deciding last. */
  readonly groups: readonly HandGroup[];
  /** How many have a decision at this step, and how many of those have made it. */
  readonly asked: number;
  readonly answered: number;
  readonly boxes: readonly RailBox[];
  readonly results: RoomResults | null;
  /** The last round was voided. */
  readonly wasVoid: boolean;
}

/** What the dealer's window needs besides the felt and its controls. */
export interface RoomRoundControls {
  readonly round: RoomRoundView;
  readonly dealsItself: boolean;
  readonly isHeld: boolean;
}
