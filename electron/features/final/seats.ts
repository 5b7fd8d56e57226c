// Putting a final on the table, and taking it off.
import type { Change } from '../../core/change.ts';
import { GuestBook } from '../../core/guests/guest-book.ts';
import { movement, type Movement } from '../../core/ledger.ts';
import type { Fact } from '../../core/records/record.ts';
import {
  freshSeat,
  returnBets,
  returnEveryStake,
  voidRoundInPlay,
  type FinalTable,
  type Table,
} from '../table/index.ts';

export type Stack = [guest: string, chips: number];

export const openingChips = (stacks: readonly Stack[]): Movement[] =>
  stacks.flatMap(([guest, chips]) => movement('starting-chips', guest, chips));

/** Undo stops here, since the steps before were paid in other chips. */
export function seatFinalists(
  table: Table,
  final: FinalTable,
  stacks: Stack[],
): Change & { readonly facts: readonly Fact[] } {
  const cleared = returnBets(table);
  const book = new GuestBook().after(openingChips(stacks));
  const seats = stacks.map(([guest], at) => ({ ...freshSeat(guest), box: at + 1 }));
  return {
    table: { ...cleared.table, seats, final, stacks: book, undoSteps: [] },
    events: [],
    movements: cleared.movements,
    facts: [{ kind: 'line-up', final: final.id, stacks }],
  };
}

export const leaveTheFinal = (table: Table): Change => ({
  table: { ...table, seats: [], round: null, final: null, stacks: new Map(), undoSteps: [] },
  movements: returnEveryStake(table),
  round: voidRoundInPlay(table),
  events: [],
});
