// The end of the evening, as the two windows are told of it.
import type { Standing } from '../guests/standings.ts';
import type { PrizePlan, RankBy } from './plan.ts';

export const CONTESTS = ['guests', 'teams'] as const;
export const AWARDS = ['blackjacks', 'biggest-win', 'comeback', 'crowd'] as const;

/** The plan has a prize for each place of a contest, and for each award. */
export const PLANNED = [...CONTESTS, 'awards'] as const;

export type Planned = (typeof PLANNED)[number];
export type Contest = (typeof CONTESTS)[number];
export type AwardKind = (typeof AWARDS)[number];

export const AWARD_NAMES: Record<AwardKind, string> = {
  blackjacks: 'Most blackjacks',
  'biggest-win': 'Biggest win',
  comeback: 'Best comeback',
  crowd: 'Best in the crowd',
};

export const PLACE_NAMES = ['First', 'Second', 'Third'] as const;

/** Names one of the plan's prizes. `place` counts from 1. */
export const plannedPrize = (of: Planned, place: number): string => `${of} ${place}`;

export interface Prize {
  readonly name: string;
  readonly donor: string | null;
}

/** The drum roll before a place or an award. */
export const SUSPENSE_MS = 2400;
/** How long the projector keeps the room, and so the host, waiting for a raffle's winner. */
export const DRAW_MS = 4200;

export const roundTo = (score: number, decimals: number): number =>
  Math.round(score * 10 ** decimals) / 10 ** decimals;

/** A team's average may have a fraction, which can be all that parts two teams. */
export const decimalsToTellApart = (scores: readonly number[]): number =>
  [1, 2].find(
    (decimals) =>
      new Set(scores.map((score) => roundTo(score, decimals))).size === new Set(scores).size,
  ) ?? 3;

/** What a score counts. A team's average is so much for `each` guest. */
export type Measure = RankBy | `${RankBy}-each` | 'final' | 'points';

export const measureOf = (rankBy: RankBy, by: PrizePlan['teamsBy']): RankBy | `${RankBy}-each` =>
  by === 'average' ? `${rankBy}-each` : rankBy;

/** What decided a place in a final, if the chips alone did not. */
export type TieBreak =
  | {
      readonly kind:
        'stayed-in' | 'went-out' | 'missed-play-off' | 'level-in-play-off' | 'won-play-off';
    }
  | { readonly kind: 'out-in-hand' | 'out-in-play-off-hand'; readonly hand: number };

/** What a place or an award was won with. An older version stored a place's in English words. */
export type Feat =
  | {
      readonly amount: number;
      readonly measure: Exclude<Measure, 'points'> | AwardKind;
      readonly decidedBy?: TieBreak;
    }
  | string;

export type PrizeFor =
  | { readonly kind: 'place'; readonly of: Contest; readonly place: number }
  | { readonly kind: 'award'; readonly award: AwardKind }
  | { readonly kind: 'raffle' };

export interface Closing {
  /** When the countdown runs out. */
  readonly endsAt: number | null;
  /** This many of the last three hands are left, counting the one on the felt or being bet on. */
  readonly handsLeft: number | null;
  /** The table is playing roulette, so the hands that are left are spins. */
  readonly ofSpins?: true;
}

/** The first few of those who share something, and how many more do. */
export interface Winners {
  readonly names: readonly string[];
  readonly others: number;
}

export interface PodiumStep extends Winners {
  readonly place: number;
  readonly feat: Feat;
  readonly prize: Prize | null;
}

export interface PodiumView {
  /** First place first. A shared place leaves the next one out. */
  readonly steps: readonly PodiumStep[];
  /** How many the room has seen, from the last; `null` until the podium is opened. */
  readonly revealed: number | null;
  /** The podium was opened on standings that have changed since. */
  readonly stale: boolean;
}

export interface DrawRow {
  readonly id: string;
  readonly name: string;
  readonly number: number;
  /** The winner was not in the room, so the prize went back. */
  readonly absent: boolean;
}

export interface RafflePrizeView {
  readonly id: string;
  readonly name: string;
  readonly quantity: number;
  /** This many are still to be won. */
  readonly left: number;
  /** Oldest first. */
  readonly draws: readonly DrawRow[];
}

export interface FinalPlace {
  readonly id: string;
  readonly place: number;
  readonly name: string;
  readonly chips: number;
  readonly decidedBy: TieBreak | null;
}

export interface PrizeGiving {
  /** The final table's result, which the guests' podium then follows. */
  readonly final: readonly FinalPlace[] | null;
  readonly podiums: Readonly<Record<Contest, PodiumView>>;
  readonly tickets: number;
  readonly holders: number;
  readonly raffle: readonly RafflePrizeView[];
  readonly awarded: readonly AwardView[];
  /** Each donor is filed under the name that their prize is credited by. */
  readonly donors: Readonly<Record<string, string>>;
}

export interface AwardView extends Winners {
  readonly kind: AwardKind;
  readonly feat: Feat;
  readonly prize: Prize | null;
}

export interface LineUp {
  /** These guests are sure of a box. */
  readonly finalists: readonly Standing[];
  /** These guests are level for the boxes that are left, if there are too few for them all. */
  readonly tied: readonly Standing[];
  readonly chips: number;
  readonly hands: number;
}
