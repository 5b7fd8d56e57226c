// The evening as far as the projectors have shown it. Every view for a phone is made from this.
import type { Evening } from '../../core/evening.ts';
import type { Guest } from '../../core/guests/guest.ts';
import type { Ranked } from '../../core/guests/ranking.ts';
import type { History } from '../../core/history.ts';
import { applyMovement, reversalOf } from '../../core/ledger.ts';
import { resultsOf } from '../../core/records/rounds.ts';
import { settleStakes, type StakeResult } from '../../core/stakes.ts';
import { inSuspense } from '../../features/prizes/podium.ts';
import { asRankedInPublic, rankGuests } from '../../features/prizes/standings.ts';

export interface Seen {
  /** Its table and its prizes are as the room has seen them. Its guests' chips are not: see `guestAsSeen`. */
  readonly evening: Evening;
  /** The ids of the rounds whose results a projector has yet to show. */
  readonly unseen: readonly string[];
  /** What those rounds have paid, by guest. `staked` is only what lay on this laptop's felt. */
  readonly paid: ReadonlyMap<string, readonly StakeResult[]>;
}

export function paidIn(
  { id, guests, ownLaptop }: Evening,
  history: History,
  unseen: readonly string[],
): Seen['paid'] {
  const results = unseen
    .flatMap((round) => history.round(id, round) ?? [])
    .flatMap((round) =>
      round.final
        ? []
        : resultsOf(round).map((result) =>
            round.table === ownLaptop.number ? result : { ...result, staked: 0 },
          ),
    );
  return Map.groupBy(results, ({ guest }) => guests.idOf(guest));
}

export function guestAsSeen({ paid }: Seen, guest: Guest): Guest {
  const results = paid.get(guest.id);
  return results
    ? {
        ...guest,
        balances: reversalOf(settleStakes('blackjack', results)).reduce(
          applyMovement,
          guest.balances,
        ),
      }
    : guest;
}

/** Nobody is ranked during the suspense, or a guest would know the podium before the room does. */
export function ranksAsSeen(seen: Seen): Ranked<Guest>[] {
  const { evening } = seen;
  const guests = evening.guests.all().map((guest) => guestAsSeen(seen, guest));
  return inSuspense(evening)
    ? []
    : rankGuests(asRankedInPublic(evening, 'guests', guests), evening.prizes.plan.rankBy);
}
