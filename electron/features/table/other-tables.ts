// Who sits at the other laptops’ tables, and what those are told of this one.
import { laptopName } from '../../contract/laptops/views.ts';
import type { Evening } from '../../core/evening.ts';
import { membersOf } from '../../core/laptops/members.ts';
import {
  differ,
  editFact,
  standingEdits,
  valueOf,
  type EditFact,
} from '../../core/records/edits.ts';
import { seatsAt } from './table.ts';

/** Gives each guest's seat in words, such as "Blackjack 2, box 3", by their id. */
export function seatsElsewhere(evening: Evening, withBackers = false): Map<string, string> {
  const seats = evening.live ? standingEdits(evening.edits, 'seats') : [];
  const names = new Map(
    seats.length > 0 ? membersOf(evening).map((each) => [each.id, laptopName(each)]) : [],
  );
  return new Map(
    seats
      .filter(({ item: laptop }) => laptop !== evening.ownLaptop.id && names.has(laptop))
      .flatMap(({ item: laptop, value }) =>
        value
          .filter(({ behind }) => withBackers || !behind)
          .map(
            ({ guest, box }) =>
              [evening.guests.idOf(guest), `${names.get(laptop)}, box ${box}`] as const,
          ),
      ),
  );
}

/** Gives the edit that tells the other laptops who is at this table, if that has changed. */
export function seatEdits({ table, edits, ownLaptop }: Evening): EditFact[] {
  // A finalist plays with other chips.
  const seats = (table?.final ? [] : seatsAt(table)).flatMap(({ box, guest, backers }) => [
    { box, guest },
    ...backers
      .filter(({ bet }) => bet > 0)
      .map((backer) => ({ box, guest: backer.guest, behind: true })),
  ]);
  return differ(seats, valueOf(edits, 'seats', ownLaptop.id) ?? [])
    ? [editFact('seats', seats, ownLaptop.id)]
    : [];
}
