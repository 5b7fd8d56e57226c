// What a guest's own phone is told of them.
import type { Backing } from '../../contract/crowd/phone-views.ts';
import type { Evening } from '../../core/evening.ts';
import type { Context } from '../../core/feature.ts';
import type { Guest } from '../../core/guests/guest.ts';
import type { StoredRound } from '../../core/history.ts';
import { membersOf } from '../../core/laptops/members.ts';
import { chipsOwned } from '../../core/ledger.ts';
import { pick } from '../../core/pick.ts';
import { valueOf } from '../../core/records/edits.ts';
import { awayOf } from '../../features/cashier/chips-away.ts';
import { guestStatement } from '../../features/history/questions.ts';
import { inSuspense } from '../../features/prizes/podium.ts';
import { ticketsBought, ticketsOf } from '../../features/prizes/raffle.ts';
import { asRankedInPublic, rankGuests } from '../../features/prizes/standings.ts';
import { waitingInOrder } from '../../features/table/change-over.ts';
import { seatsElsewhere } from '../../features/table/other-tables.ts';
import { seatsAt } from '../../features/table/table.ts';

const STATEMENT_LINES = 20;

/** Any chip that moves makes a new `Guest` object, so the statement is then read again. */
const statements = new WeakMap<Guest, { key: string; lines: GuestPage['statement'] }>();

function seatsOf({ guests, live, edits, ownLaptop, table }: Evening): Map<string, Backing> {
  const elsewhere = (live ? membersOf({ edits }) : [])
    .filter(({ id }) => id !== ownLaptop.id)
    .map(({ id, number }) => ({
      number,
      seats: (valueOf(edits, 'seats', id) ?? []).filter(({ behind }) => !behind),
    }));
  return new Map(
    [...elsewhere, { number: ownLaptop.number, seats: seatsAt(table) }].flatMap(
      ({ number, seats }) =>
        seats.map(({ guest, box }) => [guests.idOf(guest), { table: number, box }] as const),
    ),
  );
}

/** Everybody, as they stood before the rounds whose results the projector has yet to show. */
function asSeen({ guests }: Evening, unseen: readonly StoredRound[]): Guest[] {
  const results = unseen.flatMap((round) => (round.final ? [] : round.results));
  const won = Map.groupBy(results, ({ guest }) => guests.idOf(guest));
  return guests.all().map((guest) => {
    const { balances } = guest;
    const net = won.get(guest.id)?.reduce((sum, each) => sum + each.net, 0);
    if (!net) return guest;
    return {
      ...guest,
      balances: { ...balances, house: balances.house + net, felt: balances.felt - net },
    };
  });
}

function statementOf(
  evening: Evening,
  context: Context,
  guestId: string,
  unseen: readonly StoredRound[],
): GuestPage['statement'] {
  const guest = evening.guests.get(guestId);
  const isTheirs = ({ bets }: StoredRound): boolean =>
    bets
      .flatMap((bet) => [bet, ...(bet.backers ?? [])])
      .some((bet) => evening.guests.idOf(bet.guest) === guestId);
  const hidden = unseen.filter(isTheirs).map(({ id }) => id);
  // A count of nothing is the one line that moves no chip.
  const key = [context.records.hasCorrection(evening.id, guestId), ...hidden].join();
  const read = statements.get(guest);
  if (read?.key === key) return read.lines;

  const limit = STATEMENT_LINES + hidden.length;
  const lines = guestStatement(evening, { type: 'statement', guest: guestId, limit }, context)
    .rows.filter(({ roundId }) => !hidden.some((round) => round === roundId))
    .slice(0, STATEMENT_LINES)
    .map((line) => pick(line, 'words', 'change'));
  statements.set(guest, { key, lines });
  return lines;
}

/** Gives a function, so that what is the same for all is worked out once. */
export function guestPages(
  evening: Evening,
  context: Context,
  unseen: readonly string[],
): (guest: string) => GuestPage | null {
  const { prizes, settings } = evening;
  const rounds = unseen.flatMap((round) => context.history.round(evening.id, round) ?? []);
  const guests = new Map(asSeen(evening, rounds).map((each) => [each.id, each]));
  // No rank is sent during the suspense, or a guest would know the podium before the room does.
  const inOrder = inSuspense(evening)
    ? []
    : rankGuests(asRankedInPublic(evening, 'guests', [...guests.values()]), prizes.plan.rankBy);
  const ranks = new Map(inOrder.map(({ entrant, rank }) => [entrant.id, rank]));
  const waiting = waitingInOrder({ ...evening, elsewhere: seatsElsewhere(evening) });
  const [seats, bought] = [seatsOf(evening), ticketsBought(evening)];

  return (guestId) => {
    const guest = guests.get(guestId);
    if (!guest) return null;
    return {
      number: guest.number,
      chips: chipsOwned(guest.balances),
      away: awayOf(evening, guestId),
      rank: ranks.get(guestId) ?? null,
      tickets: prizes.plan.raffle && ticketsOf(guest, prizes.plan.raffle, bought.get(guestId)),
      statement: statementOf(evening, context, guestId, rounds),
      waiting:
        settings.turnHands > 0 ? waiting.findIndex((it) => it.guest.id === guestId) + 1 : null,
      seat: seats.get(guestId) ?? null,
    };
  };
}
