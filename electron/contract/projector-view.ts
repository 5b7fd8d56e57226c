import type { FeltView } from './felt-view.ts';
import type { FeltColour, Logo } from './show.ts';

export interface Leader {
  readonly id: string;
  readonly rank: number;
  readonly name: string;
  readonly chips: number;
}

export type SceneView =
  | { readonly scene: 'welcome'; readonly title: string | null }
  | { readonly scene: 'table'; readonly felt: FeltView; readonly leaders: readonly Leader[] }
  | { readonly scene: 'leaderboard'; readonly title: string; readonly leaders: readonly Leader[] }
  | ({ readonly scene: 'how-to-play' } & Pick<FeltView, 'rules' | 'minBet' | 'maxBet'>)
  | {
      readonly scene: 'break';
      readonly title: string;
      readonly message: string;
      readonly sponsors: readonly Logo[];
    }
  | { readonly scene: 'blank' };

export type ProjectorView = SceneView & {
  readonly cloth: FeltColour;
  readonly logo: Logo | null;
  readonly smallPrint: boolean;
};
