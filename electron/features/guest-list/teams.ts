// A team is only a word beside each of its guests.
import { teamKey, teamWords } from '../../contract/guests/team-words.ts';
import { Refused } from '../../contract/refusal.ts';
import type { Evening } from '../../core/evening.ts';
import type { Decider } from '../../core/feature.ts';
import type { Guest } from '../../core/guests/guest.ts';
import type { Prizes } from '../prizes/index.ts';

const membersOf = ({ guests }: Evening, team: string): Guest[] =>
  guests.all().filter((guest) => teamKey(guest.team) === teamKey(team));

/** A team as its other members spell it, so that one team goes by one spelling. */
export const knownSpelling = (evening: Evening, typed: string, guest: string): string =>
  membersOf(evening, typed).find(({ id }) => id !== guest)?.team ?? typed;

/** A place that the team has won stays its own. */
function withWinnerRenamed(prizes: Prizes, team: string, name: string): Prizes {
  const { teams } = prizes.podiums;
  if (!teams) return prizes;
  const places = teams.places.map((won) => ({
    ...won,
    winners: won.winners.map((winner) => (teamKey(winner) === teamKey(team) ? name : winner)),
  }));
  return { ...prizes, podiums: { ...prizes.podiums, teams: { ...teams, places } } };
}

export const renameTeam: Decider<'rename-team'> = (evening, { team, name }) => {
  const members = membersOf(evening, team);
  if (members.length === 0) throw new Refused('not-found', `Nobody is in ${teamWords(team)}.`);
  const joined = teamKey(name) === teamKey(team) ? [] : membersOf(evening, name);
  const { prizes } = evening;
  if (joined.length > 0 && prizes.podiums.teams)
    throw new Refused(
      'wrong-moment',
      'That would make two teams one. Withdraw the team podium first.',
    );
  const value = joined[0]?.team ?? name;
  return {
    summary: { kind: 'rename-team', team, name: value },
    facts: members.map(({ id: guest }) => ({ kind: 'team', guest, value })),
    ...(prizes.podiums.teams && { prizes: withWinnerRenamed(prizes, team, value) }),
  };
};
