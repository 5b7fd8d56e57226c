// What a guest's own phone is told of them.
import type { Backing, GuestPage } from '../../contract/crowd/views.ts';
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

/** Any chip that a guest moves makes a new holder, and so has their statement read again. */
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
  return guests.all().map((holder) => {
    const { balances } = holder;
    const net = won.get(holder.id)?.reduce((sum, each) => sum + each.net, 0);
    if (!net) return holder;
    return {
      ...holder,
      balances: { ...balances, house: balances.house + net, felt: balances.felt - net },
    };
  });
}

function statementOf(
  evening: Evening,
  context: Context,
  guest: string,
  unseen: readonly StoredRound[],
): GuestPage['statement'] {
  const holder = evening.guests.get(guest);
  const isTheirs = ({ bets }: StoredRound): boolean =>
    bets
      .flatMap((bet) => [bet, ...(bet.backers ?? [])])
      .some((bet) => evening.guests.idOf(bet.guest) === guest);
  const hidden = unseen.filter(isTheirs).map(({ id }) => id);
  // A count of nothing is the one line that moves no chip.
  const key = [context.records.hasCorrection(evening.id, guest), ...hidden].join();
  const read = statements.get(holder);
  if (read?.key === key) return read.lines;

  const limit = STATEMENT_LINES + hidden.length;
  const lines = guestStatement(evening, { type: 'statement', guest, limit }, context)
    .rows.filter(({ roundId }) => !hidden.some((round) => round === roundId))
    .slice(0, STATEMENT_LINES)
    .map((line) => pick(line, 'words', 'change'));
  statements.set(holder, { key, lines });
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
  const holders = new Map(asSeen(evening, rounds).map((each) => [each.id, each]));
  // Or they would know the podium before the room does.
  const inOrder = inSuspense(evening)
    ? []
    : rankGuests(asRankedInPublic(evening, 'guests', [...holders.values()]), prizes.plan.rankBy);
  const ranks = new Map(inOrder.map(({ entrant, rank }) => [entrant.id, rank]));
  const waiting = waitingInOrder({ ...evening, elsewhere: seatsElsewhere(evening) });
  const [seats, bought] = [seatsOf(evening), ticketsBought(evening)];

  return (guest) => {
    const holder = holders.get(guest);
    if (!holder) return null;
    return {
      number: holder.number,
      chips: chipsOwned(holder.balances),
      away: awayOf(evening, guest),
      rank: ranks.get(guest) ?? null,
      tickets: prizes.plan.raffle && ticketsOf(holder, prizes.plan.raffle, bought.get(guest)),
      statement: statementOf(evening, context, guest, rounds),
      waiting:
        settings.turnHands > 0 ? waiting.findIndex((it) => it.holder.id === guest) + 1 : null,
      seat: seats.get(guest) ?? null,
    };
  };
}
