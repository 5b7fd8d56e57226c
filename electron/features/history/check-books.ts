// "Check the books": works everything out again from the record, and names what does not agree.
import { figure, signed } from '../../contract/figures.ts';
import type { BooksReport } from '../../contract/history/views.ts';
import { sumOf } from '../../contract/lists.ts';
import type { Books } from '../../core/books.ts';
import type { Features } from '../../core/feature.ts';
import type { GuestBook } from '../../core/guests/guest-book.ts';
import type { Guest } from '../../core/guests/guest.ts';
import type { StoredRound } from '../../core/history.ts';
import {
  ACCOUNTS,
  applyMovement,
  drawnFrom,
  isWinnings,
  NO_CHIPS,
  type Account,
  type Balances,
} from '../../core/ledger.ts';
import { resultsOf } from '../../core/records/rounds.ts';
import { nameWithNumber } from '../../core/summary.ts';
import type { Result } from '../../games/blackjack/settlement.ts';
import { allStakesOn, crowdMispaid, gameOf, resultsDue, resultsKey } from '../table/index.ts';

const MOST_DIFFERENCES_NAMED = 100;

const ACCOUNT_WORDS: Record<Account, string> = {
  'starting-chips': 'starting chips',
  'top-ups': 'top-ups',
  adjustments: 'adjustments',
  house: 'winnings',
  wheel: 'winnings at roulette',
  'chips-in': 'chips in',
  'chips-out': 'chips out',
  purse: 'chips in hand',
  felt: 'chips on the felt',
};

function addTo(totals: Map<string, number>, guest: string, amount: number): void {
  totals.set(guest, (totals.get(guest) ?? 0) + amount);
}

const netAt = (results: readonly Result[], box: number): string =>
  signed(sumOf(results, (result) => (result.box === box ? result.net : 0)));

/** `paid` is what the ledger gave each guest for the round, less what it took. */
function* roundDifferences(
  round: StoredRound,
  paid: ReadonlyMap<string, number> | undefined,
  guests: GuestBook,
): Generator<string> {
  const { results, bets } = round;
  const name = `${round.spin ? 'Spin' : 'Round'} ${round.number}`;
  const due = resultsDue(round);
  const mispaid = crowdMispaid(round);
  if (!due || !mispaid)
    yield `${name}: ${round.spin ? 'its number and bets are not its wheel’s' : 'its cards and moves do not make a legal round'}.`;
  for (const { box } of due ? bets : []) {
    if (resultsKey(results, box) === resultsKey(due ?? [], box)) continue;
    yield `${name}, box ${box}: the record says ${netAt(results, box)}, but the cards say ${netAt(due ?? [], box)}.`;
  }

  for (const { stake, due: net } of mispaid ?? [])
    yield `${name}, ${nameWithNumber(guests.get(stake.guest))}: the record says ${signed(stake.net)}, but ${round.spin ? 'the wheel says' : 'the cards say'} ${signed(net)}.`;

  const unexplained = new Map(paid);
  for (const { guest, net } of resultsOf(round)) addTo(unexplained, guests.idOf(guest), -net);
  for (const [guest, amount] of unexplained) {
    if (amount === 0) continue;
    const gap = `${figure(Math.abs(amount))} ${amount > 0 ? 'more' : 'less'}`;
    yield `${name}: the ledger paid ${nameWithNumber(guests.get(guest))} ${gap} than the ${round.spin ? 'spin' : 'round'}’s result.`;
  }
}

/** For each account: who else keeps count of it, and their counts by guest. */
type Witnesses = Partial<
  Record<Account, readonly [who: string, counts: ReadonlyMap<string, number>]>
>;

