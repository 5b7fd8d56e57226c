import type { Standing } from '../guests/standings.ts';
import type { Place, Pocket } from '../roulette/rules.ts';
import type { CardsView } from '../table/felt-view.ts';
import type { StoryFact } from './story-facts.ts';

export type RoundStatus = 'in-play' | 'settled' | 'void' | 'taken-back';

/** The newest rows of a list that may be very long. */
export interface Newest<Row> {
  readonly rows: readonly Row[];
  readonly more: boolean;
}

export interface RoundLine {
  readonly id: string;
  readonly table: number;
  readonly number: number;
  readonly at: number;
  readonly status: RoundStatus;
  readonly isRoomRound: boolean;
  readonly isSpin: boolean;
  /** A spin's number, once the ball has stopped. */
  readonly pocket: Pocket | null;
  /** The guests at the boxes, and those whom the dealer put behind them. */
  readonly guests: readonly string[];
  /** How many more played it in the crowd. In a room round or a spin that is everybody. */
  readonly crowd: number;
}

/** A command worth asking about afterwards: an undo, a void, a burn, a rule change, chips given. */
export interface Note {
  readonly at: number;
  readonly words: string;
}

export interface Told {
  readonly facts: readonly StoryFact[];
  /** These are the facts in English, for the dealer. The projector makes its own words. */
  readonly words: string;
}

export interface StoryStep extends Told {
  /** The step is about this box or, with `null`, about the dealer. */
  readonly box: number | null;
  /** The felt after this step. */
  readonly dealer: CardsView & { readonly holeCardDown: boolean };
  readonly hands: readonly (readonly CardsView[])[];
}

export interface SpinStep extends Told {
  /** The step is about this guest or, with `null`, about the whole room. */
  readonly guest: Pick<Standing, 'number' | 'name'> | null;
  /** This and each `net` are `null` before the ball stops. */
  readonly pocket: Pocket | null;
  /** The best wins come first, and then the largest stakes. */
  readonly bets: readonly {
    readonly on: Place;
    readonly amount: number;
    readonly net: number | null;
  }[];
}

export interface SpinStory {
  readonly isSpin: true;
  readonly steps: readonly SpinStep[];
}

export interface CardsStory {
  readonly isSpin: false;
  /** The boxes are in the order of each step's `hands`. A room round has a box for each way that it was played, named "84 guests". */
  readonly boxes: readonly {
    readonly number: number;
    readonly name: string;
    readonly guests?: number;
  }[];
  readonly steps: readonly StoryStep[];
}

interface RoundFacts extends Omit<RoundLine, 'guests' | 'crowd' | 'isSpin' | 'pocket'> {
  /** What each guest put down and won, of the evening's own chips, with any that put the round right. */
  readonly stakes: readonly {
    readonly guest: Pick<Standing, 'id' | 'number' | 'name' | 'finalChips'>;
    readonly staked: number;
    readonly net: number;
    /** What a guest in the crowd did: "Behind box 3", "Hit on 13, stood on 15", "25 on 17; 100 on Red". */
    readonly how?: string;
  }[];
  readonly notes: readonly Note[];
}

export type RoundStory = RoundFacts & (CardsStory | SpinStory);

/** A past round at one step of its story, as the projector is shown it. */
export type ReplayView = { readonly number: number } & (
  | { readonly isSpin: true; readonly step: Omit<SpinStep, 'guest' | 'words'> }
  | {
      readonly isSpin: false;
      readonly isRoomRound: boolean;
      readonly boxes: readonly ({ readonly number: number } & (
        { readonly name: string } | { readonly guests: number }
      ))[];
      readonly step: Omit<StoryStep, 'words'>;
    }
);

export interface StatementLine {
  readonly at: number;
  readonly words: string;
  readonly roundId: string | null;
  /** The command to name in a `reverse`, if this line can still be reversed. */
  readonly reversible: string | null;
  readonly change: number;
  /** The guest's chips afterwards, stakes on the felt included. */
  readonly balance: number;
}

export interface BooksReport {
  readonly rounds: number;
  readonly entries: number;
  readonly guests: number;
  /** Only the first few differences are listed, a sentence each. */
  readonly differences: readonly string[];
  readonly differencesInAll: number;
}
