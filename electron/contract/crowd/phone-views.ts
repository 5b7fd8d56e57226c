// What a guest's phone is shown. These are facts: the page makes the words.
import type { OwnFieldsByFeature, RoomFieldsByFeature } from '../feature-fields.ts';
import type { Raffle, RankBy } from '../prizes/plan.ts';
import type { PrizeFor } from '../prizes/views.ts';
import type { Answer } from '../room-round/requests.ts';
import type { RoomRoundView } from '../room-round/views.ts';
import type { ClockView } from '../table-games/views.ts';
import type { FeltColour } from '../show/show.ts';
import type { Move } from '../table/controls.ts';
import type { CardsView, Chip, Outcome } from '../table/felt-view.ts';
import type { Rules } from '../table/rules.ts';
import type { PhoneMode, PointsReason, Voting } from './views.ts';
import type { ChipsByPlace } from '../roulette/rules.ts';
import type { PhoneRoulette } from '../roulette/views.ts';
import type { Language } from '../languages.ts';

export interface PhoneHand extends CardsView {
  readonly toPlay: boolean;
  readonly outcome: Outcome | null;
}

export interface PhoneBox {
  readonly number: number;
  readonly name: string | null;
  /** The box has a bet for the coming round, or will repeat its last, and so may be backed. */
  readonly isPlayingNext: boolean;
  /** How many phones have chips behind it for the coming round. */
  readonly backersNext: number;
  readonly hands: readonly PhoneHand[];
  /** What the box's own guest won or lost, insurance included. */
  readonly net: number | null;
}

/** One table, as far as its projector has shown it. */
export interface PhoneTable {
  readonly number: number;
  readonly round: number;
  /** While it is `dealing`, cards are coming out on the projector that are not here yet. */
  readonly phase: 'betting' | 'dealing' | 'insurance' | 'playing' | 'results';
  readonly isFinal: boolean;
  readonly dealer: CardsView;
  readonly boxes: readonly PhoneBox[];
  /** `key` names this very decision, so that a late vote cannot count for the next. */
  readonly vote: {
    readonly key: string;
    readonly box: number;
    readonly moves: readonly Move[];
  } | null;
  /** The room may know the coming cards, so every back and stake stays as it was until they are dealt. */
  readonly isLocked: boolean;
  readonly rules: Rules;
  readonly minBet: number;
  readonly maxBet: number;
  /** `null` unless it is the table's game. Its latest result stays until the next spin. */
  readonly roulette: PhoneRoulette | null;
}

/** A phone is not sent the seven boxes or the groups, since every change to those would go out to the whole room. */
export type PhoneRoomRound = Pick<
  RoomRoundView,
  'number' | 'phase' | 'next' | 'cards' | 'dealer' | 'asked' | 'answered' | 'results'
>;

/** The main laptop's game, while phones play it for chips. At a final they back a box for points instead. */
export interface ChipsGame {
  /** The number of the table that it is played at. */
  readonly table: number;
  /** Names the coming round in a bet; `null` while no bet can be made or changed. */
  readonly betting: string | null;
  /** The four chips to bet with, lowest first. */
  readonly chips: readonly Chip[];
  /** `null` unless it is the table's game. */
  readonly roomRound: PhoneRoomRound | null;
  readonly clock: ClockView | null;
}

export interface PrizeWon {
  readonly for: PrizeFor;
  /** What the host has named the prize, if anything. */
  readonly prize: string | null;
}

/** What the room is doing, by the projector. With `play`, a phone shows the game. */
export type Moment =
  | { readonly kind: 'play' | 'welcome' | 'counting' | 'finalists' }
  /** The message is `null` unless the host has written one. */
  | { readonly kind: 'break'; readonly message: string | null }
  /** `latest` is the last prize that the projector has revealed. */
  | {
      readonly kind: 'raffle' | 'prizes';
      readonly latest: (PrizeWon & { readonly names: readonly string[] }) | null;
    }
  /** Once the evening `isClosed`, its laptop may go at any time. */
  | { readonly kind: 'goodnight'; readonly isClosed: boolean };

export interface PhoneLeader {
  readonly rank: number;
  readonly name: string;
  readonly score: number;
}

/** The same for every phone that follows one table. It holds only what the projector may show, and is not sealed. */
export interface RoomView extends Voting, RoomFieldsByFeature {
  readonly evening: string;
  readonly title: string;
  readonly language: Language;
  readonly cloth: FeltColour;
  readonly mode: Exclude<PhoneMode, 'off'>;
  /** The host insists on the code from a card, so no name can be typed. */
  readonly needsCodes: boolean;
  readonly moment: Moment;
  readonly tables: readonly number[];
  readonly table: PhoneTable | null;
  /** `null` unless this table is the one that takes phones' chips. */
  readonly game: ChipsGame | null;
  /** The number of the table that takes phones' chips, whichever this view is of. */
  readonly chipsTable: number | null;
  readonly rankBy: RankBy;
  /** Empty while the podium is a secret. */
  readonly chipLeaders: readonly PhoneLeader[];
  readonly pointsLeaders: readonly PhoneLeader[];
  readonly raffle: Raffle | null;
  /** Hands in a turn at the table; 0 if there is no waiting list. */
  readonly turnHands: number;
  /** Where the other laptops would serve this page if one took over, as "http://192.168.8.11:7800/". */
  readonly otherAddresses: readonly string[];
}

