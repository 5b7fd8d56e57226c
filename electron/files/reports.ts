// The client's report has what the room saw. The treasurer's has who gave what, and what went amiss.
import type { ClientPaper, ReportHeading, TreasurerPaper } from '../contract/exports/papers.ts';
import { Refused } from '../contract/refusal.ts';
import { asRankedInPublic, chipsAway } from '../evening/chips/away.ts';
import { hasPlayed } from '../evening/chips/ledger.ts';
import { ranked, teamStandings } from '../evening/chips/standings.ts';
import { everyoneThanked } from '../evening/donations/thanks.ts';
import { treasurerAccounts } from '../evening/donations/treasurer.ts';
import { raisedBy } from '../evening/donations/views.ts';
import { settledRounds, type Books } from '../evening/history/books.ts';
import { isProvisional, missingWords } from '../evening/live/signing-off.ts';
import { pick } from '../evening/pick.ts';
import { honoursOf, prizesNotGiven } from '../evening/prizes/honours.ts';
import { finalPlaces } from '../evening/prizes/podium.ts';
import { leadersLines } from './leaders-chart.ts';

function headingOf(books: Books, now: number): ReportHeading {
  const { settings, show } = books.evening;
  const [firstRound] = settledRounds(books);
  return {
    title: settings.title,
    ...pick(show, 'logo', 'felt'),
    firm: null,
    provisional: isProvisional(books.evening),
    missing: missingWords(books.evening),
    startedAt: firstRound?.at ?? books.startedAt,
    printedAt: now,
  };
}

export function clientReport(books: Books, now: number): ClientPaper {
  const { evening } = books;
  const { guests, prizes } = evening;
  const { rankBy, teamsBy } = prizes.plan;
  const raised = raisedBy(evening);
  const rounds = Array.from(settledRounds(books), ({ results }) =>
    results.map(({ guest }) => guest),
  );
  const staked = [...rounds.flat(), ...(prizes.final?.places ?? []).map(({ guest }) => guest)];
  const played = new Set(staked.map((id) => guests.idOf(id)));
  const players = ranked(asRankedInPublic(evening, 'guests'), rankBy).filter(
    ({ entrant }) => played.has(entrant.id) || hasPlayed(entrant.balances),
  );
  // On a fundraiser, a guest's chips would show what they had bought.
  const chartBy = raised ? 'gain' : rankBy;
  return {
    kind: 'report',
    ...headingOf(books, now),
    plan: { rankBy, teamsBy },
    came: guests.all().filter(({ presence }) => presence !== 'expected').length,
    rounds: rounds.length,
    hands: guests.all().reduce((sum, { id }) => sum + (books.handsPlayed(id) ?? 0), 0),
    raised,
    thanked: raised ? everyoneThanked(evening) : [],
    sponsors: evening.show.sponsors,
    prizeDonors: [...new Set(prizes.donors.map(({ donor }) => donor))],
    honours: honoursOf(evening, guests.nameOnProjector).map((each) =>
      pick(each, 'title', 'names', 'feat', 'prize'),
    ),
    final:
      finalPlaces(evening)?.map((it) => ({
        ...it,
        name: guests.nameOnProjector(guests.get(it.id)),
      })) ?? null,
    chart: {
      by: chartBy,
      lines: leadersLines(
        books,
        ranked(
          players.map(({ entrant }) => entrant),
          chartBy,
        ).map(({ entrant }) => entrant),
        chartBy,
      ),
    },
    standings: players.map(({ entrant, rank, score }) => ({
      rank,
      name: guests.nameOnProjector(entrant),
      team: entrant.team,
      handsPlayed: books.handsPlayed(entrant.id),
      score: rankBy === chartBy ? score : null,
      away: entrant.away,
    })),
    teams: teamStandings(asRankedInPublic(evening, 'teams'), prizes.plan),
  };
}

export function treasurerReport(books: Books, now: number): TreasurerPaper {
  const { evening } = books;
  const money = treasurerAccounts(evening);
  if (!money) throw new Refused('wrong-moment', 'This evening does not raise money.');
  const away = chipsAway(evening.guests);
  return {
    kind: 'treasurer',
    ...headingOf(books, now),
    money,
    absent: evening.guests.all().filter(({ presence }) => presence === 'expected').length,
    uncounted: { chips: away.reduce((sum, guest) => sum + guest.away, 0), guests: away.length },
    notGiven: prizesNotGiven(evening),
  };
}
