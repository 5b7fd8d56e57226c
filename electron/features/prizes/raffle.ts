import { MOST_TICKETS } from '../../contract/limits.ts';
import { sumOf } from '../../contract/lists.ts';
import type { Raffle } from '../../contract/prizes/plan.ts';
import type { Evening } from '../../core/evening.ts';
import { isContender, ROLE_NAMES, type Guest } from '../../core/guests/guest.ts';
import { chipsOwned } from '../../core/ledger.ts';
import type { Draw, Prizes, RafflePrize } from './prizes.ts';

/** Tickets that are paid for. Whichever feature sells them keeps this up to date. */
export interface TicketSales {
  readonly areOnOffer: boolean;
  readonly sold: readonly { readonly guest: string; readonly tickets: number }[];
}

export const NO_TICKET_SALES: TicketSales = { areOnOffer: false, sold: [] };

declare module '../../core/evening.ts' {
  interface DerivedParts {
    readonly ticketSales: TicketSales;
  }
}

/** The tickets that each guest has bought, by the id that the guest now goes by. */
export function ticketsBought({ ticketSales, guests }: Evening): Map<string, number> {
  const bought = new Map<string, number>();
  for (const { guest, tickets } of ticketSales.sold)
    bought.set(guests.idOf(guest), (bought.get(guests.idOf(guest)) ?? 0) + tickets);
  return bought;
}

const ROUNDINGS = { down: Math.floor, nearest: Math.round, up: Math.ceil };

/** The cap counts the free tickets too. Any guest but staff keeps the tickets that they have `bought`. */
export function ticketsOf(guest: Guest, raffle: Raffle, bought = 0): number {
  const { chipsPerTicket, rounding, free, cap } = raffle;
  if (guest.role) return 0;
  if (!isContender(guest)) return bought;
  const won = chipsPerTicket ? ROUNDINGS[rounding](chipsOwned(guest.balances) / chipsPerTicket) : 0;
  return Math.min(won + free, cap ?? MOST_TICKETS) + bought;
}

export interface Entrant {
  readonly guest: Guest;
  readonly tickets: number;
}

/** A ticket that has won stays out. A guest who was not there for a prize is out for that one. */
export function drumFor(evening: Evening, prize: string | null): Entrant[] {
  const { guests, prizes } = evening;
  const { raffle } = prizes.plan;
  if (!raffle) return [];
  const draws = Map.groupBy(prizes.draws, (draw) => guests.idOf(draw.guest));
  const bought = ticketsBought(evening);
  return guests.all().flatMap((guest) => {
    const ownDraws = draws.get(guest.id) ?? [];
    const wins = ownDraws.filter(({ absent }) => !absent).length;
    const out =
      (raffle.oneEach && wins > 0) || ownDraws.some((draw) => draw.absent && draw.prize === prize);
    const tickets = ticketsOf(guest, raffle, bought.get(guest.id)) - wins;
    return out || tickets <= 0 ? [] : [{ guest, tickets }];
  });
}

export const ticketsIn = (drum: readonly Entrant[]): number =>
  sumOf(drum, ({ tickets }) => tickets);

export const winningDraws = ({ draws }: Prizes, prize: string): Draw[] =>
  draws.filter((draw) => draw.prize === prize && !draw.absent);

export const prizeNameOf = ({ rafflePrizes }: Prizes, { prize }: Draw): string =>
  rafflePrizes.find(({ id }) => id === prize)?.name ?? '';

export const leftToWin = (prizes: Prizes, { id, quantity = 1 }: RafflePrize): number =>
  Math.max(0, quantity - winningDraws(prizes, id).length);

/** Says why a ticket sold now, to this guest or to anybody, could win nothing. The words finish a sentence. */
export function ticketObjection({ prizes, guests }: Evening, guest: Guest | null): string | null {
  const left = prizes.rafflePrizes.filter((prize) => leftToWin(prizes, prize) > 0);
  if (prizes.rafflePrizes.length > 0 && left.length === 0) return 'the raffle has been drawn';
  if (!guest) return null;
  if (guest.role) return `${guest.name} is ${ROLE_NAMES[guest.role]}`;
  const ownDraws = prizes.draws.filter((draw) => guests.idOf(draw.guest) === guest.id);
  if (prizes.plan.raffle?.oneEach && ownDraws.some(({ absent }) => !absent))
    return `${guest.name} has had their one raffle prize`;
  const wasMissed = ({ id }: RafflePrize): boolean =>
    ownDraws.some(({ absent, prize }) => absent && prize === id);
  return left.length > 0 && left.every(wasMissed)
    ? `${guest.name} was not here for the last prize`
    : null;
}