export interface Backing {
  readonly table: number;
  readonly box: number;
}

/** `box` is `null` in a room round and at roulette. A bet on the guest's own box is their own bet there. */
export interface PhoneBet {
  readonly box: number | null;
  readonly amount: number;
  /** At roulette, where that amount lies. */
  readonly places?: ChipsByPlace;
}

export interface OwnHand extends PhoneHand {
  readonly staked: number;
  readonly net: number | null;
}

/** A decision that the guest has made in a room round. */
export interface OwnMove {
  readonly move: Move;
  readonly total: number;
  readonly isSoft: boolean;
  /** Time ran out, so the rule for silence made it. */
  readonly wasSilent: boolean;
  /** `null` until the round is over. */
  readonly best: Move | null;
}

/** Why a move is not open to the guest. */
export type MoveBar =
  | 'too-few-chips'
  | 'first-two-cards'
  | 'pairs-only'
  | 'not-this-pair'
  | '9-to-11'
  | '10-or-11'
  | 'not-after-split'
  | 'one-card-only'
  | 'one-split-only'
  | 'not-at-this-table';

export interface OwnQuestion {
  /** Goes back with the answer. */
  readonly step: string;
  readonly kind: 'insurance' | 'move';
  /** Every answer of this kind, with the chips that it would add, or why it cannot be given. */
  readonly options: readonly {
    readonly answer: Answer;
    readonly cost: number;
    readonly bar: MoveBar | null;
  }[];
  readonly onSilence: Answer;
  /** An answer is final. */
  readonly given: Answer | null;
}

/** The guest's chips in the round on the felt: behind a box, at their own, or in a room round. */
export interface OwnPlay {
  readonly round: number;
  readonly box: number | null;
  readonly isBehind: boolean;
  readonly bet: number;
  /** The dealer's cards in this round, which stay here after the table's have been swept away. */
  readonly dealer: CardsView;
  readonly hands: readonly OwnHand[];
  readonly insurance: { readonly amount: number; readonly net: number | null } | null;
  /** The box doubled or split when the guest had too few chips to follow. */
  readonly couldNotFollow: boolean;
  readonly question: OwnQuestion | null;
  readonly moves: readonly OwnMove[];
  /** All that the round won or lost them, once it is over. */
  readonly net: number | null;
}

export interface PointsLine {
  readonly table: number;
  readonly round: number;
  readonly reason: PointsReason;
  readonly points: number;
}

/** What one phone alone is shown. It is sealed. */
export interface OwnView extends OwnFieldsByFeature {
  readonly name: string;
  readonly number: number;
  /**
   * A typed name is `unconfirmed` until staff confirm it: it plays, but has no place, prize or ticket, and the
   * projector calls it "Guest 41". One that is `waiting` or `removed` cannot play until staff let it in.
   */
  readonly state: 'confirmed' | 'unconfirmed' | 'waiting' | 'removed';
  /** The chips in hand, those on the felt, and those at the other games. */
  readonly chips: number;
  readonly staked: number;
  readonly away: number;
  /** `climbed` is since the round before, and negative for a fall. `null` for staff, and while the podium is a secret. */
  readonly place: {
    readonly rank: number;
    readonly of: number;
    readonly score: number;
    readonly climbed: number;
  } | null;
  readonly points: number;
  readonly pointsRank: number | null;
  /** The points from the latest round that gave any. */
  readonly latestPoints: readonly PointsLine[];
  readonly tickets: { readonly total: number; readonly bought: number } | null;
  /** The place on the waiting list, and the rounds played that it goes by. `null` if they are not on it. */
  readonly waiting: { readonly place: number; readonly played: number } | null;
  readonly seats: readonly Backing[];
  /** Why they cannot bet from this phone. */
  readonly bar: 'cashed-out' | 'overdrawn' | 'at-another-table' | null;
  /** Their stake on the coming round, once it is saved. One that is `withDealer` cannot be changed from the phone. */
  readonly bet: (PhoneBet & { readonly withDealer: boolean }) | null;
  /** A stake that was handed back without being played, until their next. */
  readonly returned: {
    readonly amount: number;
    readonly why: 'box-not-playing' | 'void' | 'table-changed';
  } | null;
  readonly play: OwnPlay | null;

  /** Backs for points. */
  readonly backingNow: readonly Backing[];
  readonly backingNext: Backing | null;
  readonly vote: { readonly key: string; readonly move: Move } | null;
  readonly prizes: readonly PrizeWon[];
}

export interface ChipsLine {
  readonly kind:
    | 'starting-chips'
    | 'round'
    | 'round-voided'
    | 'round-undone'
    | 'round-put-right'
    | 'top-up'
    | 'chips-out'
    | 'chips-in'
    | 'adjustment'
    | 'reversal';
  readonly round: {
    readonly table: number;
    readonly number: number;
    readonly isSpin?: true;
  } | null;
  readonly change: number;
}

/** Newest first. `broughtForward` and the lines add up to `total`, which is the chips in hand and on the felt. */
export interface Statement {
  readonly total: number;
  readonly lines: readonly ChipsLine[];
  readonly broughtForward: number;
  readonly hasEarlier: boolean;
  readonly points: readonly PointsLine[];
}
