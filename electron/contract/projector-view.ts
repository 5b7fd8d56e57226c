import type { FeltView } from './felt-view.ts';

export interface Leader {
  readonly id: string;
  readonly rank: number;
  readonly name: string;
  readonly chips: number;
}

export type ProjectorView =
  | { readonly scene: 'welcome' }
  | { readonly scene: 'table'; readonly felt: FeltView; readonly leaders: readonly Leader[] };
