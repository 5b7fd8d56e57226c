// What the evening tells a guest's own phone. The app adds their place, and their points.
import type { Backing, OwnView } from '../../contract/crowd/phone-views.ts';
import type { Evening } from '../../core/evening.ts';
import type { Guest } from '../../core/guests/guest.ts';
import { membersOf } from '../../core/laptops/members.ts';
import { pick } from '../../core/pick.ts';
import { valueOf } from '../../core/records/edits.ts';
import { awayOf } from '../../features/cashier/chips-away.ts';
import { stateOf } from '../../features/crowd/crowd.ts';
import { barOf } from '../../features/phone-bets/bets.ts';
import { ticketsBought, ticketsOf } from '../../features/prizes/raffle.ts';
import { waitingInOrder } from '../../features/table/change-over.ts';
import { byGuest } from '../../features/table/crowd-play.ts';
import { seatsElsewhere } from '../../features/table/other-tables.ts';
import { seatsAt, stakesAt } from '../../features/table/table.ts';
import { prizesWon } from './moment.ts';
import { ownPlays, type BestPlay } from './own-play.ts';
import { personalFeatureFields } from '../views/feature-fields.ts';
import { guestAsSeen, type Seen } from './seen.ts';

export type OwnFacts = Omit<
  OwnView,
  'place' | 'points' | 'pointsRank' | 'latestPoints' | 'backingNow' | 'backingNext' | 'vote'
>;

function seatsByGuest({
  guests,
  live,
  edits,
  ownLaptop,
  table,
}: Evening): Map<string, (Backing & { guest: string })[]> {
  const elsewhere = (live ? membersOf({ edits }) : [])
    .filter(({ id }) => id !== ownLaptop.id)
    .map(({ id, number }) => ({
      number,
      seats: (valueOf(edits, 'seats', id) ?? []).filter(({ behind }) => !behind),
    }));
  const seats = [{ number: ownLaptop.number, seats: seatsAt(table) }, ...elsewhere].flatMap(
    ({ number, seats }) => seats.map(({ guest, box }) => ({ guest, table: number, box })),
  );
  return Map.groupBy(seats, ({ guest }) => guests.idOf(guest));
}

function betOf({ table, guests }: Evening, guest: string): OwnView['bet'] {
  if (!table || table.final) return null;
  const byPhone = byGuest(table.crowd.bets, guests).get(guest);
  if (byPhone) return { ...pick(byPhone, 'box', 'amount', 'places'), withDealer: false };
  for (const seat of table.seats) {
    const stake = stakesAt(seat).find((each) => each.bet > 0 && guests.idOf(each.guest) === guest);
    if (stake)
      return {
        box: table.crowd.game === 'boxes' ? seat.box : null,
        amount: stake.bet,
        places: table.crowd.game === 'roulette' ? seat.places : undefined,
        withDealer: true,
      };
  }
  return null;
}

/** Gives a function, so that what is the same for every guest is worked out once. */
export function ownFacts(seen: Seen, bestPlay: BestPlay): (guest: Guest) => OwnFacts {
  const { evening } = seen;
  const { guests, table } = evening;
  const { raffle } = evening.prizes.plan;
  const waiting = waitingInOrder({ ...evening, elsewhere: seatsElsewhere(evening) });
  const places = new Map(
    waiting.map(({ guest, played }, at) => [guest.id, { place: at + 1, played }]),
  );
  const [seats, bought, elsewhere] = [
    seatsByGuest(evening),
    ticketsBought(evening),
    seatsElsewhere(evening, true),
  ];
  const won = Map.groupBy(
    prizesWon(evening).flatMap((given) => given.guests.map((guest) => ({ guest, given }))),
    ({ guest }) => guest,
  );
  const playOf = ownPlays(evening, bestPlay);
  const featureFieldsOf = personalFeatureFields('own', evening);

  return (actual) => {
    const guest = guestAsSeen(seen, actual);
    const { id, balances } = guest;
    const returned = table && byGuest(table.crowd.returned, guests).get(id);
    return {
      // A typed name is shown as it was typed, and the page puts its guest's number beside it.
      name: guest.role === 'unconfirmed' ? guest.name : guests.distinctName(guest),
      number: guest.number,
      state: stateOf(guests, guest),
      chips: balances.purse,
      staked: balances.felt,
      away: awayOf(evening, id),
      tickets: raffle && {
        total: ticketsOf(guest, raffle, bought.get(id)),
        bought: bought.get(id) ?? 0,
      },
      waiting: places.get(id) ?? null,
      seats: (seats.get(id) ?? []).map((seat) => pick(seat, 'table', 'box')),
      bar: barOf(guest, elsewhere),
      bet: betOf(evening, id),
      returned: returned ? pick(returned, 'amount', 'why') : null,
      play: playOf(guest),

      prizes: (won.get(id) ?? []).map(({ given }) => pick(given, 'for', 'prize')),
      ...featureFieldsOf(id),
    };
  };
}
