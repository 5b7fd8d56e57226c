// The client's report has what the room saw. The treasurer's has who gave what, and what went amiss.
import type { ClientPaper, ReportHeading, TreasurerPaper } from '../contract/exports/papers.ts';
import { BRITISH_ENGLISH } from '../contract/languages.ts';
import { Refused } from '../contract/refusal.ts';
import { settledRounds, type Books } from '../core/books.ts';
import { hasPlayed } from '../core/ledger.ts';
import { pick } from '../core/pick.ts';
import { resultsOf } from '../core/records/rounds.ts';
import { awayOf, chipsAway } from '../features/cashier/chips-away.ts';
import { everyoneThanked } from '../features/donations/thanks.ts';
import { treasurerAccounts } from '../features/donations/treasurer.ts';
import { totalRaised } from '../features/donations/views.ts';
import { isProvisional, missingNames } from '../features/laptops/sign-off.ts';
import { finalPlaces } from '../features/prizes/final-places.ts';
import { honoursOf, prizesNotGiven } from '../features/prizes/honours.ts';
import { asRankedInPublic, rankGuests, teamStandings } from '../features/prizes/standings.ts';
import { leadersLines } from './leaders-chart.ts';

function headingOf(books: Books, now: number): ReportHeading {
  const { settings, show } = books.evening;
  const [firstRound] = settledRounds(books);
  return {
    ...pick(settings, 'language', 'title'),
    ...pick(show, 'logo', 'felt'),
    firm: null,
    provisional: isProvisional(books.evening),
    missing: missingNames(books.evening),
    startedAt: firstRound?.at ?? books.startedAt,
    printedAt: now,
  };
}

export function clientReport(books: Books, now: number): ClientPaper {
  const { evening } = books;
  const { guests, prizes } = evening;
  const { rankBy, teamsBy } = prizes.plan;
  const raised = totalRaised(evening);
  const rounds = Array.from(settledRounds(books), (round) => ({
    isSpin: round.spin !== undefined,
    stakers: resultsOf(round).map(({ guest }) => guest),
  }));
  const spins = rounds.filter(({ isSpin }) => isSpin).length;
  const staked = [
    ...rounds.flatMap(({ stakers }) => stakers),
    ...(prizes.final?.places ?? []).map(({ guest }) => guest),
  ];
  const played = new Set(staked.map((id) => guests.idOf(id)));
  const players = rankGuests(asRankedInPublic(evening, 'guests'), rankBy).filter(
    ({ entrant }) => played.has(entrant.id) || hasPlayed(entrant.balances),
  );
  // On a fundraiser, a guest's chips would show what they had bought.
  const chartBy = raised ? 'gain' : rankBy;
  const entrants = players.map(({ entrant }) => entrant);
  const leaders = rankGuests(entrants, chartBy).map(({ entrant }) => entrant);
  return {
    kind: 'report',
    ...headingOf(books, now),
    plan: { rankBy, teamsBy },
    came: guests.all().filter(({ presence }) => presence !== 'expected').length,
    rounds: rounds.length - spins,
    spins,
    hands: guests.all().reduce((sum, { id }) => sum + (books.handsPlayed(id) ?? 0), 0),
    raised,
    thanked: raised ? everyoneThanked(evening) : [],
    sponsors: evening.show.sponsors,
    prizeDonors: [...new Set(prizes.donors.map(({ donor }) => donor))],
    honours: honoursOf(evening, guests.nameOnProjector).map((honour) =>
      pick(honour, 'for', 'names', 'feat', 'prize'),
    ),
    final:
      finalPlaces(evening)?.map((finalist) => ({
        ...finalist,
        name: guests.nameOnProjector(guests.get(finalist.id)),
      })) ?? null,
    chart: { by: chartBy, lines: leadersLines(books, leaders, chartBy) },
    standings: players.map(({ entrant, rank, score }) => ({
      rank,
      name: guests.nameOnProjector(entrant),
      team: entrant.team,
      handsPlayed: books.handsPlayed(entrant.id),
      score: rankBy === chartBy ? score : null,
      away: awayOf(evening, entrant.id),
    })),
    teams: teamStandings(asRankedInPublic(evening, 'teams'), prizes.plan),
  };
}

export function treasurerReport(books: Books, now: number): TreasurerPaper {
  const { evening } = books;
  const money = treasurerAccounts(evening);
  if (!money) throw new Refused('wrong-moment', 'This evening does not raise money.');
  const away = chipsAway(evening);
  return {
    kind: 'treasurer',
    ...headingOf(books, now),
    // This report is the host's own.
    language: BRITISH_ENGLISH,
    money,
    absent: evening.guests.all().filter(({ presence }) => presence === 'expected').length,
    uncounted: { chips: away.reduce((sum, guest) => sum + guest.away, 0), guests: away.length },
    notGiven: prizesNotGiven(evening),
  };
}
