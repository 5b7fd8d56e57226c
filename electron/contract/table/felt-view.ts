// The table as the room sees it. Both windows are given the same one.
import type { Card } from '../../games/blackjack/card.ts';
import type { Hand } from '../../games/blackjack/hand.ts';
import type { Outcome } from '../../games/blackjack/settlement.ts';
import type { GuestLabel } from '../guests/standings.ts';
import type { Chip } from '../show/chip-sets.ts';
import type { Rules } from './rules.ts';

export type { Card, Rank, Suit } from '../../games/blackjack/card.ts';
export type { Chip, Outcome };

export interface CardsView {
  readonly cards: readonly Card[];
  readonly total: number;
  /** The total with the ace as 1, while a soft hand is still in play. */
  readonly lowTotal: number | null;
  readonly blackjack: boolean;
  readonly bust: boolean;
}

export interface HandView extends CardsView {
  readonly status: 'waiting' | 'to-play' | 'played';
  readonly closedBy: Hand['closedBy'];
  readonly bet: number;
  /** What a double added. */
  readonly extra: number;
  readonly result: { readonly outcome: Outcome; readonly net: number } | null;
}

export interface SeatedGuest extends GuestLabel {
  /** The chips in the guest's hand, which leaves out any on the felt. */
  readonly chips: number;
}

export interface BackerView {
  readonly id: string;
  readonly name: string;
  /** Over all of the box's hands. */
  readonly staked: number;
  readonly net: number | null;
}

/** The phones that have chips behind one box, or behind any. */
export interface CrowdTotal {
  readonly guests: number;
  readonly staked: number;
}

export interface FinalistView {
  /** Chips behind the leader, as of the last finished hand. */
  readonly gap: number;
  /** Has the most chips, and somebody still playing has fewer. */
  readonly leading: boolean;
  readonly out: boolean;
  readonly won: boolean;
  /** First to bet, and to be dealt to. */
  readonly button: boolean;
}

export interface BoxView {
  readonly number: number;
  readonly guest: SeatedGuest | null;
  /** The opening bet. */
  readonly bet: number;
  readonly hands: readonly HandView[];
  readonly insurance: { readonly amount: number; readonly net: number | null } | null;
  readonly backers: readonly BackerView[];
  /** `net` is what the box's hands won or lost for its crowd, once the round is over. */
  readonly crowd: (CrowdTotal & { readonly net: number | null }) | null;
  readonly finalist: FinalistView | null;
  /** The table is waiting for this box. */
  readonly toAct: boolean;
  /** What all of its hands and its insurance come to, once that is certain. */
  readonly net: number | null;
}

export type TableEvent =
  | 'shuffled'
  | 'ran-out'
  | 'undone'
  | 'burnt'
  | 'voided'
  | 'false-alarm'
  | 'missed-blackjack'
  | 'changed-over';

/** What a table with real cards needs the dealer to key in. */
export type Wanted =
  | { readonly kind: 'guest-card'; readonly box: number; readonly hand: number }
  | { readonly kind: 'room-card' | 'up-card' | 'hole-card' | 'dealer-card' | 'peek' };

export interface FinalView {
  /** The one on the felt, or being bet on. Past `hands`, it is a play-off. */
  readonly hand: number;
  readonly hands: number;
  /** The winners' names, once the final is over. */
  readonly winners: readonly string[] | null;
}

/**
 * The table part of the way through a command. It gives away nothing that its cards do not show.
 * In a run of opening cards, its `boxes` has only the one that is dealt to: see `wholeBeat`.
 */
export interface Beat extends Pick<FeltView, 'dealer' | 'boxes'> {
  readonly kind: 'shuffle' | 'deal' | 'blackjack' | 'split' | 'guest-card' | 'peek' | 'dealer-card';
  /** The hand that a guest's card has just landed on, or that has just been split, from 0. */
  readonly landed: { readonly box: number; readonly hand: number } | null;
}

export interface FeltView {
  /** The table's id. Another table's turns and cards do not follow on from this one's. */
  readonly table: string;
  readonly title: string;
  readonly rules: Rules;
  readonly minBet: number;
  readonly maxBet: number;
  /** Every chip that a stack may be made of, lowest first. */
  readonly rack: readonly Chip[];
  readonly phase: 'betting' | 'insurance' | 'playing' | 'results';
  /** The round on the felt, or the one being bet on. */
  readonly round: number;
  readonly dealer: CardsView & { readonly holeCardDown: boolean };
  readonly boxes: readonly BoxView[];
  /** `null` with real cards. */
  readonly shoe: { readonly percentLeft: number; readonly shuffleNext: boolean } | null;
  readonly wanted: Wanted | null;
  readonly final: FinalView | null;
  /** The first few who are waiting for a box. */
  readonly upNext: readonly string[];
  /** Those whom a change-over has just seated, in the order of their boxes. */
  readonly called: readonly { readonly box: number; readonly name: string }[];
  /** What the latest command brought about, in order. */
  readonly events: readonly TableEvent[];
  /** How the latest command unfolded. A window may play these, and then shows this view. */
  readonly beats: readonly Beat[];
  /** Beats are played once for each turn, however often its view is sent. */
  readonly turn: number;
}
