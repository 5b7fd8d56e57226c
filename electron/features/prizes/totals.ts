import type { Total } from '../../contract/exports/papers.ts';
import type { Evening } from '../../core/evening.ts';
import type { History } from '../../core/history.ts';
import { finalPlaces } from './final-places.ts';
import { honoursOf } from './honours.ts';
import { ticketsBought, ticketsOf } from './raffle.ts';
import { everyoneInOrder, standingOf } from './standings.ts';
import { titleWords } from './words.ts';

/** Every guest's row of every export. */
export function totalsOf(
  evening: Evening,
  handsPlayed: (guestId: string) => number | null,
  hasSpins: boolean,
): Total[] {
  const { rankBy, raffle } = evening.prizes.plan;
  const won = honoursOf(evening).flatMap(({ for: what, prize, guests }) => {
    const title = titleWords(what);
    return guests.map((guest) => ({ guest, words: prize ? `${title}: ${prize.name}` : title }));
  });
  const prizes = Map.groupBy(won, ({ guest }) => guest);
  const bought = ticketsBought(evening);
  const final = finalPlaces(evening);
  // The balances still tell if the record of spins is damaged.
  const wasRoulettePlayed =
    hasSpins || evening.guests.all().some(({ balances }) => balances.wheel !== 0);
  return everyoneInOrder(evening.guests.all(), rankBy).map((listed) => {
    const { id } = listed.entrant;
    return {
      ...standingOf(listed, handsPlayed(id)),
      final: final?.find((place) => place.id === id) ?? null,
      tickets: raffle && ticketsOf(listed.entrant, raffle, bought.get(id)),
      prizes: prizes.get(id)?.map(({ words }) => words) ?? [],
      wasRoulettePlayed,
    };
  });
}

export const totalsIn = (evening: Evening, history: History): Total[] =>
  totalsOf(evening, (guest) => history.handsPlayed(guest), history.hasSpins(evening.id));
