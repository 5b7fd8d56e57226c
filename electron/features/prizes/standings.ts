import type { Standing, TeamStanding } from '../../contract/guests/standings.ts';
import { teamKey } from '../../contract/guests/team-words.ts';
import { sumOf } from '../../contract/lists.ts';
import type { PrizePlan, RankBy } from '../../contract/prizes/plan.ts';
import type { Contest } from '../../contract/prizes/views.ts';
import type { Evening } from '../../core/evening.ts';
import type { Answerer } from '../../core/feature.ts';
import { isContender, isOverdrawn, type Guest } from '../../core/guests/guest.ts';
import { alphabetical } from '../../core/guests/names.ts';
import { rankByScore, type Ranked } from '../../core/guests/ranking.ts';
import { chipsOwned, drawnFrom, netGain } from '../../core/ledger.ts';
import { pick } from '../../core/pick.ts';
import { withChipsAway } from '../cashier/index.ts';

export const byNumber = (a: Guest, b: Guest): number => a.number - b.number;

export const rankGuests = (guests: readonly Guest[], rankBy: RankBy): Ranked<Guest>[] =>
  rankByScore(guests.filter(isContender).sort(byNumber), (guest) => scoreOf(guest, rankBy));

export interface Listed {
  readonly entrant: Guest;
  readonly rank: number | null;
}

/** The ranked guests come first, and then the unranked by number. */
export function everyoneInOrder(guests: readonly Guest[], rankBy: RankBy): Listed[] {
  const rest = guests.filter((guest) => !isContender(guest)).sort(byNumber);
  return [...rankGuests(guests, rankBy), ...rest.map((entrant) => ({ entrant, rank: null }))];
}

export function standingOf({ entrant, rank }: Listed, handsPlayed: number | null): Standing {
  const { balances } = entrant;
  return {
    ...pick(entrant, 'id', 'number', 'name', 'team', 'projectorName', 'presence', 'role'),
    rank,
    overdrawn: isOverdrawn(entrant),
    startingChips: drawnFrom(balances, 'starting-chips'),
    topUps: drawnFrom(balances, 'top-ups'),
    adjustments: drawnFrom(balances, 'adjustments'),
    blackjackNet: drawnFrom(balances, 'house'),
    rouletteNet: drawnFrom(balances, 'wheel'),
    chipsIn: drawnFrom(balances, 'chips-in'),
    chipsOut: balances['chips-out'],
    finalChips: chipsOwned(balances),
    netGain: netGain(balances),
    handsPlayed,
  };
}

/** Staff, or a guest who never came, neither swell a total with their starting chips nor drag an average. */
export function teamStandings(
  guests: readonly Guest[],
  { rankBy, teamsBy }: Pick<PrizePlan, 'rankBy' | 'teamsBy'>,
): TeamStanding[] {
  const playing = guests.filter(
    ({ team, presence, role }) => team && presence !== 'expected' && !role,
  );
  const teams = [...Map.groupBy(playing.sort(byNumber), ({ team }) => teamKey(team)).values()]
    .map((members) => {
      const total = sumOf(members, (member) => scoreOf(member, rankBy));
      const name = members[0]?.team ?? '';
      return { name, members: members.length, total, average: total / members.length };
    })
    .sort((a, b) => alphabetical(a.name, b.name));
  const ranked = rankByScore(teams, (team) => team[teamsBy]);
  return ranked.map(({ entrant, rank }) => ({ rank, ...entrant }));
}

export const scoreOf = ({ balances }: Guest, rankBy: RankBy): number =>
  rankBy === 'gain' ? netGain(balances) : chipsOwned(balances);

/**
 * Whether the room is to see chips that are out as still the guest's. A podium that is opened on the
 * totals counts them as lost, and no list may then disagree with it.
 */
export const creditsChipsAway = ({ open, prizes }: Evening, of: Contest): boolean =>
  open && (!prizes.podiums[of] || (of === 'guests' && prizes.final !== null));

/** The guests as the room is to see them ranked. */
export const asRankedInPublic = (
  evening: Evening,
  of: Contest,
  guests: readonly Guest[] = evening.guests.all(),
): readonly Guest[] =>
  creditsChipsAway(evening, of) ? guests.map((guest) => withChipsAway(evening, guest)) : guests;

/** The ranked teams come first, and then the teams of which nobody has turned up. */
export const everyTeam: Answerer<'teams'> = ({ guests, prizes }) => {
  const ranked = teamStandings(guests.all(), prizes.plan);
  const unranked = new Map(
    guests.all().flatMap(({ team }) => (team ? [[teamKey(team), team] as const] : [])),
  );
  for (const { name } of ranked) unranked.delete(teamKey(name));
  const names = [...unranked.values()].sort(alphabetical);
  return [
    ...ranked,
    ...names.map((name) => ({ rank: null, name, members: 0, total: 0, average: 0 })),
  ];
};
