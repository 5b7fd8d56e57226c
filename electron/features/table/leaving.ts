// Taking guests, or everything, off the table from outside. None of it is a step of the dealer's, so Undo does not see it.
import type { Change } from '../../core/change.ts';
import type { Evening } from '../../core/evening.ts';
import { inBook, type Movement } from '../../core/ledger.ts';
import type { RoundChange } from '../../core/records/rounds.ts';
import { roundChange } from './dealt-round.ts';
import {
  requireNoFinal,
  roundInPlay,
  seatAt,
  stakesBack,
  stakesOn,
  withoutGuests,
  type Table,
} from './table.ts';

/** Frees these guests' boxes and their bets behind. */
export function leaveTable(
  { guests, table }: Evening,
  ids: readonly string[],
): Pick<Change, 'table' | 'movements'> {
  if (!table) return {};
  const isTheirs = (guest: string): boolean => ids.includes(guests.idOf(guest));
  if (table.seats.some(({ guest }) => isTheirs(guest))) requireNoFinal(table);
  const left = withoutGuests(table, isTheirs);
  const returned = table.seats.flatMap((seat) =>
    seatAt(left, seat.box)
      ? stakesBack(seat).filter(({ guest }) => isTheirs(guest))
      : stakesBack(seat),
  );
  return { table: left, movements: returned };
}

/** Hands every stake back, in whichever book is in play. */
export const returnEveryStake = (table: Table | null): Movement[] =>
  inBook(table?.final?.id ?? null, stakesOn(table));

export function voidRoundInPlay(table: Table | null): RoundChange | undefined {
  const inPlay = roundInPlay(table);
  return inPlay ? roundChange({ ...inPlay, status: 'void' }, inPlay) : undefined;
}
