// What the room is doing, and the prizes that it has seen given.
import type { Moment, PrizeWon } from '../../contract/crowd/phone-views.ts';
import { teamForTheRoom, teamKey } from '../../contract/guests/team-words.ts';
import { CONTESTS } from '../../contract/prizes/views.ts';
import type { Stage } from '../../contract/running-order/stages.ts';
import { ownBreakMessage } from '../../contract/show/look.ts';
import type { Evening } from '../../core/evening.ts';
import { isContender } from '../../core/guests/guest.ts';
import { pick } from '../../core/pick.ts';
import { prizeFor, prizeForAward } from '../../features/prizes/plan.ts';
import { revealedPlaces } from '../../features/prizes/podium.ts';
import { finalStanding } from '../../features/table/final-hands.ts';
import { stageOf } from '../running-order/stages.ts';

interface Given extends PrizeWon {
  readonly guests: readonly string[];
  readonly names: readonly string[];
}

/** Each kind of prize is in the order that it was given. */
export function prizesWon(evening: Evening): Given[] {
  const { prizes, guests } = evening;
  const toGuests = (ids: readonly string[]): Pick<Given, 'guests' | 'names'> => ({
    guests: ids.map((id) => guests.idOf(id)),
    names: ids.map((id) => guests.nameOnProjector(guests.get(id))),
  });
  const toTeams = (teams: readonly string[]): Pick<Given, 'guests' | 'names'> => ({
    guests: guests
      .all()
      .flatMap((guest) =>
        isContender(guest) && teams.map(teamKey).includes(teamKey(guest.team)) ? guest.id : [],
      ),
    names: teams.map(teamForTheRoom),
  });
  return [
    ...CONTESTS.flatMap((of) =>
      revealedPlaces(prizes.podiums[of])
        .toReversed()
        .map(({ place, winners }): Given => ({
          for: { kind: 'place', of, place },
          prize: prizeFor(prizes, of, place)?.name ?? null,
          ...(of === 'guests' ? toGuests : toTeams)(winners),
        })),
    ),
    ...prizes.awards.map(({ kind, guests: winners }): Given => ({
      for: { kind: 'award', award: kind },
      prize: prizeForAward(prizes, kind)?.name ?? null,
      ...toGuests(winners),
    })),
    ...prizes.draws
      .filter(({ absent }) => !absent)
      .map(({ prize, guest }): Given => ({
        for: { kind: 'raffle' },
        prize: prizes.rafflePrizes.find(({ id }) => id === prize)?.name ?? null,
        ...toGuests([guest]),
      })),
  ];
}

const MOST_NAMED = 7;

function ceremony(
  evening: Evening,
  kind: 'raffle' | 'prizes',
  isOnShow: (given: PrizeWon['for']) => boolean,
): Moment {
  const latest = prizesWon(evening).findLast((given) => isOnShow(given.for));
  return {
    kind,
    latest: latest
      ? { ...pick(latest, 'for', 'prize'), names: latest.names.slice(0, MOST_NAMED) }
      : null,
  };
}

/** A scene that can go up at any time, such as the leaderboard, leaves it to the running order to say. */
export function momentOf(evening: Evening): Moment {
  const { scene } = evening.show;
  if (!evening.open) return { kind: 'goodnight', isClosed: true };
  switch (scene) {
    case 'table':
      return finalStanding(evening.table)?.over
        ? { kind: 'prizes', latest: null }
        : { kind: 'play' };
    case 'welcome':
    case 'counting':
    case 'finalists':
      return { kind: scene };
    case 'break':
      return { kind: scene, message: ownBreakMessage(evening.show) };
    case 'thanks':
      return { kind: 'goodnight', isClosed: false };
    case 'raffle':
      return ceremony(evening, 'raffle', ({ kind }) => kind === 'raffle');
    case 'award':
      return ceremony(evening, 'prizes', ({ kind }) => kind === 'award');
    case 'podium':
    case 'team-podium':
      return ceremony(
        evening,
        'prizes',
        (given) => given.kind === 'place' && given.of === (scene === 'podium' ? 'guests' : 'teams'),
      );
    case 'champion':
    case 'prize-giving':
      return { kind: 'prizes', latest: null };
    default:
      return momentByStage(stageOf(evening));
  }
}

function momentByStage(stage: Stage): Moment {
  if (stage === 'goodnight') return { kind: stage, isClosed: false };
  if (stage === 'raffle' || stage === 'prizes') return { kind: stage, latest: null };
  return { kind: stage === 'count' ? 'counting' : 'play' };
}
