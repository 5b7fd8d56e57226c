import { MOST_TICKETS } from '../../contract/limits.ts';
import type { Raffle } from '../../contract/prizes/plan.ts';
import type { Evening } from '../../core/evening.ts';
import { isContender, type Guest } from '../../core/guests/guest.ts';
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

/** By the id that each guest now goes by. */
export function ticketsBought({ ticketSales, guests }: Evening): Map<string, number> {
  const bought = new Map<string, number>();
  for (const { guest, tickets } of ticketSales.sold)
    bought.set(guests.idOf(guest), (bought.get(guests.idOf(guest)) ?? 0) + tickets);
  return bought;
}

const ROUNDINGS = { down: Math.floor, nearest: Math.round, up: Math.ceil };

/** The cap counts the free tickets too. Those that were `bought` are any guest's, but not staff's. */
export function ticketsOf(holder: Guest, raffle: Raffle, bought = 0): number {
  const { chipsPerTicket, rounding, free, cap } = raffle;
  if (holder.role === 'staff') return 0;
  if (!isContender(holder)) return bought;
  const won = chipsPerTicket
    ? ROUNDINGS[rounding](chipsOwned(holder.balances) / chipsPerTicket)
    : 0;
  return Math.min(won + free, cap ?? MOST_TICKETS) + bought;
}

export interface Entrant {
  readonly holder: Guest;
  readonly tickets: number;
}

/** A ticket that has won stays out. A guest who was not there for a prize is out for that one. */
export function drumFor(evening: Evening, prize: string | null): Entrant[] {
  const { guests, prizes } = evening;
  const { raffle } = prizes.plan;
  if (!raffle) return [];
  const draws = Map.groupBy(prizes.draws, ({ guest }) => guests.idOf(guest));
  const bought = ticketsBought(evening);
  return guests.all().flatMap((holder) => {
    const theirs = draws.get(holder.id) ?? [];
    const wins = theirs.filter(({ absent }) => !absent).length;
    const out =
      (raffle.oneEach && wins > 0) || theirs.some((draw) => draw.absent && draw.prize === prize);
    const tickets = ticketsOf(holder, raffle, bought.get(holder.id)) - wins;
    return out || tickets <= 0 ? [] : [{ holder, tickets }];
  });
}

export const ticketsIn = (drum: readonly Entrant[]): number =>
  drum.reduce((sum, { tickets }) => sum + tickets, 0);

export const winningDraws = ({ draws }: Prizes, prize: string): Draw[] =>
  draws.filter((draw) => draw.prize === prize && !draw.absent);

export const leftToWin = (prizes: Prizes, { id, quantity = 1 }: RafflePrize): number =>
  Math.max(0, quantity - winningDraws(prizes, id).length);

/** Why a ticket that was sold now, to this guest or to anybody, could win nothing. It finishes a sentence. */
export function ticketObjection({ prizes, guests }: Evening, holder: Guest | null): string | null {
  const left = prizes.rafflePrizes.filter((prize) => leftToWin(prizes, prize) > 0);
  if (prizes.rafflePrizes.length > 0 && left.length === 0) return 'the raffle has been drawn';
  if (!holder) return null;
  if (holder.role === 'staff') return `${holder.name} is staff`;
  const theirs = prizes.draws.filter(({ guest }) => guests.idOf(guest) === holder.id);
  if (prizes.plan.raffle?.oneEach && theirs.some(({ absent }) => !absent))
    return `${holder.name} has had their one raffle prize`;
  const wasMissed = ({ id }: RafflePrize): boolean =>
    theirs.some((it) => it.absent && it.prize === id);
  return left.length > 0 && left.every(wasMissed)
    ? `${holder.name} was not here for the last prize`
    : null;
}
