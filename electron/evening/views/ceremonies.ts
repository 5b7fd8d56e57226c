// The scenes of the evening's ending. A name that the room is not yet to know is not sent.
import type { Contest } from '../../contract/prizes/views.ts';
import type { Champion, SceneView } from '../../contract/projector-view.ts';
import type { Evening } from '../../core/evening.ts';
import { pick } from '../../core/pick.ts';
import { latestPlaces } from '../../features/prizes/final-places.ts';
import { revealedPlaces } from '../../features/prizes/podium.ts';
import { scoreOf } from '../../features/prizes/standings.ts';
import { podiumSteps, winnersOf } from '../../features/prizes/views.ts';
import { finalStanding } from '../../features/table/final-hands.ts';

export function finalistsScene(evening: Evening): SceneView {
  const { guests, order, prizes, table } = evening;
  const { rankBy } = prizes.plan;
  const seats = table?.final ? table.seats : [];
  const finalists = seats.map(({ box, guest: id }, seat) => {
    const guest = guests.get(id);
    if (seats.length - seat > order.introduced) return { box, name: null, score: null };
    return { box, name: guests.nameOnProjector(guest), score: scoreOf(guest, rankBy) };
  });
  return { scene: 'finalists', finalists, rankBy };
}

/** Gives the winner of the final on the table once it is over, or else of the final that was kept. */
export function championOf(evening: Evening): Champion | null {
  const { guests } = evening;
  if (finalStanding(evening.table)?.over === false) return null;
  const first = latestPlaces(evening).filter(({ place }) => place === 1);
  if (!first[0]) return null;
  const winners = winnersOf(first, ({ id }) => guests.nameOnProjector(guests.get(id)));
  return { ...pick(first[0], 'chips', 'decidedBy'), ...winners };
}

export function podiumScene(evening: Evening, of: Contest, fresh: boolean): SceneView {
  const podium = evening.prizes.podiums[of];
  if (!podium) return { scene: 'prize-giving' };
  return {
    scene: 'podium',
    of,
    fresh,
    places: podium.places.map(({ place }) => place),
    steps: podiumSteps(evening, of, revealedPlaces(podium), evening.guests.nameOnProjector),
  };
}
