// Which of the dealer’s buttons are live, and what each would do.
import type { Move } from '../../games/blackjack/moves.ts';
import type { GuestLabel } from '../guests/standings.ts';
import type { Chip, CrowdTotal } from './felt-view.ts';

export type { Move };

/** Why a button is dead, in a few words; `null` when it is live. */
export type Barred = string | null;

export interface BackerControls {
  readonly id: string;
  readonly name: string;
  readonly bet: number;
  readonly lastBet: number;
}

export interface BetControls {
  readonly chips: readonly (Chip & { readonly barred: Barred })[];
  /** The most that this box could hold: all the guest has, or the table's limit. */
  readonly most: number;
  readonly allIn: boolean;
  readonly lastBet: number;
  /** What Deal would put down for a box that has been given no bet: its last, or a newcomer's minimum. */
  readonly standing: number;
  /** The seated guest put the box's bet down from their phone; 0 if they did not. */
  readonly byPhone: number;
  /** Phones' stakes behind the box for the coming round, even while the last round's cards lie there. */
  readonly crowd: CrowdTotal | null;
  /** What is wrong with the bet on the felt or, without one, with repeating the last. */
  readonly warning: string | null;
  /** Why this guest cannot bet at all. */
  readonly sidelined: Barred;
  /** Whoever has a stake behind this box, or had one last round; `null` while nobody may. */
  readonly behind: readonly BackerControls[] | null;
}

export interface InsuranceControls {
  readonly most: number;
  readonly barred: Barred;
  /** For a box with blackjack: what it would win in all, if it insured for the most. */
  readonly insuredBlackjack: { readonly ifDealerHasIt: number; readonly ifNot: number } | null;
  /** What even money would pay, where it is on offer. */
  readonly evenMoney: number | null;
}

export interface MoveControls {
  readonly barred: Readonly<Record<Move, Barred>>;
  /** The opening bet, or less if that is all the guest has. */
  readonly mostDouble: number;
  /** A hit on hard 17 or more is usually a slip of the finger. */
  readonly confirmHit: boolean;
  /** Standing on 11 or less is usually a slip too. */
  readonly confirmStand: boolean;
}

export interface BoxControls {
  readonly bet: BetControls | null;
  readonly insurance: InsuranceControls | null;
  readonly moves: MoveControls | null;
  /** The box has cards in play, so its guest stays put. */
  readonly inPlay: boolean;
}

export interface BetsOffer {
  readonly boxes: number;
  readonly chips: number;
}

export interface QueueControls {
  /** In the order that they will be seated. */
  readonly waiting: readonly (GuestLabel & { readonly played: number })[];
  /** What one command would do now. `leaving` is `null` at an empty box. */
  readonly changes: readonly {
    readonly box: number;
    readonly leaving: string | null;
    readonly coming: string;
  }[];
}

export interface TableControls {
  readonly queue: QueueControls | null;
  readonly boxes: readonly BoxControls[];
  readonly deal: BetsOffer & { readonly sameBets: boolean; readonly barred: Barred };
  /** The command that Undo would take back. */
  readonly undo: string | null;
  readonly mayBurn: boolean;
  readonly mayVoid: boolean;
}
