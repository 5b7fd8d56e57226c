import type { Leader, ProjectorView, SceneView } from '../../contract/projector-view.ts';
import { DEFAULT_SHOW, type Evening } from '../evening.ts';
import type { Holder } from '../guest-book.ts';
import { ranked } from '../standings.ts';
import { roundInPlay } from '../table.ts';
import { feltView } from './felt-view.ts';
import type { News } from './news.ts';

/** Paging through more than this would take longer than anyone watches. */
const LONGEST_LEADERBOARD = 200;

const asLeaders = (holders: readonly Holder[]): Leader[] =>
  ranked(holders)
    .slice(0, LONGEST_LEADERBOARD)
    .map(({ id, rank, name, chips }) => ({ id, rank, name, chips }));

function besideTheTable({ guests, table, show }: Evening): Leader[] {
  // Nobody leads until a round has been played.
  const played = table.roundsDealt > (roundInPlay(table) ? 1 : 0);
  return show.leaders && played ? asLeaders(guests.leaders()) : [];
}

function sceneView(evening: Evening, news: News): SceneView {
  const { title, rules, minBet, maxBet } = evening.settings;
  const { scene, breakMessage, sponsors } = evening.show;
  switch (scene) {
    case 'welcome':
      return { scene, title };
    case 'table':
      return { scene, felt: feltView(evening, news), leaders: besideTheTable(evening) };
    case 'leaderboard':
      return { scene, title, leaders: asLeaders(evening.guests.all()) };
    case 'how-to-play':
      return { scene, rules, minBet, maxBet };
    case 'break':
      return { scene, title, message: breakMessage, sponsors };
    case 'blank':
      return { scene };
  }
}

export function projectorView(evening: Evening | null, news: News): ProjectorView {
  const { felt: cloth, logo, smallPrint } = evening?.show ?? DEFAULT_SHOW;
  const scene: SceneView = evening ? sceneView(evening, news) : { scene: 'welcome', title: null };
  return { ...scene, cloth, logo, smallPrint };
}