function* guestDifferences(
  guest: Guest,
  ledger: Balances,
  witnesses: Witnesses,
): Generator<string> {
  for (const account of ACCOUNTS) {
    const held = ['purse', 'felt', 'chips-out'].includes(account);
    const amountIn = (balances: Balances): number =>
      held ? balances[account] : drawnFrom(balances, account);
    const [who, counts] = witnesses[account] ?? [];
    const claims = [
      ['the balance says', amountIn(guest.balances)] as const,
      ...(counts ? [[who, counts.get(guest.id) ?? 0] as const] : []),
    ];
    for (const [source, amount] of claims) {
      if (amount === amountIn(ledger)) continue;
      yield `${nameWithNumber(guest)}, ${ACCOUNT_WORDS[account]}: the ledger says ${figure(amountIn(ledger))}, but ${source} ${figure(amount)}.`;
    }
  }
}

/** What the records ask for, net, for each guest: chips out as taken, and the rest as given. */
function chipsDueByAccount(
  books: Books,
  features: Features,
): (account: Account) => Map<string, number> {
  const movements = books.final
    ? []
    : features.all.flatMap(({ chips }) => chips?.due?.(books) ?? []);
  return (account) => {
    const totals = new Map<string, number>();
    for (const { guest, from, to, amount } of movements) {
      const drawn = amount * (Number(from === account) - Number(to === account));
      addTo(totals, books.evening.guests.idOf(guest), account === 'chips-out' ? -drawn : drawn);
    }
    return totals;
  };
}

export function checkBooks(books: Books, features: Features): BooksReport {
  const { guests } = books.evening;
  const report = {
    rounds: 0,
    entries: 0,
    guests: guests.size,
    differences: [] as string[],
    differencesInAll: 0,
  };
  function addDifferences(differences: Iterable<string>): void {
    for (const difference of differences) {
      if (report.differencesInAll++ < MOST_DIFFERENCES_NAMED) report.differences.push(difference);
    }
  }

  const ledger = new Map<string, Balances>();
  const paid = new Map<string, Map<string, number>>();
  for (const entry of books.entries()) {
    report.entries++;
    const guest = guests.idOf(entry.guest);
    ledger.set(guest, applyMovement(ledger.get(guest) ?? NO_CHIPS, entry));
    if (!entry.round) continue;
    const forRound = paid.get(entry.round) ?? new Map<string, number>();
    addTo(forRound, guest, isWinnings(entry.from) ? entry.amount : -entry.amount);
    paid.set(entry.round, forRound);
  }
  const staked = new Map<string, number>();
  for (const { guest, amount } of allStakesOn(books.evening.table))
    addTo(staked, guests.idOf(guest), amount);

  const dueBy = chipsDueByAccount(books, features);
  // Each begins with what has been put right.
  const won = { blackjack: dueBy('house'), roulette: dueBy('wheel') };
  for (const round of books.rounds()) {
    report.rounds++;
    if ('garbled' in round) {
      addDifferences([`Round ${round.garbled}: its record is garbled.`]);
      continue;
    }
    addDifferences(roundDifferences(round, paid.get(round.id), guests));
    for (const { guest, net } of resultsOf(round))
      addTo(won[gameOf(round)], guests.idOf(guest), net);
  }

  const witnesses: Witnesses = {
    house: ['the rounds say', won.blackjack],
    wheel: ['the spins say', won.roulette],
    felt: ['the table holds', staked],
    ...(!books.final && { 'starting-chips': ['the guest list says', dueBy('starting-chips')] }),
    'top-ups': ['the host gave', dueBy('top-ups')],
    adjustments: ['the host made', dueBy('adjustments')],
    'chips-in': ['the cashier counted', dueBy('chips-in')],
    'chips-out': ['the cashier counted', dueBy('chips-out')],
  };
  for (const guest of guests.withRemoved()) {
    const balances = ledger.get(guest.id) ?? NO_CHIPS;
    addDifferences(guestDifferences(guest, balances, witnesses));
    // After a merge, an overdraft is the guest's doing and no fault in the books.
    if (balances.purse < 0 && !books.merged)
      addDifferences([`${nameWithNumber(guest)} is overdrawn by ${figure(-balances.purse)}.`]);
  }

  for (const final of books.finals().map((book) => checkBooks(book, features))) {
    report.rounds += final.rounds;
    report.entries += final.entries;
    addDifferences(final.differences.map((difference) => `At the final table: ${difference}`));
  }
  return report;
}
