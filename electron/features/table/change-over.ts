// Guests from the waiting list take the boxes of those whose turn is up.
import { BOX_NUMBERS } from '../../contract/limits.ts';
import { Refused } from '../../contract/refusal.ts';
import type { Evening } from '../../core/evening.ts';
import type { Guest } from '../../core/guests/guest.ts';
import { outOfTheGameObjection } from '../../core/stakes.ts';
import type { Play, TableDecider } from './play.ts';
import { seatGuests } from './seating.ts';
import { requireBetweenRounds, requireNoFinal, roundInPlay, seatAt, seatsAt } from './table.ts';

interface InLine {
  readonly guest: Guest;
  readonly played: number;
}

/** Those who have played least go first, and then those who joined first. */
export function waitingInOrder({
  table,
  guests,
  settings,
  queue,
  elsewhere,
}: Omit<Play, 'table' | 'chips'> & Pick<Evening, 'table'>): InLine[] {
  if (settings.turnHands === 0) return [];
  const passed = new Set(seatsAt(table).map(({ guest }) => guests.get(guest)));
  return queue
    .map((waiting) => ({ ...waiting, guest: guests.get(waiting.guest) }))
    .filter(({ guest }) => !outOfTheGameObjection(guest) && !elsewhere.has(guest.id))
    .filter(({ guest }) => !passed.has(guest) && passed.add(guest))
    .sort((a, b) => a.played - b.played);
}

/** Empty boxes are filled first, and those held without a bet. Then whoever has sat longest, if their turn is up. */
export function changesDue(play: Play): { box: number; coming: Guest }[] {
  const { table, settings, guests } = play;
  if (roundInPlay(table)) return [];
  const sat = (box: number): number => {
    const seat = seatAt(table, box);
    if (!seat || outOfTheGameObjection(guests.get(seat.guest))) return Number.MAX_SAFE_INTEGER;
    return seat.satOut && seat.bet === 0 ? Number.MAX_SAFE_INTEGER - 1 : seat.sat;
  };
  const boxes = BOX_NUMBERS.filter((box) => sat(box) >= settings.turnHands).sort(
    (a, b) => sat(b) - sat(a),
  );
  return waitingInOrder(play).flatMap(({ guest }, place) => {
    const box = boxes[place];
    return box ? [{ box, coming: guest }] : [];
  });
}

export const changeOver: TableDecider<'change-over'> = (play, { box }) => {
  requireNoFinal(play.table);
  requireBetweenRounds(play.table, 'change guests over');
  const [next] = waitingInOrder(play);
  if (!next) throw new Refused('not-found', 'Nobody is waiting.');
  const changes = box ? [{ box, coming: next.guest }] : changesDue(play);
  if (changes.length === 0) throw new Refused('not-found', 'Nobody’s turn is up.');
  const change = seatGuests(
    play,
    changes.map(({ box, coming }) => ({ box, guest: coming.id })),
  );
  // A guest who is called came to play, so the next deal has them in, for the minimum unless they bet otherwise.
  const seats = change.table.seats.map((seat) => {
    const { purse } = changes.find(({ box }) => box === seat.box)?.coming.balances ?? {};
    return purse === undefined ? seat : { ...seat, lastBet: Math.min(purse, play.settings.minBet) };
  });
  return { ...change, table: { ...change.table, seats }, events: ['changed-over'] };
};
