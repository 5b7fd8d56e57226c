import type { ProjectorView, SceneView } from '../../contract/projector-view.ts';
import type { Show } from '../../contract/show/show.ts';
import { chipsAway } from '../chips/away.ts';
import { raisedInPublic, raisedScene } from '../donations/views.ts';
import { DEFAULT_SHOW, type Evening } from '../evening.ts';
import { roundStory } from '../history/questions.ts';
import { hasNoTable } from '../live/view.ts';
import { closingOf } from '../prizes/closing.ts';
import { inSuspense } from '../prizes/podium.ts';
import { drumFor, ticketsIn } from '../prizes/raffle.ts';
import { awardView, latestDraw } from '../prizes/views.ts';
import { playOf } from '../table/play.ts';
import { feltView } from '../table/views/felt-view.ts';
import type { EveningWriter } from '../writer.ts';
import { championOf, finalistsScene, podiumScene, thanksScene } from './ceremonies.ts';
import { besideTheTable, boardsOf } from './leaderboards.ts';

function replayScene(
  evening: Evening,
  { news: { replay }, store }: EveningWriter,
): SceneView | null {
  if (!replay) return null;
  const { number, boxes, steps } = roundStory(
    evening,
    replay,
    store,
    evening.guests.nameOnProjector,
  );
  const step = steps[replay.step] ?? steps.at(-1);
  return step ? { scene: 'replay', number, boxes, step } : null;
}

export function sceneOf(evening: Evening): Show['scene'] {
  const scene =
    evening.show.scene === 'table' && hasNoTable(evening) ? 'leaderboard' : evening.show.scene;
  // The hub can open a podium while another laptop has the leaderboard up.
  return scene === 'leaderboard' && inSuspense(evening) ? 'prize-giving' : scene;
}

/** A ceremony that has nothing to show, as when a prize has been withdrawn, is not one that thanks the room. */
function sceneView(evening: Evening, writer: EveningWriter): SceneView {
  const { news } = writer;
  const { rules, minBet, maxBet } = evening.settings;
  const { breakMessage, sponsors } = evening.show;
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
      return { scene: evening.crowd.on ? scene : 'welcome' };
    case 'table': {
      const felt = feltView(playOf(evening), news, nameOnProjector);
      return {
        scene,
        felt,
        leaders: besideTheTable(evening, writer),
        champion: evening.table.final && championOf(evening),
      };
    }
    case 'leaderboard':
      return { scene, boards: boardsOf(evening, writer) };
    case 'how-to-play':
      return { scene, rules, minBet, maxBet };
    case 'break':
      return { scene, message: breakMessage, sponsors };
    case 'raised':
      return raisedScene(evening);
    case 'counting':
      return { scene, guestsToCount: chipsAway(evening.guests).length };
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
  }
}

/** An evening that has just been closed goes on thanking the room. */
export function projectorView(writer: EveningWriter | null): ProjectorView {
  const evening = writer?.evening ?? writer?.closed;
  const { felt: cloth, logo, smallPrint } = evening?.show ?? DEFAULT_SHOW;
  const brand = { title: evening?.settings.title ?? null, logo };
  const raised = evening ? raisedInPublic(evening) : null;
  const look = { brand, cloth, smallPrint, raised, closing: { endsAt: null, handsLeft: null } };
  if (!writer || !evening) return { ...look, scene: 'welcome' };
  if (!evening.open) return { ...look, ...thanksScene(evening) };
  return {
    ...look,
    ...(replayScene(evening, writer) ?? sceneView(evening, writer)),
    closing: closingOf(evening),
  };
}
