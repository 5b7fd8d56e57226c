// The chips and the tickets that donations have bought.
import { movement, type Movement } from '../chips/ledger.ts';
import type { GuestBook } from '../guests/guest-book.ts';
import { ofKind, type EveningRecord } from '../transfer/records/record.ts';
import { reversalIn, standingLast } from './donation.ts';
import type { Donations } from './donations.ts';

/**
 * The chips that one donation's records leave each guest with, by guest. They are top-ups. A guest
 * who was wrongly entered as its donor keeps whatever they had spent of them.
 */
export function chipsBought(records: readonly EveningRecord[]): Map<string, Movement> {
  const [made] = ofKind(records, 'donation');
  if (!made) return new Map();
  const corrections = standingLast(ofKind(records, 'donation-donor'));
  const held = new Map(corrections.map(({ former, kept }) => [former, kept]));
  const { donor } = corrections.at(-1) ?? made;
  held.set(donor, Math.max(0, made.chips - (reversalIn(records)?.chips ?? 0)));
  const topUps = [...held].flatMap(([guest, chips]) =>
    guest ? movement('top-up', guest, chips) : [],
  );
  return new Map(topUps.map((each) => [each.guest, each]));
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
  for (const { donor, tickets } of donations.standing) {
    if (!donor || tickets === 0) continue;
    bought.set(guests.idOf(donor), (bought.get(guests.idOf(donor)) ?? 0) + tickets);
  }
  return bought;
}
