import { sentenceCase } from '../contract/figures.ts';
import { sumOf } from '../contract/lists.ts';
import { settledRounds, type BookEntry, type Books } from '../core/books.ts';
import type { Evening } from '../core/evening.ts';
import type { StoredRound } from '../core/history.ts';
import { ownedChange, type Account } from '../core/ledger.ts';
import { correctionsInBooks } from '../features/cashier/round-corrections.ts';
import { crowdStandings, scoresIn } from '../features/crowd/points.ts';
import { treasurerAccounts } from '../features/donations/treasurer.ts';
import { isProvisional, missingWords } from '../features/laptops/sign-off.ts';
import { honoursOf, unwonPrizes } from '../features/prizes/honours.ts';
import { featWords, titleWords } from '../features/prizes/words.ts';
import { teamStandings } from '../features/prizes/standings.ts';
import { totalsOf } from '../features/prizes/totals.ts';
import type { CrowdStake } from '../features/table/crowd-play.ts';
import { replayRound } from '../features/table/dealt-round.ts';
import type { Card } from '../games/blackjack/card.ts';
import { crowdHands } from '../games/blackjack/crowd.ts';
import { totalOf } from '../games/blackjack/hand.ts';
import { playRoom } from '../games/blackjack/room.ts';
import type { Result } from '../games/blackjack/settlement.ts';
import { cashingUpTable, donationsTable } from './donation-columns.ts';
import { spinSheet } from './spin-sheet.ts';
import { roomTime } from './table.ts';
import { totalsTable } from './total-columns.ts';
import { requireRoomForRows, sheetBy, sheetOf, type Sheet } from './xlsx.ts';

const ACCOUNTS: Record<Account, string> = {
  'starting-chips': 'Starting chips',
  'top-ups': 'Top-ups',
  adjustments: 'Adjustments',
  house: 'House',
  wheel: 'Roulette',
  'chips-in': 'Chips in',
  'chips-out': 'Chips out',
  purse: 'In hand',
  felt: 'On the felt',
};

const spellCards = (cards: readonly Card[]): string =>
  cards.join(' ').replaceAll('T', '10').replaceAll('X', '');

/** A longer ledger leaves out the stakes that only went down and came back, which are most of a room of phones' entries. */
const MOST_ENTRIES_IN_FULL = 200_000;

function entriesListed(books: Books): BookEntry[] {
  let [entries, isInFull]: [BookEntry[], boolean] = [[], true];
  const isListed = (entry: BookEntry): boolean => isInFull || ownedChange(entry) !== 0;
  for (const entry of books.entries()) {
    if (!isListed(entry) || books.evening.guests.get(entry.guest).removed) continue;
    if (entries.push(entry) <= MOST_ENTRIES_IN_FULL || !isInFull) continue;
    isInFull = false;
    entries = entries.filter(isListed);
  }
  return entries;
}

function ledgerSheet({ guests }: Evening, entries: readonly BookEntry[]): Sheet {
  return sheetBy('Ledger', entries, {
    Time: ({ at }) => roomTime(at),
    Table: ({ table }) => table,
    Round: ({ roundNumber }) => roundNumber,
    'Guest number': ({ guest }) => guests.get(guest).number,
    Name: ({ guest }) => guests.get(guest).name,
    Kind: ({ kind }) => (kind === 'top-up' ? 'Top-up' : sentenceCase(kind)),
    From: ({ from }) => ACCOUNTS[from],
    To: ({ to }) => ACCOUNTS[to],
    Chips: ({ amount }) => amount,
    Change: ownedChange,
  });
}

interface HandRow extends Partial<Omit<Result, 'guest' | 'net'>> {
  readonly round: StoredRound;
  readonly guest: string;
  readonly net: number;
  readonly dealer?: readonly Card[];
  readonly cards?: readonly Card[];
}

/** A hand in a room round has no box. */
function crowdRows(round: StoredRound): HandRow[] {
  const { crowd = [] } = round;
  if (crowd.length === 0) return [];
  const handsOf = crowdHands(round, crowd);
  const { dealer } = round.isRoom ? playRoom(round.rules, crowd, round.inputs) : replayRound(round);
  return crowd.flatMap((stake) => {
    const { box, results } = handsOf(stake);
    return results.map((result) => ({
      ...result,
      round,
      dealer,
      guest: stake.guest,
      box: stake.box,
      cards: result.hand === null ? undefined : box.hands[result.hand]?.cards,
    }));
  });
}

