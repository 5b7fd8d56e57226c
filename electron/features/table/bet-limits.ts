import { figure } from '../../contract/figures.ts';
import { MOST_CHIPS } from '../../contract/limits.ts';
import { chipsOwned } from '../../core/ledger.ts';
import type { Objection } from '../../core/objection.ts';
import { outOfTheGameObjection, shortOfChipsObjection } from '../../core/stakes.ts';
import { betsFoul } from '../../games/roulette/limits.ts';
import { firstSeatOf } from './own-phone-bets.ts';
import type { Play } from './play.ts';
import type { Seat } from './table.ts';

/** Chips go down one at a time, so a bet may pass through amounts under the minimum. */
export function tooMuchObjection(
  play: Play,
  seat: Pick<Seat, 'box' | 'guest' | 'bet'>,
  bet: number,
): Objection | null {
  const { guests, settings } = play;
  const guest = guests.get(seat.guest);
  if (bet > 0 && isSpareBox(play, seat))
    return {
      code: 'against-the-rules',
      brief: 'One bet each',
      message: `${guest.name} plays this game at their first box only.`,
    };
  const out = bet > 0 && outOfTheGameObjection(guest);
  if (out) return out;
  if (bet > 0 && chipsOwned(guest.balances) > MOST_CHIPS) {
    const message = `${guest.name} has won more than ${figure(MOST_CHIPS)} chips, and can bet no more.`;
    return { code: 'over-the-limit', brief: 'Broke the bank', message };
  }
  if (bet <= settings.maxBet) return shortOfChipsObjection(guest, bet - seat.bet);
  return {
    code: 'over-the-limit',
    brief: 'Over the limit',
    message: `A bet of ${figure(bet)} at box ${seat.box} is over the table’s limit of ${figure(settings.maxBet)}.`,
  };
}

/** A guest with less than the minimum may bet all they have, which can only be on one box. */
function tooLittleObjection({ guests, settings }: Play, seat: Seat, bet: number): Objection | null {
  const { name, balances } = guests.get(seat.guest);
  const owned = chipsOwned(balances);
  if (bet === 0 || bet >= settings.minBet || bet === owned) return null;
  const orAllIn = owned < settings.minBet ? ` ${name} may bet all ${figure(owned)} instead.` : '';
  return {
    code: 'under-the-minimum',
    brief: 'Under the minimum',
    message: `A bet of ${figure(bet)} at box ${seat.box} is under the table’s minimum of ${figure(settings.minBet)}.${orAllIn}`,
  };
}

/** A room round or a spin takes one bet a guest, at their first box. */
const isSpareBox = ({ table, guests }: Play, seat: Pick<Seat, 'box' | 'guest'>): boolean =>
  table.crowd.game !== 'boxes' && firstSeatOf(table, guests, seat.guest)?.box !== seat.box;

/** At roulette each place has limits of its own, which the host may have changed since its chips went down. */
function placesObjection(
  { table, guests, settings }: Play,
  seat: Seat,
  bet: number,
): Objection | null {
  if (table.crowd.game !== 'roulette' || bet === 0 || !seat.places) return null;
  const foul = betsFoul(settings, seat.places, chipsOwned(guests.get(seat.guest).balances));
  if (foul !== 'place-is-full' && foul !== 'under-the-minimum') return null;
  const isOver = foul === 'place-is-full';
  return {
    code: isOver ? 'over-the-limit' : foul,
    brief: isOver ? 'Over the limit' : 'Under the minimum',
    message: `Box ${seat.box} has a bet that is outside the table’s limits now. Clear it first.`,
  };
}

/** Why this seat could not be dealt to with this bet. */
export const betObjection = (play: Play, seat: Seat, bet: number): Objection | null =>
  tooMuchObjection(play, seat, bet) ??
  tooLittleObjection(play, seat, bet) ??
  placesObjection(play, seat, bet);

/** The boxes without a bet whose last one at blackjack can go down again. A guest's lowest box comes first. */
export function repeatableSeats(play: Play): Seat[] {
  if (play.table.crowd.game === 'roulette') return [];
  const committed = new Map<string, number>();
  return play.table.seats.filter((seat) => {
    if (seat.bet > 0 || seat.lastBet === 0 || betObjection(play, seat, seat.lastBet)) {
      return false;
    }
    const guest = play.guests.get(seat.guest);
    const cost = (committed.get(guest.id) ?? 0) + seat.lastBet;
    if (shortOfChipsObjection(guest, cost)) return false;
    committed.set(guest.id, cost);
    return true;
  });
}

/** The boxes that the next deal would deal to. */
export function boxesPlayingNext(play: Play): Set<number> {
  const betting = play.table.seats.filter(({ bet }) => bet > 0);
  return new Set([...betting, ...repeatableSeats(play)].map(({ box }) => box));
}
