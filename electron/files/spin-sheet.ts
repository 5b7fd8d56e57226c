import { placeWords } from '../contract/roulette/words.ts';
import type { Books } from '../core/books.ts';
import type { StoredRound } from '../core/history.ts';
import { correctionsInBooks } from '../features/cashier/round-corrections.ts';
import { pricedBets, type PricedBet } from '../games/roulette/payout.ts';
import { roomTime } from './table.ts';
import { sheetBy, type Sheet } from './xlsx.ts';

interface BetRow extends Partial<PricedBet> {
  readonly round: StoredRound;
  readonly guest: string;
  readonly net: number;
}

function resultWords({ amount, net }: BetRow): string {
  if (amount === undefined) return 'Put right';
  return net > 0 ? 'Win' : net === -amount ? 'Lose' : 'Half back';
}

/** A row for each bet on these settled spins. One that was put right has a row for the difference, with no bet. */
export function spinSheet(books: Books, spins: readonly StoredRound[]): Sheet {
  const { guests } = books.evening;
  const corrections = Map.groupBy(correctionsInBooks(books), ({ round }) => round);
  const bets = spins.flatMap((round): BetRow[] => {
    const { spin, crowd = [] } = round;
    return [
      ...crowd.flatMap(({ guest, places }) =>
        (spin ? pricedBets(spin, places) : []).map((bet) => ({ ...bet, round, guest })),
      ),
      ...(corrections.get(round.id) ?? []).map(({ guest, net }) => ({ round, guest, net })),
    ];
  });
  return sheetBy(
    'Spins',
    bets.filter(({ guest }) => !guests.get(guest).removed),
    {
      Time: ({ round }) => roomTime(round.at),
      Table: ({ round }) => round.table,
      Round: ({ round }) => round.number,
      'Winning number': ({ round }) => round.spin?.pocket ?? null,
      'Guest number': ({ guest }) => guests.get(guest).number,
      Name: ({ guest }) => guests.get(guest).name,
      Bet: ({ on }) => (on ? placeWords(on) : null),
      Staked: ({ amount }) => amount ?? null,
      Result: resultWords,
      Net: ({ net }) => net,
    },
  );
}
