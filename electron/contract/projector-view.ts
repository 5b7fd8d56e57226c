import type { ProjectorFieldsByFeature } from './feature-fields.ts';
import type { ReplayView } from './history/views.ts';
import type { RankBy } from './prizes/plan.ts';
import type {
  AwardView,
  Closing,
  Contest,
  FinalPlace,
  Measure,
  PodiumStep,
  Prize,
  PrizeFor,
  TieBreak,
  Winners,
} from './prizes/views.ts';
import type { RoomRoundView } from './room-round/views.ts';
import type { FeltColour, Logo } from './show/show.ts';
import type { FeltView } from './table/felt-view.ts';
import type { Pocket } from './roulette/rules.ts';
import type { RouletteRules, RouletteView } from './roulette/views.ts';
import type { Language } from './languages.ts';

export interface Leader {
  readonly id: string;
  readonly rank: number;
  /** The name is empty on the one line that those `yetToPlay` share. */
  readonly name: string;
  readonly yetToPlay?: number;
  readonly score: number;
  /** A net gain is written with its sign. */
  readonly isGain?: boolean;
  /** So many of the guest's chips are at the other games. */
  readonly away?: number;
  readonly decidedBy?: TieBreak;
}

export interface Board {
  /** `rest` is the guests who were not in the final. */
  readonly of: Contest | 'final' | 'rest' | 'crowd';
  readonly measure: Measure;
  readonly leaders: readonly Leader[];
}

export interface DrawView {
  readonly id: string;
  readonly prize: Prize;
  readonly winner: { readonly name: string; readonly number: number } | null;
  /** Names that spin past before the winner's. */
  readonly reel: readonly string[];
}

export interface Finalist {
  readonly box: number;
  /** The name and the score are `null` until the finalist has been introduced. */
  readonly name: string | null;
  /** The finalist qualified with this score. */
  readonly score: number | null;
}

export type Champion = Winners & Pick<FinalPlace, 'chips' | 'decidedBy'>;

/** `fresh` says that the latest command gave a prize, so that the room has yet to see it. */
export type SceneView =
  | { readonly scene: 'welcome' | 'prize-giving' | 'strategy' | 'blank' | 'phones' }
  | {
      readonly scene: 'table';
      readonly felt: FeltView;
      readonly leaders: readonly Leader[];
      /** There is a champion once a final's last hand is over. */
      readonly champion: Champion | null;
    }
  | ({
      readonly scene: 'room-round';
      readonly round: RoomRoundView;
      readonly leaders: readonly Leader[];
    } & Pick<
      FeltView,
      'rules' | 'minBet' | 'maxBet' | 'rack' | 'shoe' | 'events' | 'upNext' | 'called'
    >)
  | ({
      readonly scene: 'roulette';
      readonly spin: RouletteView;
      /** Where the ball is to settle, while the app's own wheel turns. Nothing may show it until then. */
      readonly landing: Pocket | null;
      readonly leaders: readonly Leader[];
    } & Pick<FeltView, 'rack' | 'events' | 'upNext' | 'called'>)
  /** The first page of each board is shown before the second of any. */
  | { readonly scene: 'leaderboard'; readonly boards: readonly Board[] }
  | ({
      readonly scene: 'how-to-play';
      /** `null` unless roulette is switched on. */
      readonly roulette: RouletteRules | null;
    } & Pick<FeltView, 'rules' | 'minBet' | 'maxBet'>)
  /** The message is `null` unless the host has written one. */
  | { readonly scene: 'break'; readonly message: string | null; readonly sponsors: readonly Logo[] }
  | {
      readonly scene: 'raised';
      readonly givingPage: string | null;
      readonly thanked: readonly string[];
    }
  | { readonly scene: 'counting'; readonly guestsToCount: number }
  | {
      readonly scene: 'finalists';
      readonly finalists: readonly Finalist[];
      readonly rankBy: RankBy;
    }
  | { readonly scene: 'champion'; readonly champion: Champion }
  | {
      readonly scene: 'podium';
      readonly of: Contest;
      readonly fresh: boolean;
      /** Every place that somebody has won. Only those that have been revealed have a step. */
      readonly places: readonly number[];
      readonly steps: readonly PodiumStep[];
    }
  | {
      readonly scene: 'raffle';
      readonly fresh: boolean;
      readonly tickets: number;
      readonly draw: DrawView | null;
    }
  | { readonly scene: 'award'; readonly fresh: boolean; readonly award: AwardView }
  | {
      readonly scene: 'thanks';
      readonly winners: readonly (Winners & {
        readonly for: PrizeFor | { readonly kind: 'champion' };
      })[];
      readonly thanked: readonly string[];
      readonly sponsors: readonly Logo[];
    }
  | ({ readonly scene: 'replay' } & ReplayView);

export type SceneOf<Name extends SceneView['scene']> = SceneView & { readonly scene: Name };

/** Whose evening it is. Every scene carries it. */
export interface Brand {
  /** `null` until an evening is open. */
  readonly title: string | null;
  readonly logo: Logo | null;
}

export type ProjectorView = SceneView &
  ProjectorFieldsByFeature & {
    readonly language: Language;
    readonly brand: Brand;
    readonly cloth: FeltColour;
    readonly smallPrint: boolean;
    readonly closing: Closing;
  };
