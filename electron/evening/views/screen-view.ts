// What a browser with the job of a screen shows: the hub's scene, as far as the room has seen it.
import type { Board, ProjectorView, SceneView } from '../../contract/projector-view.ts';
import type { Evening } from '../../core/evening.ts';
import { closingOf } from '../../features/prizes/last-hands.ts';
import type { Seen } from '../phone-views/seen.ts';
import type { EveningWriter } from '../writer.ts';
import { lookOf, sceneOf, sceneView, thanksScene } from './projector-view.ts';

export interface ScreenSources {
  readonly writer: EveningWriter;
  /** The projector is keeping the room in suspense over a prize. */
  readonly isRevealing: boolean;
  readonly boardsOf: (evening: Evening) => readonly Board[];
}

/** Like a laptop that is a screen, it has no table, and so no finalists at one. */
function withoutTable(evening: Evening): Evening {
  const { show } = evening;
  const scene = show.scene === 'finalists' ? 'leaderboard' : show.scene;
  return { ...evening, table: null, show: { ...show, scene } };
}

/** A winner comes only once the projector has named them, so a screen has no drum roll of its own. */
function screenScene(evening: Evening, sources: ScreenSources): SceneView {
  const { writer, isRevealing, boardsOf } = sources;
  if (!evening.open) return thanksScene(evening);
  if (sceneOf(evening) === 'leaderboard')
    return { scene: 'leaderboard', boards: boardsOf(evening) };
  const view = sceneView(evening, writer);
  // The winner of the prize before must not be taken for the winner of this one.
  if (view.scene === 'award' && isRevealing) return { scene: 'prize-giving' };
  if (view.scene === 'raffle') {
    const draw = view.draw && !isRevealing ? { ...view.draw, reel: [] } : null;
    return { ...view, fresh: false, draw };
  }
  return 'fresh' in view ? { ...view, fresh: false } : view;
}

export const screenView = ({ evening }: Seen, sources: ScreenSources): ProjectorView => ({
  ...lookOf(evening),
  ...screenScene(withoutTable(evening), sources),
  ...(evening.open && { closing: closingOf(evening) }),
});
