import {
  decimalsToTellApart,
  measureOf,
  PLACE_NAMES,
  roundTo,
  type Contest,
  type Feat,
} from '../../contract/prizes/views.ts';
import { Refused } from '../../contract/refusal.ts';
import type { Change } from '../../core/change.ts';
import { requireMain, type Evening } from '../../core/evening.ts';
import type { Decider } from '../../core/feature.ts';
import { isContender } from '../../core/guests/guest.ts';
import { requireBetweenRounds, requireNoFinal } from '../table/index.ts';
import { finalPlaces } from './final-places.ts';
import { NO_CLOSING, winnersOn, type Podium } from './prizes.ts';
import { rankGuests, teamStandings } from './standings.ts';

const SCENE_OF = { guests: 'podium', teams: 'team-podium' } as const;

/** The podium's places as the standings are now. */
export function topThree(evening: Evening, of: Contest): Podium['places'] {
  const { guests } = evening;
  const { plan } = evening.prizes;
  const final = of === 'guests' ? finalPlaces(evening) : null;
  const entrants = final
    ? final.map(({ id, place, chips }) => ({ rank: place, score: chips, winner: id }))
    : of === 'guests'
      ? rankGuests(guests.all(), plan.rankBy).map(({ entrant, ...rest }) => ({
          ...rest,
          winner: entrant.id,
        }))
      : teamStandings(guests.all(), plan).map((team) => ({
          rank: team.rank,
          score: team[plan.teamsBy],
          winner: team.name,
        }));
  const top = entrants.filter(({ rank }) => rank <= PLACE_NAMES.length);
  return [...Map.groupBy(top, ({ rank }) => rank)].map(([place, sharing]) => ({
    place,
    winners: sharing.map(({ winner }) => winner),
    score: sharing[0]?.score ?? 0,
    rankBy: final ? 'chips' : plan.rankBy,
  }));
}

type PodiumPlace = Podium['places'][number];

/** `among` are the podium's places, from whose scores it must read differently. */
export function placeScore({ score }: PodiumPlace, among: readonly PodiumPlace[]): number | string {
  if (typeof score === 'string') return score;
  return roundTo(score, decimalsToTellApart(among.map((won) => Number(won.score))));
}

export function placeFeat(
  evening: Evening,
  of: Contest,
  won: PodiumPlace,
  among: readonly PodiumPlace[],
): Feat {
  const amount = placeScore(won, among);
  if (typeof amount === 'string') return amount;
  const final = of === 'guests' && finalPlaces(evening);
  if (!final) {
    const by = of === 'teams' ? evening.prizes.plan.teamsBy : 'total';
    return { amount, measure: measureOf(won.rankBy, by) };
  }
  const decidedBy = final.find(({ id }) => won.winners.includes(id))?.decidedBy;
  return { amount, measure: 'final', ...(decidedBy && { decidedBy }) };
}

/** The standings would give away a place that is still to be revealed. */
export const inSuspense = ({ prizes: { podiums } }: Evening): boolean =>
  Object.values(podiums).some((podium) => podium && podium.revealed < podium.places.length);

export const revealedPlaces = (podium: Podium | null): Podium['places'] =>
  podium?.places.slice(Math.max(0, podium.places.length - podium.revealed)) ?? [];

function withPodium({ prizes, show }: Evening, of: Contest, podium: Podium | null): Change {
  return {
    prizes: { ...prizes, ...NO_CLOSING, podiums: { ...prizes.podiums, [of]: podium } },
    show: podium ? { ...show, scene: SCENE_OF[of] } : show,
  };
}

export const openPodium: Decider<'open-podium'> = (evening, { of }) => {
  const { table } = evening;
  requireMain(evening, 'Prizes are given');
  requireBetweenRounds(table, 'open the podium');
  requireNoFinal(table);

  const places = topThree(evening, of);
  if (places.length === 0) {
    const who = of === 'guests' ? 'Nobody has' : 'Nobody in a team has';
    throw new Refused('not-found', `${who} played yet, so there are no places.`);
  }
  return {
    summary: { kind: 'open-podium', of },
    ...withPodium(evening, of, { places, revealed: 0 }),
  };
};

/** The command names the place, so that a double tap cannot give the next one away. */
export const revealPlace: Decider<'reveal-place'> = (evening, { of, place }) => {
  const podium = evening.prizes.podiums[of];
  const next = podium?.places.at(-1 - podium.revealed);
  if (!podium || next?.place !== place) throw new Refused('stale', 'That place is not the next.');
  for (const winner of of === 'guests' ? winnersOn(podium) : []) {
    const guest = evening.guests.get(winner);
    if (guest.id === winner && isContender(guest)) continue;
    throw new Refused(
      'wrong-moment',
      `${guest.name} can no longer take a place as it stands. Withdraw the podium, and open it again.`,
    );
  }
  return {
    summary: { kind: 'reveal-place', of, place, winners: next.winners },
    ...withPodium(evening, of, { ...podium, revealed: podium.revealed + 1 }),
  };
};

export const withdrawPodium: Decider<'withdraw-podium'> = (evening, { of }) => ({
  summary: { kind: 'withdraw-podium', of },
  ...withPodium(evening, of, null),
});
