// The chips and the tickets that donations have bought.
import { movement, type Movement } from '../chips/ledger.ts';
import type { GuestBook } from '../guests/guest-book.ts';
import { ofKind, type EveningRecord } from '../transfer/records/record.ts';
import { reversalsIn, type Donations } from './donations.ts';

/** Bought chips are top-ups. Each is given with its donation's id. */
export function chipsBought(records: readonly EveningRecord[]): [string, Movement[]][] {
  const reversals = reversalsIn(records);
  return ofKind(records, 'donation').map(({ id, donor, chips }) => {
    const kept = Math.max(0, chips - (reversals.get(id)?.chips ?? 0));
    return [id, donor ? movement('top-up', donor, kept) : []];
  });
}

/** By the id that each guest now goes by. */
export function ticketsBought({
  donations,
  guests,
}: {
  donations: Donations;
  guests: GuestBook;
}): Map<string, number> {
  const bought = new Map<string, number>();
  for (const { donor, tickets, reversal } of donations.all) {
    if (!donor || reversal || tickets === 0) continue;
    bought.set(guests.idOf(donor), (bought.get(guests.idOf(donor)) ?? 0) + tickets);
  }
  return bought;
}
