// The chips and the tickets that donations have bought, and what that shows of their donors.
import type { Change } from '../../core/change.ts';
import type { Evening } from '../../core/evening.ts';
import type { GuestTie } from '../../core/feature.ts';
import { movement, movementsBetween, type Movement } from '../../core/ledger.ts';
import type { RecordBatch } from '../../core/record-batch.ts';
import { ofKind, type EveningRecord, type Fact } from '../../core/records/record.ts';
import type { Sightings } from '../cashier/index.ts';
import { BOUGHT_TICKETS_ONLY, type TicketSales } from '../prizes/index.ts';
import { inOrderOfCorrection, reversalIn } from './donation.ts';
import { activeCause, type Donations } from './donations.ts';

/**
 * The chips that one donation's records leave each guest with, by guest. They are top-ups. A guest
 * who was wrongly entered as its donor keeps whatever they had spent of them.
 */
export function chipsBought(records: readonly EveningRecord[]): Map<string, Movement> {
  const [made] = ofKind(records, 'donation');
  if (!made) return new Map();
  const corrections = inOrderOfCorrection(ofKind(records, 'donation-donor'));
  const held = new Map(corrections.map(({ former, kept }) => [former, kept]));
  const { donor } = corrections.at(-1) ?? made;
  held.set(donor, Math.max(0, made.chips - (reversalIn(records)?.chips ?? 0)));
  const topUps = [...held].flatMap(([guest, chips]) =>
    guest ? movement('top-up', guest, chips) : [],
  );
  return new Map(topUps.map((each) => [each.guest, each]));
}

export function chipsMovedByDonation(record: EveningRecord, batch: RecordBatch): Movement[] {
  const donationOf = (each: EveningRecord): string | null =>
    each.kind === 'donation' ? each.id : 'donation' in each ? each.donation : null;
  const id = donationOf(record);
  if (!id) return [];
  const earlier = [
    ...(batch.evening.donations.byId.get(id)?.records ?? []),
    ...batch.records.filter((each) => donationOf(each) === id),
  ];
  return movementsBetween(chipsBought(earlier), chipsBought([...earlier, record]));
}

export const ticketSalesOf = (donations: Donations): TicketSales => ({
  areOnOffer: activeCause(donations)?.packages.some(({ tickets }) => tickets > 0) ?? false,
  sold: donations.standing.flatMap(({ donor: guest, tickets }) =>
    guest && tickets > 0 ? { guest, tickets } : [],
  ),
});

/** Once a ticket has been sold, there is a raffle. */
export function withRaffle(evening: Evening, change: Change): Change {
  const { prizes = evening.prizes, facts = [] } = change;
  const sellsTickets = facts.some((fact) => fact.kind === 'donation' && fact.tickets > 0);
  if (prizes.plan.raffle || !sellsTickets) return change;
  const plan = { ...prizes.plan, raffle: BOUGHT_TICKETS_ONLY };
  return { ...change, isSetUpImplied: true, prizes: { ...prizes, plan } };
}

/** A donor who has bought chips is in the room. One who gave money alone may not be. */
export const donorSightings = ({ donations }: Evening, { facts = [] }: Change): Sightings => ({
  seen: facts.map((fact) => {
    if (fact.kind === 'donation') return fact.chips > 0 ? fact.donor : null;
    return fact.kind === 'donation-donor' && donations.byId.get(fact.donation)?.chips
      ? fact.donor
      : null;
  }),
  doubted: facts.map((fact) => {
    if (fact.kind === 'donation-reversal') return fact.donor;
    return fact.kind === 'donation-donor' ? fact.former : null;
  }),
});

export function donorTies({ donations }: Evening, pending: readonly Fact[]): GuestTie[] {
  const corrected = pending.flatMap((fact) => ('donation' in fact ? fact.donation : []));
  const reason = 'has made a donation, so stays on the list';
  return donations.all.flatMap(({ id, donor: guest, chips, reversal }) => {
    const showsPresence = chips > 0 && !reversal && !corrected.includes(id);
    return guest ? { guest, reason, showsPresence } : [];
  });
}
