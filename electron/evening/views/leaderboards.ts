import { figure } from '../../contract/figures.ts';
import { teamWords } from '../../contract/team-words.ts';
import { measureWords, scoreWords } from '../../contract/views/prizes.ts';
import type { Board, Leader } from '../../contract/views/projector-view.ts';
import { chipsOwned } from '../chips/ledger.ts';
import { ranked, teamStandings } from '../chips/standings.ts';
import { chipsAway } from '../chips/tally.ts';
import type { Evening } from '../evening.ts';
import type { Holder } from '../guests/guest.ts';
import { inSuspense, latestPlaces } from '../prizes/podium.ts';
import type { State } from '../state.ts';
import { finalStanding } from '../table/final/hands.ts';
import { roundInPlay } from '../table/table.ts';
import type { StoredRecords } from '../transfer/records/record.ts';

/** Paging through more than this would take longer than anyone watches. */
const LONGEST = 200;
const BESIDE_THE_TABLE = 3;

const asLeaders = (
  { guests, prizes: { plan } }: Evening,
  holders: readonly Holder[],
  after = 0,
): Leader[] =>
  ranked(holders, plan.rankBy)
    .slice(0, LONGEST)
    .map(({ entrant, rank, score }) => ({
      id: entrant.id,
      rank: after + rank,
      name: guests.nameOnProjector(entrant),
      score: scoreWords(score, plan.rankBy),
    }));

/** As the final stands, or as it ended. It decides the podium, so no list may put anyone above it. */
function finalists(state: State): Leader[] {
  const { guests } = state.evening;
  return latestPlaces(state)
    .toSorted((a, b) => a.place - b.place)
    .map(({ id, place, chips }) => ({
      id,
      rank: place,
      name: guests.nameOnProjector(guests.get(id)),
      score: figure(chips),
    }));
}

export function besideTheTable(state: State): Leader[] {
  const { evening, table } = state;
  const { guests, show, prizes } = evening;
  if (table.final)
    return finalStanding(table)?.played ? finalists(state).slice(0, BESIDE_THE_TABLE) : [];
  // Nobody leads until a round has been played.
  const played = table.roundsDealt > (roundInPlay(table) ? 1 : 0);
  if (!show.leaders || !played || inSuspense(evening)) return [];
  return prizes.final
    ? finalists(state).slice(0, BESIDE_THE_TABLE)
    : asLeaders(evening, guests.leaders(prizes.plan.rankBy));
}

export function boardsOf(state: State, records: StoredRecords): Board[] {
  const { evening } = state;
  const { guests } = evening;
  const { plan } = evening.prizes;
  const final = finalists(state);
  const away = new Map(chipsAway(evening, records).map((guest) => [guest.id, guest.away]));
  const others = guests.all().filter(({ id }) => !final.some((finalist) => finalist.id === id));
  // With all of their chips at roulette, a guest is not last, nor yet anywhere else.
  const isElsewhere = ({ id, balances }: Holder): boolean =>
    away.has(id) && chipsOwned(balances) === 0;

  return [
    { heading: 'The final table', measure: 'chips in the final', leaders: final },
    {
      heading: final.length > 0 ? 'The rest of the room' : 'Leaderboard',
      measure: measureWords(plan.rankBy),
      leaders: asLeaders(
        evening,
        others.filter((it) => !isElsewhere(it)),
        final.length,
      ).map((leader) =>
        away.has(leader.id)
          ? { ...leader, aside: `${figure(away.get(leader.id) ?? 0)} out` }
          : leader,
      ),
    },
    {
      heading: 'Teams',
      measure: measureWords(plan.rankBy, plan.teamsBy),
      leaders: teamStandings(guests.all(), plan)
        .slice(0, LONGEST)
        .map(({ name, rank, ...team }) => ({
          id: name,
          rank,
          name: teamWords(name),
          score: scoreWords(team[plan.teamsBy], plan.rankBy),
        })),
    },
    {
      heading: 'At the other games',
      measure: 'chips out',
      leaders: others
        .filter(isElsewhere)
        .slice(0, LONGEST)
        .map((guest) => ({
          id: guest.id,
          rank: null,
          name: guests.nameOnProjector(guest),
          score: figure(away.get(guest.id) ?? 0),
        })),
    },
  ].filter(({ leaders }) => leaders.length > 0);
}
