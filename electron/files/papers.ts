// What goes on each printed paper. `renderer/paper/` lays it out.
import { counted, figure } from '../contract/figures.ts';
import { MOST_PRINTED_SLIPS } from '../contract/limits.ts';
import { Refused } from '../contract/refusal.ts';
import type {
  BookPaper,
  ChipLine,
  GuestCards,
  RaffleSlips,
  Report,
} from '../contract/views/papers.ts';
import { afterMoving, NO_CHIPS, ownedChange } from '../evening/chips/ledger.ts';
import { ranked, teamStandings } from '../evening/chips/standings.ts';
import { tallyOf } from '../evening/chips/tally.ts';
import { totalsOf } from '../evening/chips/totals.ts';
import { codeOf } from '../evening/crowd/crowd.ts';
import { treasurerPaper } from '../evening/donations/treasurer.ts';
import type { Evening } from '../evening/evening.ts';
import { scoreOf } from '../evening/guests/guest.ts';
import { settledRounds, type BookEntry, type Books } from '../evening/history/books.ts';
import { pick } from '../evening/pick.ts';
import { honoursOf, prizesNotGiven } from '../evening/prizes/honours.ts';
import { finalPlaces } from '../evening/prizes/podium.ts';
import { drumFor, ticketsIn } from '../evening/prizes/raffle.ts';
import { isProvisional } from '../evening/state.ts';
import { byGuest } from '../evening/transfer/records/details.ts';

const CHARTED = 5;
const MOST_POINTS = 300;

/** Less each entry that was taken back, and the entry that took it back. */
function withoutMistakes(entries: Iterable<BookEntry>): BookEntry[] {
  const kept = new Set<BookEntry>();
  const alike = new Map<string, BookEntry[]>();
  for (const entry of entries) {
    const { guest, from, to, amount, kind } = entry;
    const corrects = kind === 'reversal' || kind.startsWith('adjustment');
    const mistake = corrects ? alike.get([guest, to, from, amount].join())?.pop() : undefined;
    if (mistake && kept.delete(mistake)) continue;
    kept.add(entry);
    const key = [guest, from, to, amount].join();
    if (!alike.get(key)?.push(entry)) alike.set(key, [entry]);
  }
  return [...kept];
}

/** From the first bet or cashier's entry: the list may have been imported a week before. */
function leadersLines(books: Books): ChipLine[] {
  const { guests, prizes } = books.evening;
  const { rankBy } = prizes.plan;
  const lines = new Map(
    ranked(guests.all(), rankBy)
      .slice(0, CHARTED)
      .map(({ entrant }) => [
        entrant.id,
        { holder: { ...entrant, balances: NO_CHIPS }, points: new Map<number, number>() },
      ]),
  );
  let [first, last] = [Infinity, 0];
  for (const entry of withoutMistakes(books.entries())) {
    if (entry.kind !== 'starting-chips') [first, last] = [Math.min(first, entry.at), entry.at];
    const line = lines.get(guests.idOf(entry.guest));
    if (!line || ownedChange(entry) === 0) continue;
    line.holder.balances = afterMoving(line.holder.balances, entry);
    line.points.set(entry.at, scoreOf(line.holder, rankBy));
  }
  if (first >= last) return [];
  return [...lines.values()].map(({ holder, points }) => {
    const during = [...points].filter(([at]) => at >= first);
    const opening = [...points].findLast(([at]) => at < first);
    const stride = Math.ceil(during.length / MOST_POINTS);
    return {
      name: holder.name,
      points: [
        ...(opening ? [[first, opening[1]] as const] : []),
        ...during.filter((_, place) => place % stride === 0),
        [last, scoreOf(holder, rankBy)],
      ],
    };
  });
}

const letterhead = ({ settings, show }: Evening): Pick<BookPaper, 'title' | 'logo'> => ({
  title: settings.title,
  logo: show.logo,
});

function report(books: Books, now: number): Report {
  const { evening, startedAt } = books;
  const { plan } = evening.prizes;
  const totals = totalsOf(evening, books.handsPlayed);
  const away = [...byGuest(books.guestRecords(), evening.guests).values()]
    .map((records) => tallyOf(records).away)
    .filter((chips) => chips > 0);
  const dealt = Array.from(settledRounds(books), ({ at }) => at);
  return {
    kind: 'report',
    ...letterhead(evening),
    provisional: isProvisional(books),
    startedAt: dealt[0] ?? startedAt,
    printedAt: now,
    plan,
    // As the first screen counts them.
    rounds: dealt.length + books.finals().flatMap((final) => [...settledRounds(final)]).length,
    hands: totals.reduce((sum, { handsPlayed }) => sum + (handsPlayed ?? 0), 0),
    honours: honoursOf(evening).map((each) => pick(each, 'title', 'names', 'feat', 'prize')),
    sponsors: evening.show.sponsors,
    donors: [...new Set(evening.prizes.donors.map(({ donor }) => donor))],
    money: treasurerPaper(evening),
    uncounted: { chips: away.reduce((sum, chips) => sum + chips, 0), guests: away.length },
    notGiven: prizesNotGiven(evening),
    final: finalPlaces(evening),
    leaders: leadersLines(books),
    totals,
    teams: teamStandings(evening.guests.all(), plan),
  };
}

function cards({ evening }: Books): GuestCards {
  const guests = evening.guests.all().map(({ id, number, name, team }) => {
    const code = evening.crowd.on ? codeOf(evening, id) : null;
    return { number, name, team, code };
  });
  if (guests.length === 0)
    throw new Refused('not-found', 'There are no guests to print cards for.');
  return {
    kind: 'cards',
    ...letterhead(evening),
    guests: guests.sort((a, b) => a.number - b.number),
    address: null,
  };
}

function slips({ evening }: Books): RaffleSlips {
  const drum = drumFor(evening, null);
  if (drum.length === 0) throw new Refused('not-found', 'Nobody has a ticket yet.');
  if (ticketsIn(drum) > MOST_PRINTED_SLIPS) {
    throw new Refused(
      'over-the-limit',
      `That is ${counted(ticketsIn(drum), 'slip')}, and ${figure(MOST_PRINTED_SLIPS)} can be printed. Ask more chips for a ticket, or set a cap.`,
    );
  }
  const guests = drum.map(({ holder: { number, name }, tickets }) => ({ number, name, tickets }));
  return { kind: 'slips', ...letterhead(evening), guests };
}

export const paperOf = (kind: BookPaper['kind'], books: Books, now: number): BookPaper =>
  ({ report, cards, slips })[kind](books, now);
