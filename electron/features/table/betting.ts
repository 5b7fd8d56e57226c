import { Refused } from '../../contract/refusal.ts';
import type { Movement } from '../../core/ledger.ts';
import { refuseIf } from '../../core/objection.ts';
import { changeStake } from '../../core/stakes.ts';
import { betObjection, repeatableSeats, tooMuchObjection } from './bet-limits.ts';
import type { Play, TableChange, TableDecider } from './play.ts';
import {
  occupiedSeat,
  requireBetweenRounds,
  stakesBack,
  sweepCards,
  type Seat,
  type Table,
} from './table.ts';
import { withUndoStep } from './undo.ts';

interface BetsChange {
  readonly table: Table;
  readonly movements: Movement[];
}

/** A bet that the dealer changes is no longer a phone's. */
const withBet = (seat: Seat, bet: number): Seat =>
  bet === seat.bet ? seat : { ...seat, bet, byPhone: undefined };

/** Brings every box to the bet that `betFor` gives it. */
function setBets(table: Table, betFor: (seat: Seat) => number): BetsChange {
  return {
    table: {
      ...sweepCards(table),
      seats: table.seats.map((seat) => withBet(seat, betFor(seat))),
    },
    movements: table.seats.flatMap((seat) => changeStake(seat.guest, seat.bet, betFor(seat))),
  };
}

export const returnBets = (table: Table): BetsChange => ({
  table: {
    ...sweepCards(table),
    seats: table.seats.map((seat) => ({
      ...withBet(seat, 0),
      backers: seat.backers.map((backer) => ({ ...backer, bet: 0 })),
    })),
  },
  movements: table.seats.flatMap(stakesBack),
});

export function repeatBets(play: Play): BetsChange {
  const repeating = repeatableSeats(play);
  return setBets(play.table, (seat) => (repeating.includes(seat) ? seat.lastBet : seat.bet));
}

export function bettingSeat({ table }: Play, box: number): Seat {
  requireBetweenRounds(table, 'take bets');
  return occupiedSeat(table, box);
}

/** A box that is cleared has no bet at all, not its last one. */
const sittingOut = (
  { table, movements }: BetsChange,
  isCleared: (seat: Seat) => boolean,
): BetsChange => ({
  table: {
    ...table,
    seats: table.seats.map((seat) => (isCleared(seat) ? { ...seat, lastBet: 0 } : seat)),
  },
  movements,
});

const betAt = ({ table }: Play, seat: Seat, amount: number): TableChange =>
  withUndoStep(
    table,
    { kind: 'bet', box: seat.box, guest: seat.guest, amount },
    sittingOut(
      setBets(table, (each) => (each === seat ? amount : each.bet)),
      ({ box }) => box === seat.box && amount === 0,
    ),
  );

export const addChip: TableDecider<'add-chip'> = (play, { box, value }) => {
  const seat = bettingSeat(play, box);
  refuseIf(tooMuchObjection(play, seat, seat.bet + value));
  return betAt(play, seat, seat.bet + value);
};

export const setBet: TableDecider<'set-bet'> = (play, { box, amount }) => {
  const seat = bettingSeat(play, box);
  if (amount + seat.bet + seat.lastBet === 0)
    throw new Refused('not-found', `Box ${box} has no bet.`);
  refuseIf(betObjection(play, seat, amount));
  return betAt(play, seat, amount);
};

export const sameBets: TableDecider<'same-bets'> = (play) => {
  requireBetweenRounds(play.table, 'take bets');
  const bets = repeatBets(play);
  if (bets.movements.length === 0) throw new Refused('not-found', 'There are no bets to repeat.');
  return withUndoStep(play.table, { kind: 'same-bets' }, bets);
};

export const clearBets: TableDecider<'clear-bets'> = (play) => {
  requireBetweenRounds(play.table, 'clear the bets');
  const bets = sittingOut(returnBets(play.table), () => true);
  if (bets.movements.length === 0 && repeatableSeats(play).length === 0)
    throw new Refused('not-found', 'There are no bets to clear.');
  return withUndoStep(play.table, { kind: 'clear-bets' }, bets);
};

export const clearCards: TableDecider<'clear-cards'> = (play) => {
  requireBetweenRounds(play.table, 'clear the cards');
  if (!play.table.round) throw new Refused('not-found', 'There are no cards to clear.');
  return withUndoStep(play.table, { kind: 'clear-cards' }, { table: sweepCards(play.table) });
};
