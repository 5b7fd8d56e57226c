import type { Move } from '../../blackjack/moves.ts';
import type { PrizePlan } from '../requests/prize-plan.ts';
import type { Preset, Rules, Settings } from '../requests/settings.ts';
import type { Revisions } from '../requests/topics.ts';
import type { Show } from '../show.ts';
import type { AppStatus, Coaching } from './app-status.ts';
import type { FundraisingView } from './donations.ts';
import type { Chip, FeltView } from './felt-view.ts';
import type { LiveView } from './laptops.ts';
import type { AdviceView } from './odds.ts';
import type { Closing } from './prizes.ts';
import type { OrderView } from './running-order.ts';
import type { GuestLabel } from './standings.ts';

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
  /** So is standing on 11 or less. */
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

export interface EveningView {
  readonly id: string;
  readonly turn: number;
  readonly settings: Settings;
  readonly show: Show;
  readonly tableNumber: number;
  /** It gives the prizes, and runs the running order. */
  readonly isMain: boolean;
  readonly live: LiveView | null;
  /** `waiting` are typed names that the host has yet to accept. `null` while phones are off. */
  readonly phones: { readonly waiting: number } | null;
  /** Phones have been on at some time, so there may be points. */
  readonly hasCrowd: boolean;
  readonly plan: PrizePlan;
  readonly fundraising: FundraisingView | null;
  /** It has been set up, so switching it on asks nothing. */
  readonly hasCause: boolean;
  readonly closing: Closing;
  readonly order: OrderView;
  /** One has been played, and its result kept. */
  readonly hasFinal: boolean;
  /** The past round that the projector is showing. */
  readonly replay: { readonly round: string; readonly step: number } | null;
  readonly felt: FeltView;
  readonly controls: TableControls;
  readonly revisions: Revisions;
}

export interface PastEvening {
  readonly id: string;
  readonly title: string;
  readonly settings: Settings;
  readonly startedAt: number;
  readonly guests: number;
  readonly rounds: number;
  readonly hasDonations: boolean;
}

/** The first screen. */
export interface LobbyView {
  /** A closed evening's donations can still change. */
  readonly revisions: Revisions;
  readonly defaults: Settings;
  readonly past: readonly PastEvening[];
}

/** At most one of `evening` and `lobby` is set, and neither while there is trouble. */
export interface EveningsView {
  readonly presets: Readonly<Record<Preset, Rules>>;
  readonly evening: EveningView | null;
  readonly lobby: LobbyView | null;
}

export interface DealerView extends EveningsView {
  readonly status: AppStatus;
  readonly advice: AdviceView | null;
  /** While this is set, `evening` is the practice table's. */
  readonly coaching: Coaching | null;
  /** While this is set, `evening` is the made-up one. */
  readonly rehearsal: { readonly phones: boolean; readonly words: string } | null;
}
