import type { Standing, TeamStanding } from '../../contract/guests/standings.ts';
import { teamKey } from '../../contract/guests/team-words.ts';
import type { PrizePlan, RankBy } from '../../contract/prizes/plan.ts';
import { isContender, isOverdrawn, scoreOf, type Holder } from '../guests/guest.ts';
import { alphabetical } from '../guests/names.ts';
import { pick } from '../pick.ts';
import { chipsOwned, drawnFrom, netGain } from './ledger.ts';

export interface Placed<Entrant> {
  readonly entrant: Entrant;
  readonly rank: number;
  readonly score: number;
}

/** Highest first. A tie shares a rank and keeps its order, and the next is skipped: 1, 1, 3. */
export function placed<Entrant>(
  entrants: readonly Entrant[],
  scoring: (entrant: Entrant) => number,
): Placed<Entrant>[] {
  let rank = 0;
  return entrants
    .map((entrant) => ({ entrant, score: scoring(entrant) }))
    .sort((a, b) => b.score - a.score)
    .map(({ entrant, score }, place, all) => {
      if (score !== all[place - 1]?.score) rank = place + 1;
      return { entrant, rank, score };
    });
}

const byNumber = (a: Holder, b: Holder): number => a.number - b.number;

export const ranked = (holders: readonly Holder[], rankBy: RankBy): Placed<Holder>[] =>
  placed(holders.filter(isContender).sort(byNumber), (holder) => scoreOf(holder, rankBy));

export interface Listed {
  readonly entrant: Holder;
  readonly rank: number | null;
}

/** By rank, and then the unranked by number. */
export function everyoneInOrder(holders: readonly Holder[], rankBy: RankBy): Listed[] {
  const rest = holders.filter((holder) => !isContender(holder)).sort(byNumber);
  return [...ranked(holders, rankBy), ...rest.map((entrant) => ({ entrant, rank: null }))];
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
    chipsIn: drawnFrom(balances, 'chips-in'),
    chipsOut: balances['chips-out'],
    finalChips: chipsOwned(balances),
    netGain: netGain(balances),
    handsPlayed,
  };
}

/** Staff, or a guest who never came, neither swell a total with their starting chips nor drag an average. */
export function teamStandings(
  holders: readonly Holder[],
  { rankBy, teamsBy }: Pick<PrizePlan, 'rankBy' | 'teamsBy'>,
): TeamStanding[] {
  const playing = holders.filter(
    ({ team, presence, role }) => team && presence !== 'expected' && role !== 'staff',
  );
  const teams = [...Map.groupBy(playing.sort(byNumber), ({ team }) => teamKey(team)).values()]
    .map((members) => {
      const total = members.reduce((sum, member) => sum + scoreOf(member, rankBy), 0);
      const name = members[0]?.team ?? '';
      return { name, members: members.length, total, average: total / members.length };
    })
    .sort((a, b) => alphabetical(a.name, b.name));
  return placed(teams, (team) => team[teamsBy]).map(({ entrant, rank }) => ({ rank, ...entrant }));
}
