// The waiting list. Guests come and go while a hand is in play, so Undo leaves it alone.
import { figure } from '../../contract/figures.ts';
import { LONGEST_QUEUE } from '../../contract/limits.ts';
import { Refused } from '../../contract/refusal.ts';
import type { Change } from '../../core/change.ts';
import type { Evening } from '../../core/evening.ts';
import type { Decider } from '../../core/feature.ts';
import { listWalkIn } from '../../core/guests/listing.ts';
import { chipsOwned } from '../../core/ledger.ts';
import { refuseIf } from '../../core/objection.ts';
import { outOfTheGameObjection } from '../../core/stakes.ts';
import { seatsElsewhere } from './other-tables.ts';
import { requireNoFinal, seatsAt, type Waiting } from './table.ts';

function addToQueue({ queue, settings, table }: Evening, waiting: Waiting): Change {
  requireNoFinal(table);
  if (settings.turnHands === 0)
    throw new Refused('wrong-moment', 'This table keeps no waiting list.');
  if (queue.length >= LONGEST_QUEUE)
    throw new Refused('over-the-limit', `The waiting list is full, at ${figure(LONGEST_QUEUE)}.`);
  return { queue: [...queue, waiting] };
}

export const joinQueue: Decider<'join-queue'> = (evening, command, { history }) => {
  const { queue, guests, table } = evening;
  const guest = guests.get(command.guest);
  const among = (all: readonly { guest: string }[]): boolean =>
    all.some((each) => guests.idOf(each.guest) === guest.id);
  if (among(seatsAt(table))) throw new Refused('box-taken', `${guest.name} has a box already.`);
  const seat = seatsElsewhere(evening).get(guest.id);
  if (seat) throw new Refused('box-taken', `${guest.name} is at ${seat}.`);
  if (among(queue)) throw new Refused('box-taken', `${guest.name} is on the waiting list already.`);
  refuseIf(outOfTheGameObjection(guest));
  if (chipsOwned(guest.balances) === 0)
    throw new Refused('not-enough-chips', `${guest.name} has no chips. Top them up first.`);
  return addToQueue(evening, { guest: guest.id, played: history.roundsPlayed(guest.id) });
};

export const queueWalkIn: Decider<'queue-walk-in'> = (evening, { name }, { world }) => {
  const listing = listWalkIn(evening, name, world);
  return {
    facts: [listing],
    ...addToQueue(evening, { guest: listing.guest, played: 0 }),
  };
};

export const leaveQueue: Decider<'leave-queue'> = ({ queue, guests }, { guest }) => {
  const { id, name } = guests.get(guest);
  const left = queue.filter((waiting) => guests.idOf(waiting.guest) !== id);
  if (left.length === queue.length) throw new Refused('not-found', `${name} is not waiting.`);
  return { queue: left };
};
