// A final table is the ordinary table, playing with another book's chips.
import type { GuestBook } from '../../core/guests/guest-book.ts';
import { chipsOwned, NO_CHIPS } from '../../core/ledger.ts';
import type { Objection } from '../../core/objection.ts';
import { standingAfter, type FinalStanding } from './final-standing.ts';
import { roundInPlay, type FinalTable, type Seat, type Table } from './table.ts';

const stacksNow = ({ seats, stacks }: Table): number[] =>
  seats.map(({ guest }) => chipsOwned(stacks.get(guest) ?? NO_CHIPS));

/** Every seat's chips at the start, and after each finished hand. */
export const finishedStacks = (table: Table): FinalTable['stacks'] =>
  roundInPlay(table)
    ? (table.final?.stacks ?? [])
    : [...(table.final?.stacks ?? []), stacksNow(table)];

/** Gives the standing after the last finished hand or, `asDealt`, before the hand on the felt. */
export function finalStanding(
  table: Table | null,
  asDealt = roundInPlay(table) !== null,
): FinalStanding | null {
  const final = table?.final;
  if (!final) return null;
  return standingAfter(final.hands, asDealt ? final.stacks : [...final.stacks, stacksNow(table)]);
}

/** Each finalist's place and chips as the final stands, in the order of the boxes. */
export const placesAt = (
  { seats }: Table,
  { places, chips, outIn }: FinalStanding,
): { guest: string; place: number; chips: number; outIn: number | null }[] =>
  seats.map(({ guest }, seat) => ({
    guest,
    place: places[seat] ?? 0,
    chips: chips[seat] ?? 0,
    outIn: outIn[seat] ?? null,
  }));

export function inOrderOfPlay(table: Table): Seat[] {
  const button = finalStanding(table)?.button ?? 0;
  return [...table.seats.slice(button), ...table.seats.slice(0, button)];
}

export const withHandDealt = (table: Table): FinalTable | null =>
  table.final && { ...table.final, stacks: [...table.final.stacks, stacksNow(table)] };

/** Nobody sits a hand out, or the leader would. `table` has the bets as they would be dealt. */
export function finalObjection(table: Table, finalists: GuestBook): Objection | null {
  const standing = finalStanding(table);
  if (!standing) return null;
  if (standing.over)
    return {
      code: 'wrong-moment',
      brief: 'The final is over',
      message: 'The final table has played its last hand.',
    };
  const idle = inOrderOfPlay(table).find(
    ({ guest, bet }) => bet === 0 && !finalists.get(guest).barred,
  );
  if (!idle) return null;
  const message = `${finalists.get(idle.guest).name} must bet: nobody sits out at a final table.`;
  return { code: 'wrong-moment', brief: `Box ${idle.box} must bet`, message };
}