/** A round that was put right has a row for the difference, with no box and no cards. */
function handSheet(name: string, books: Books, rounds: readonly StoredRound[]): Sheet {
  const { guests } = books.evening;
  const corrections = Map.groupBy(correctionsInBooks(books), ({ round }) => round);
  const hands = rounds.flatMap((round): HandRow[] => {
    if (round.spin) return [];
    const { boxes, dealer } = replayRound(round);
    const cardsOf = ({ box, hand }: Result): readonly Card[] | undefined =>
      hand === null ? undefined : boxes.find((played) => played.number === box)?.hands[hand]?.cards;
    return [
      ...round.results.map((result) => ({ ...result, round, dealer, cards: cardsOf(result) })),
      ...crowdRows(round),
      ...(corrections.get(round.id) ?? []).map(({ guest, net }) => ({ round, guest, net })),
    ];
  });
  return sheetBy(
    name,
    hands.filter(({ guest }) => !guests.get(guest).removed),
    {
      Time: ({ round }) => roomTime(round.at),
      Table: ({ round }) => round.table,
      Round: ({ round }) => round.number,
      Box: ({ box }) => box ?? null,
      Hand: ({ hand }) => (typeof hand === 'number' ? hand + 1 : null),
      'Guest number': ({ guest }) => guests.get(guest).number,
      Name: ({ guest }) => guests.get(guest).name,
      Cards: ({ cards, hand }) => (cards ? spellCards(cards) : hand === null ? 'Insurance' : null),
      Total: ({ cards }) => (cards ? totalOf(cards).best : null),
      'Dealer’s cards': ({ dealer }) => (dealer ? spellCards(dealer) : null),
      'Dealer’s total': ({ dealer }) => (dealer ? totalOf(dealer).best : null),
      Staked: ({ staked }) => staked ?? null,
      Result: ({ outcome }) => (outcome ? sentenceCase(outcome) : 'Put right'),
      Net: ({ net }) => net,
      Behind: ({ behind }) => (behind ? 'Yes' : null),
      ...(hands.some(({ round }) => round.isRoom) && {
        'Room round': ({ round }: HandRow) => (round.isRoom ? 'Yes' : null),
      }),
    },
  );
}

function prizeSheet(evening: Evening): Sheet {
  const given = honoursOf(evening).flatMap(({ for: what, names, guests, feat, prize }) =>
    names.map((name, at) => {
      const guest = what.kind === 'place' && what.of === 'teams' ? undefined : guests[at];
      const number = guest ? evening.guests.get(guest).number : null;
      return { for: what, prize, winner: { name, number, feat } };
    }),
  );
  const left = unwonPrizes(evening).map((unwon) => ({ ...unwon, winner: null }));
  return sheetBy('Prizes', [...given, ...left], {
    For: (row) => titleWords(row.for),
    Winner: ({ winner }) => winner?.name ?? null,
    'Guest number': ({ winner }) => winner?.number ?? null,
    Score: ({ winner }) => (winner?.feat ? featWords(winner.feat) : null),
    Prize: ({ prize }) => prize?.name ?? null,
    Donor: ({ prize }) => prize?.donor ?? null,
    Given: ({ winner }) => (winner ? 'Yes' : 'No'),
  });
}

function crowdSheets(books: Books): Sheet[] {
  const crowd = crowdStandings(books.evening, scoresIn(books));
  if (crowd.length === 0) return [];
  return [
    sheetBy('Crowd', crowd, {
      Rank: ({ rank }) => rank,
      Name: ({ name }) => name,
      'Guest number': ({ guest }) => guest?.number ?? null,
      Points: ({ points }) => points,
      'Boxes backed': ({ backed }) => backed,
      'Best plays': ({ bestPlays }) => bestPlays,
    }),
  ];
}

/** Each of a guest's bets on a spin is a stake of its own. */
const stakesIn = ({ results, crowd = [] }: StoredRound): number =>
  results.length +
  sumOf<CrowdStake>(crowd, ({ places }) => (places ? Object.keys(places).length : 1));

export function sheetsOf(books: Books, now: number): Sheet[] {
  const { evening } = books;
  const entries = entriesListed(books);
  const rounds: StoredRound[] = [];
  let rows = entries.length;
  for (const round of settledRounds(books)) {
    requireRoomForRows((rows += stakesIn(round)));
    rounds.push(round);
  }
  requireRoomForRows(rows);
  const spins = rounds.filter(({ spin }) => spin);
  const { plan } = evening.prizes;
  const totals = totalsTable(totalsOf(evening, books.handsPlayed, spins.length > 0));
  const money = treasurerAccounts(evening);
  const { id: kept, earlier = [] } = evening.prizes.final ?? {};
  const finals = [...earlier, kept].flatMap((id) =>
    books.finals().filter(({ final }) => final === id),
  );
  const finalRounds = finals.flatMap((final) => [...settledRounds(final)]);
  const missing = missingWords(evening);
  return [
    sheetOf('Totals', totals),
    sheetBy('Teams', teamStandings(evening.guests.all(), plan), {
      Rank: ({ rank }) => rank,
      Team: ({ name }) => name,
      Members: ({ members }) => members,
      Total: ({ total }) => total,
      Average: ({ average }) => average,
    }),
    ledgerSheet(evening, entries),
    handSheet('Hands', books, rounds),
    ...(finals.length > 0 ? [handSheet('Final table', books, finalRounds)] : []),
    sheetOf('About', {
      headings: ['Evening', evening.settings.title],
      rows: [
        ['Status', isProvisional(books.evening) ? 'Provisional' : 'Final'],
        ['Began', roomTime(books.startedAt)],
        ['Exported', roomTime(now)],
        ['Guests rank by', plan.rankBy === 'gain' ? 'Net gain' : 'Final chips'],
        ['Teams rank by', sentenceCase(plan.teamsBy)],
        ...(missing ? [['Not signed off', missing]] : []),
      ],
    }),
    // These sheets come last, so that every other sheet stays where a script has found it.
    prizeSheet(evening),
    ...(money ? [sheetOf('Donations', donationsTable(money.lines))] : []),
    ...(money ? [sheetOf('Cashing up', cashingUpTable(money.boxes))] : []),
    ...crowdSheets(books),
    ...(spins.length > 0 ? [spinSheet(books, spins)] : []),
  ];
}
