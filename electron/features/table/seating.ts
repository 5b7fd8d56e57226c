import { Refused } from '../../contract/refusal.ts';
import { listWalkIn } from '../../core/guests/listing.ts';
import type { Play, TableChange, TableDecider } from './play.ts';
import {
  freshSeat,
  isInPlay,
  occupiedSeat,
  requireNoFinal,
  seatAt,
  stakesBack,
  sweepCards,
  withSeat,
  type Table,
  type Waiting,
} from './table.ts';
import { withUndoStep } from './undo.ts';

function requireNoCards(table: Table, box: number): void {
  requireNoFinal(table);
  if (isInPlay(table, box)) {
    throw new Refused('wrong-moment', `Box ${box} is in this round. Finish the round first.`);
  }
}

/** Whoever had one of these boxes leaves it. However a guest comes by one, they are no longer waiting. */
export function seatGuests(
  { table, guests, queue }: Play,
  seats: readonly { box: number; guest: string }[],
): TableChange {
  const isSeated = ({ guest }: Waiting): boolean =>
    seats.some((each) => each.guest === guests.idOf(guest));
  const dequeued = queue.map((waiting, place) => ({ ...waiting, place })).filter(isSeated);
  const change = {
    table: seats.reduce(
      (sofar, { box, guest }) => withSeat(sofar, box, freshSeat(guest)),
      sweepCards(table),
    ),
    queue: dequeued.length > 0 ? queue.filter((waiting) => !isSeated(waiting)) : queue,
    movements: seats.flatMap(({ box }) => seatAt(table, box) ?? []).flatMap(stakesBack),
  };
  return withUndoStep(table, { kind: 'seat', seats }, change, dequeued);
}

function requireEmpty({ table, guests }: Play, box: number): void {
  requireNoFinal(table);
  const sitting = seatAt(table, box);
  if (!sitting) return;
  throw new Refused(
    'box-taken',
    `${guests.get(sitting.guest).name} is already sitting at box ${box}.`,
  );
}

export const seat: TableDecider<'seat'> = (play, { box, guest }) => {
  requireEmpty(play, box);
  const { id, name, presence } = play.guests.get(guest);
  if (presence === 'cashed-out')
    throw new Refused(
      'wrong-moment',
      `${name} has cashed out. The cashier can bring them back in.`,
    );
  return seatGuests(play, [{ box, guest: id }]);
};

/** Undoing this empties the box; the guest stays on the list, with their chips. */
export const seatWalkIn: TableDecider<'seat-walk-in'> = (play, { box, name }, world) => {
  requireEmpty(play, box);
  const listing = listWalkIn(play, name, world);
  return { facts: [listing], ...seatGuests(play, [{ box, guest: listing.guest }]) };
};

/** The guest's bet goes with them. If the other box is taken, the two change places. */
export const moveSeat: TableDecider<'move-seat'> = (play, { from, to }) => {
  const { table } = play;
  const mover = occupiedSeat(table, from);
  if (from === to) requireEmpty(play, to);
  requireNoCards(table, from);
  requireNoCards(table, to);
  return withUndoStep(
    table,
    { kind: 'move-seat', box: from, guest: mover.guest, to },
    { table: withSeat(withSeat(sweepCards(table), from, seatAt(table, to)), to, mover) },
  );
};

export const unseat: TableDecider<'unseat'> = ({ table }, { box }) => {
  const leaving = occupiedSeat(table, box);
  requireNoCards(table, box);
  return withUndoStep(
    table,
    { kind: 'unseat', box, guest: leaving.guest },
    { table: withSeat(sweepCards(table), box, undefined), movements: stakesBack(leaving) },
  );
};
