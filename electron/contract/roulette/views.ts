// Roulette, as the windows and the phones are shown it. Only the projector's scene has the number before the ball stops.
import type { Chip } from '../show/chip-sets.ts';
import type { ChipsByPlace, Limits, Place, Pocket } from './rules.ts';

/** From the spin until the ball has settled on the projector. */
export const SPIN_MS = 9000;

export interface RouletteRules extends Limits {
  readonly halfBack: boolean;
}

export interface PhoneRoulette {
  /** The spin on the felt, or else the one being bet on. Spins and blackjack's rounds are numbered together. */
  readonly number: number;
  /** A real wheel is `spinning` until the dealer has keyed its number. */
  readonly phase: 'betting' | 'spinning' | 'results';
  readonly rules: RouletteRules;
  /** `null` until the results. */
  readonly pocket: Pocket | null;
  /** Newest first. At the results, the first is this spin's. */
  readonly lastPockets: readonly Pocket[];
}

/** The whole room's chips on one spin. */
export interface RoomBets {
  readonly players: number;
  readonly staked: number;
  readonly places: ChipsByPlace;
}

export interface SpinBox {
  readonly number: number;
  /** `null` at an empty box. */
  readonly name: string | null;
  /** On the spin that is on the felt, or else on the coming one. */
  readonly places: ChipsByPlace;
  readonly net: number | null;
}

export interface SpinResults {
  readonly won: number;
  /** What the whole room gained or lost. */
  readonly net: number;
  /** The biggest wins, largest first, each with the bet that won most. */
  readonly winners: readonly { readonly name: string; readonly net: number; readonly on: Place }[];
}

export interface RouletteView extends PhoneRoulette {
  readonly isRealWheel: boolean;
  /** On the spin that is on the felt; there are none while `betting`. */
  readonly played: RoomBets;
  /** On the coming spin. Phones bet on it during the `results` too. */
  readonly next: RoomBets;
  readonly boxes: readonly SpinBox[];
  readonly results: SpinResults | null;
  /** The last spin was voided. */
  readonly wasVoid: boolean;
}

/** What the dealer can do at a box that has a guest. */
export interface SpinBoxControls {
  /** On the coming spin. */
  readonly places: ChipsByPlace;
  /** Those chips and the ones in the guest's hand. */
  readonly owned: number;
  /** Why the box can take no bet, in a few words. */
  readonly barred: string | null;
}

/** What the dealer's window needs besides the table's own view, which has the seats, Undo, and whether the wheel may be spun. */
export interface RouletteControls {
  readonly spin: RouletteView;
  /** The four chips to bet with, lowest first. */
  readonly chips: readonly Chip[];
  /** Box 1 first; `null` at an empty one. */
  readonly boxes: readonly (SpinBoxControls | null)[];
  /** What Same bets would put down. */
  readonly sameBets: { readonly boxes: number; readonly chips: number };
  readonly dealsItself: boolean;
  readonly isHeld: boolean;
}

/** A guest's own bets on the latest spin. They stay after it has been swept away. */
export interface OwnSpin {
  readonly round: number;
  readonly bets: readonly {
    readonly on: Place;
    readonly amount: number;
    readonly net: number | null;
  }[];
  /** These two are `null` until the projector has shown the number. */
  readonly pocket: Pocket | null;
  readonly net: number | null;
}

declare module '../feature-fields.ts' {
  interface DealerFieldsByFeature {
    /** `null` unless it is the table's game. */
    readonly roulette: RouletteControls | null;
  }
  interface OwnFieldsByFeature {
    readonly spin: OwnSpin | null;
  }
}
