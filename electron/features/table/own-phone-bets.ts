// A seated guest's own bet from their phone. It waits among the crowd's, where Undo cannot reach it, until
// the dealer deals or touches that box.
import type { GuestBook } from '../../core/guests/guest-book.ts';
import type { Movement } from '../../core/ledger.ts';
import { placeStake } from '../../core/stakes.ts';
import { byGuest, type CrowdBet } from './crowd-play.ts';
import type { Seat, Table } from './table.ts';

/** A room round takes one bet a guest, which is at their first box. */
export const firstSeatOf = ({ seats }: Table, guests: GuestBook, guest: string): Seat | undefined =>
  seats.find((seat) => guests.idOf(seat.guest) === guests.idOf(guest));

function ownPhoneBet(table: Table, guests: GuestBook, seat: Seat): CrowdBet | undefined {
  const bet = byGuest(table.crowd.bets, guests).get(guests.idOf(seat.guest));
  const box = bet && (bet.box ?? firstSeatOf(table, guests, seat.guest)?.box);
  return box === seat.box && seat.bet === 0 ? bet : undefined;
}

/** Moves seated guests' own bets from the crowd's into their boxes: into all of them, or only into `box`. */
export function withOwnBetsDown(
  table: Table,
  guests: GuestBook,
  box?: number,
): { table: Table; movements: Movement[] } {
  const moved = new Map(
    table.crowd.bets.length === 0
      ? []
      : table.seats.flatMap((seat) => {
          const bet = (box ?? seat.box) === seat.box && ownPhoneBet(table, guests, seat);
          return bet ? [[seat, bet] as const] : [];
        }),
  );
  if (moved.size === 0) return { table, movements: [] };
  const bets = [...moved.values()];
  const seats = table.seats.map((seat): Seat => {
    const bet = moved.get(seat);
    return bet ? { ...seat, bet: bet.amount, places: bet.places, byPhone: true } : seat;
  });
  return {
    table: {
      ...table,
      seats,
      crowd: { ...table.crowd, bets: table.crowd.bets.filter((bet) => !bets.includes(bet)) },
    },
    // The crowd's side of the ledger hands the same chips back, since they are no longer among its bets.
    movements: bets.flatMap(({ guest, amount }) => placeStake(guest, amount)),
  };
}
