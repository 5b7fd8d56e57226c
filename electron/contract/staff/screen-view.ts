// What a television's or a tablet's browser is shown. It is sealed.
import type { CrowdView } from '../crowd/views.ts';
import type { ProjectorView } from '../projector-view.ts';
import type { ProjectorOdds } from '../table/odds.ts';
import type { StaffView } from './views.ts';

/** Its scene is never one that has cards on a table. */
export type ScreenPicture = ProjectorView &
  Pick<ProjectorOdds, 'strategy'> & { readonly crowd: CrowdView | null };

export interface ScreenView extends StaffView {
  /** `null` for a moment after the first screen has joined. */
  readonly picture: ScreenPicture | null;
}

/** A logo is fetched in parts, so that a slow network still answers each request in time. */
export interface LogoPart {
  /** The parts, joined in order, are the PNG in base64. */
  readonly base64: string;
  readonly isLast: boolean;
}
