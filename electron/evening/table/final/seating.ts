// Putting a final on the table, and taking it off.
import type { Change } from '../../change.ts';
import { movement } from '../../chips/ledger.ts';
import { GuestBook } from '../../guests/guest-book.ts';
import type { Fact } from '../../transfer/records/record.ts';
import { betsReturned } from '../betting.ts';
import { freshSeat, stakesOn, type FinalTable, type Table } from '../table.ts';

/** Undo stops here, since the steps before were paid in other chips. */
export function seatFinalists(
  table: Table,
  final: FinalTable,
  stacks: [guest: string, chips: number][],
): Change & { readonly facts: readonly Fact[] } {
  const cleared = betsReturned(table);
  const opening = stacks.flatMap(([guest, chips]) => movement('starting-chips', guest, chips));
  const seats = stacks.map(([guest], at) => ({ ...freshSeat(guest), box: at + 1 }));
  return {
    table: {
      ...cleared.table,
      seats,
      final,
      stacks: new GuestBook().after(opening),
      undoSteps: [],
    },
    events: [],
    movements: cleared.movements,
    facts: [{ kind: 'line-up', final: final.id, stacks }],
  };
}

export const leaveTheFinal = (table: Table, final: FinalTable): Change => ({
  table: { ...table, seats: [], round: null, final: null, stacks: new Map(), undoSteps: [] },
  finalMovements: { final: final.id, movements: stakesOn(table) },
  events: [],
});
