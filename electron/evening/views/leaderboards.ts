import { teamForTheRoom } from '../../contract/guests/team-words.ts';
import { decimalsToTellApart, measureOf, roundTo } from '../../contract/prizes/views.ts';
import type { Board, Leader } from '../../contract/projector-view.ts';
import type { Evening } from '../../core/evening.ts';
import type { GuestBook } from '../../core/guests/guest-book.ts';
import type { Guest } from '../../core/guests/guest.ts';
import type { Ranked } from '../../core/guests/ranking.ts';
import { drawnFrom, hasPlayed } from '../../core/ledger.ts';
import { pick } from '../../core/pick.ts';
import { awayOf } from '../../features/cashier/chips-away.ts';
import { latestPlaces } from '../../features/prizes/final-places.ts';
import { inSuspense } from '../../features/prizes/podium.ts';
import { asRankedInPublic, rankGuests, teamStandings } from '../../features/prizes/standings.ts';
import { finalStanding } from '../../features/table/final-hands.ts';
import { roundInPlay, roundsDealtAt } from '../../features/table/table.ts';
import type { EveningWriter } from '../writer.ts';

/** Paging through more than this would take longer than anyone watches. */
const LONGEST = 200;
const BESIDE_THE_TABLE = 3;

type Source = Pick<EveningWriter, 'store' | 'revisions'>;

/** A guest, or all those who are level for not having played. */
interface Row {
  readonly rank: number;
  readonly score: number;
  readonly guest: Guest | { readonly yetToPlay: number };
}

/** Guests who have not played keep their rank, as on the podium, but share one line. */
function rowsOf(evening: Evening, guests: readonly Guest[], players: ReadonlySet<string>): Row[] {
  const { rankBy } = evening.prizes.plan;
  const isYetToPlay = ({ entrant: { id, balances }, score }: Ranked<Guest>): boolean =>
    !players.has(id) &&
    !hasPlayed(balances) &&
    score === (rankBy === 'gain' ? 0 : drawnFrom(balances, 'starting-chips'));
  const all = rankGuests(asRankedInPublic(evening, 'guests', guests), rankBy);
  if (all.every(isYetToPlay)) return [];
  const waiting = [...Map.groupBy(all.filter(isYetToPlay), ({ rank }) => rank)];
  return [
    ...all.flatMap((each) => (isYetToPlay(each) ? [] : { ...each, guest: each.entrant })),
    ...waiting.map(([rank, level]) => ({
      rank,
      score: level[0]?.score ?? 0,
      guest: { yetToPlay: level.length },
    })),
  ]
    .sort((a, b) => a.rank - b.rank)
    .slice(0, LONGEST);
}

function leaderOf(evening: Evening, { rank, score, guest }: Row, after = 0): Leader {
  const { guests, prizes } = evening;
  const figures = { rank: after + rank, score, isGain: prizes.plan.rankBy === 'gain' };
  if ('yetToPlay' in guest) return { id: `level ${score}`, name: '', ...guest, ...figures };
  const away = awayOf(evening, guest.id);
  return {
    id: guest.id,
    name: guests.nameOnProjector(guest),
    ...figures,
    ...(away > 0 && { away }),
  };
}

/** The final decides the podium, so no list may put anyone above these. */
function finalists(evening: Evening): Leader[] {
  const { guests } = evening;
  return latestPlaces(evening)
    .toSorted((a, b) => a.place - b.place)
    .map(({ id, place, chips, decidedBy }) => ({
      id,
      rank: place,
      name: guests.nameOnProjector(guests.get(id)),
      score: chips,
      ...(decidedBy && { decidedBy }),
    }));
}

/** Only a round or a merge changes who has played, so a check-in or a top-up does not read them again. */
const knownPlayers = new WeakMap<GuestBook, { key: string; players: ReadonlySet<string> }>();

function playersIn({ id, guests }: Evening, { store, revisions }: Source): ReadonlySet<string> {
  const key = [guests.duplicates().length, revisions.of('results')].join();
  const known = knownPlayers.get(guests);
  const players = known?.key === key ? known.players : store.history.players(id);
  knownPlayers.set(guests, { key, players });
  return players;
}

/** The leaders are found again only when somebody's total has moved, and so not at each bet or card. */
const knownLeaders = new WeakMap<GuestBook, { key: string; leaders: Leader[] }>();

function topGuests(evening: Evening, source: Source): Leader[] {
  const { guests } = evening;
  const key = [guests.revision, source.revisions.of('results', 'prizes', 'away')].join();
  const known = knownLeaders.get(guests);
  if (known?.key === key) return known.leaders;
  const leaders = rowsOf(evening, guests.all(), playersIn(evening, source))
    .filter(({ rank, guest }) => rank <= BESIDE_THE_TABLE && 'id' in guest)
    .slice(0, BESIDE_THE_TABLE)
    .map((row) => leaderOf(evening, row));
  knownLeaders.set(guests, { key, leaders });
  return leaders;
}

export function leadersBesideTable(evening: Evening, source: Source): Leader[] {
  const { table } = evening;
  const topFinalists = (): Leader[] =>
    finalists(evening)
      .slice(0, BESIDE_THE_TABLE)
      .map((leader) => pick(leader, 'id', 'rank', 'name', 'score'));
  if (table?.final) return finalStanding(table)?.played ? topFinalists() : [];
  // Nobody leads until a round has been played.
  const played = roundsDealtAt(table) > (roundInPlay(table) ? 1 : 0);
  if (!evening.show.leaders || !played || inSuspense(evening)) return [];
  return evening.prizes.final ? topFinalists() : topGuests(evening, source);
}

function teamLeaders(evening: Evening, guests: readonly Guest[]): Leader[] {
  const { rankBy, teamsBy } = evening.prizes.plan;
  const teams = teamStandings(asRankedInPublic(evening, 'teams', guests), evening.prizes.plan);
  const decimals = decimalsToTellApart(teams.map((team) => team[teamsBy]));
  return teams.slice(0, LONGEST).map(({ name, rank, ...team }) => ({
    id: name,
    rank,
    name: teamForTheRoom(name),
    score: roundTo(team[teamsBy], decimals),
    isGain: rankBy === 'gain',
  }));
}

export function boardsOf(
  evening: Evening,
  source: Source,
  guests: readonly Guest[] = evening.guests.all(),
): Board[] {
  const { plan } = evening.prizes;
  const final = finalists(evening);
  const others = guests.filter(({ id }) => !final.some((it) => it.id === id));
  const boards: Board[] = [
    { of: 'final', measure: 'final', leaders: final },
    {
      of: final.length > 0 ? 'rest' : 'guests',
      measure: plan.rankBy,
      leaders: rowsOf(evening, others, playersIn(evening, source)).map((row) =>
        leaderOf(evening, row, final.length),
      ),
    },
    {
      of: 'teams',
      measure: measureOf(plan.rankBy, plan.teamsBy),
      leaders: teamLeaders(evening, guests),
    },
  ];
  return boards.filter(({ leaders }) => leaders.length > 0);
}
