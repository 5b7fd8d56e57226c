import type { ProjectorView, SceneView } from '../../contract/projector-view.ts';
import { DEFAULT_SHOW, ownBreakMessage } from '../../contract/show/look.ts';
import type { Show } from '../../contract/show/show.ts';
import type { Evening } from '../../core/evening.ts';
import { pick } from '../../core/pick.ts';
import { chipsAway } from '../../features/cashier/chips-away.ts';
import { replayView } from '../../features/history/questions.ts';
import { hasNoTable } from '../../features/laptops/view.ts';
import { honoursOf } from '../../features/prizes/honours.ts';
import { closingOf } from '../../features/prizes/last-hands.ts';
import { inSuspense } from '../../features/prizes/podium.ts';
import { drumFor, ticketsIn } from '../../features/prizes/raffle.ts';
import { awardView, latestDraw, winnersOf } from '../../features/prizes/views.ts';
import { roomRoundView } from '../../features/room-round/room-view.ts';
import { playOnShow } from '../../features/table/play.ts';
import { feltView } from '../../features/table/views/felt-view.ts';
import type { EveningWriter } from '../writer.ts';
import { championOf, finalistsScene, podiumScene } from './ceremonies.ts';
import { FEATURE_SCENES } from '../features.ts';
import { featureFields } from './feature-fields.ts';
import { boardsOf, leadersBesideTable } from './leaderboards.ts';
import { rouletteRules, rouletteView } from '../../features/roulette/views.ts';
import { roundInPlay } from '../../features/table/index.ts';
import { BRITISH_ENGLISH } from '../../contract/languages.ts';

function replayScene(
  evening: Evening,
  { news: { replay }, context }: EveningWriter,
): SceneView | null {
  const view = replay ? replayView(evening, context.history, replay) : null;
  return view && { scene: 'replay', ...view };
}

export function sceneOf(evening: Evening): Show['scene'] {
  const scene =
    evening.show.scene === 'table' && (!evening.table || hasNoTable(evening))
      ? 'leaderboard'
      : evening.show.scene;
  // The hub can open a podium while another laptop has the leaderboard up.
  return scene === 'leaderboard' && inSuspense(evening) ? 'prize-giving' : scene;
}

/** A ceremony that has nothing to show, as when a prize has been withdrawn, is not one that thanks the room. */
export function sceneView(evening: Evening, writer: EveningWriter): SceneView {
  const { news } = writer;
  const { rules, minBet, maxBet } = evening.settings;
  const scene = sceneOf(evening);
  const { nameOnProjector } = evening.guests;
  const fresh = news.prize;
  switch (scene) {
    case 'welcome':
    case 'prize-giving':
    case 'strategy':
    case 'blank':
      return { scene };
    case 'phones':
      return { scene: evening.crowd.mode === 'off' ? 'welcome' : scene };
    case 'table': {
      const play = playOnShow(evening);
      const felt = feltView(play, news, nameOnProjector);
      if (play.table.crowd.game === 'roulette')
        return {
          scene: 'roulette',
          spin: rouletteView(play),
          landing: roundInPlay(play.table)?.landing ?? null,
          leaders: leadersBesideTable(evening, writer),
          ...pick(felt, 'rack', 'events', 'upNext', 'called'),
        };
      if (play.table.crowd.game === 'room-round')
        return {
          scene: 'room-round',
          round: roomRoundView(play),
          leaders: leadersBesideTable(evening, writer),
          ...pick(felt, 'rules', 'minBet', 'maxBet', 'rack', 'shoe', 'events', 'upNext', 'called'),
        };
      return {
        scene,
        felt,
        leaders: leadersBesideTable(evening, writer),
        champion: evening.table?.final ? championOf(evening) : null,
      };
    }
    case 'leaderboard':
      return { scene, boards: boardsOf(evening, writer) };
    case 'how-to-play':
      return {
        scene,
        rules,
        minBet,
        maxBet,
        roulette: evening.settings.roulette ? rouletteRules(evening.settings) : null,
      };
    case 'break':
      return { scene, message: ownBreakMessage(evening.show), sponsors: evening.show.sponsors };
    case 'counting':
      return { scene, guestsToCount: chipsAway(evening).length };
    case 'finalists':
      return finalistsScene(evening);
    case 'champion': {
      const champion = championOf(evening);
      return champion ? { scene, champion } : { scene: 'prize-giving' };
    }
    case 'podium':
    case 'team-podium':
      return podiumScene(evening, scene === 'podium' ? 'guests' : 'teams', fresh);
    case 'raffle':
      return {
        scene,
        fresh,
        tickets: ticketsIn(drumFor(evening, null)),
        draw: latestDraw(evening, nameOnProjector),
      };
    case 'award': {
      const award = evening.prizes.awards.at(-1);
      return award
        ? { scene, fresh, award: awardView(evening, award, nameOnProjector) }
        : { scene: 'prize-giving' };
    }
    case 'thanks':
      return thanksScene(evening);
    default:
      return FEATURE_SCENES[scene](evening);
  }
}

/** What goes with every scene. */
export function lookOf(evening?: Evening | null): Omit<ProjectorView, 'scene'> {
  const { felt: cloth, logo, smallPrint } = evening?.show ?? DEFAULT_SHOW;
  return {
    language: evening?.settings.language ?? BRITISH_ENGLISH,
    brand: { title: evening?.settings.title ?? null, logo },
    cloth,
    smallPrint,
    ...featureFields('projector', evening ?? null),
    closing: { endsAt: null, handsLeft: null },
  };
}

/** An evening that has just been closed goes on thanking the room. */
export function projectorView(writer: EveningWriter | null): ProjectorView {
  const evening = writer?.evening ?? writer?.closed;
  const look = lookOf(evening);
  if (!writer || !evening) return { ...look, scene: 'welcome' };
  if (!evening.open) return { ...look, ...thanksScene(evening) };
  return {
    ...look,
    ...(replayScene(evening, writer) ?? sceneView(evening, writer)),
    closing: closingOf(evening),
  };
}

/** No more winners than this can be read beside the sponsors. */
const THANKED = 6;

export function thanksScene(evening: Evening): SceneView {
  const honours = honoursOf(evening, evening.guests.nameOnProjector).filter(
    ({ for: what }) => what.kind !== 'place' || what.of === 'guests' || what.place === 1,
  );
  const winners = honours.map(({ for: what, names }) => ({
    for: what,
    ...winnersOf(names, (name) => name, 2),
  }));
  const champion = honours.some(
    ({ for: what }) => what.kind === 'place' && what.of === 'guests' && what.place === 1,
  )
    ? null
    : championOf(evening);
  return {
    scene: 'thanks',
    winners: [
      ...(champion
        ? [{ for: { kind: 'champion' } as const, ...pick(champion, 'names', 'others') }]
        : []),
      ...winners,
    ].slice(0, THANKED),
    sponsors: evening.show.sponsors,
    ...featureFields('thanks', evening),
  };
}
