// What a guest's own phone is told of them.
import type { Backing, GuestPage } from '../../contract/views/phones.ts';
import type { Context } from '../change.ts';
import { chipsOwned } from '../chips/ledger.ts';
import { ranked } from '../chips/standings.ts';
import { ticketsBought } from '../donations/bought.ts';
import type { Evening } from '../evening.ts';
import type { Holder } from '../guests/guest.ts';
import { statement } from '../history/questions.ts';
import { membersOf } from '../live/live.ts';
import { pick } from '../pick.ts';
import { inSuspense } from '../prizes/podium.ts';
import { ticketsOf } from '../prizes/raffle.ts';
import { waitingInOrder } from '../table/change-over.ts';
import { playOf } from '../table/play.ts';

const STATEMENT_LINES = 20;

function seatsOf({ guests, live }: Evening, { table }: Context): Map<string, Backing> {
  const elsewhere = (live ? membersOf(live) : [])
    .filter(({ id }) => id !== table.id)
    .map(({ id, number }) => ({ number, seats: live?.values.seats?.[id]?.is ?? [] }));
  return new Map(
    [...elsewhere, table].flatMap(({ number, seats }) =>
      seats.map(({ guest, box }) => [guests.idOf(guest), { table: number, box }] as const),
    ),
  );
}

/** Everybody, as they stood before the rounds whose results the projector has yet to show. */
function asSeen(
  { id, guests }: Evening,
  { history }: Context,
  unseen: readonly string[],
): Holder[] {
  const results = unseen
    .flatMap((round) => history.round(id, round) ?? [])
    .flatMap((round) => (round.final ? [] : round.results));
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

/** Gives a function, so that what is the same for all is worked out once. A statement is read only if it has changed. */
export function guestPages(
  evening: Evening,
  context: Context,
  unseen: readonly string[],
): (guest: string, before?: GuestPage | null) => GuestPage | null {
  const { prizes, settings } = evening;
  const holders = new Map(asSeen(evening, context, unseen).map((each) => [each.id, each]));
  // Or they would know the podium before the room does.
  const inOrder = inSuspense(evening) ? [] : ranked([...holders.values()], prizes.plan.rankBy);
  const ranks = new Map(inOrder.map(({ entrant, rank }) => [entrant.id, rank]));
  const waiting = waitingInOrder(playOf({ evening, table: { ...context.table, final: null } }));
  const [seats, bought] = [seatsOf(evening, context), ticketsBought(evening)];

  return (guest, before) => {
    const holder = holders.get(guest);
    if (!holder) return null;
    const chips = chipsOwned(holder.balances);
    const lines = (): GuestPage['statement'] =>
      statement(
        evening,
        { type: 'statement', guest, limit: STATEMENT_LINES + unseen.length },
        context,
      )
        .rows.filter(({ roundId }) => !unseen.some((round) => round === roundId))
        .slice(0, STATEMENT_LINES)
        .map((line) => pick(line, 'words', 'change'));
    return {
      number: holder.number,
      chips,
      rank: ranks.get(guest) ?? null,
      tickets: prizes.plan.raffle && ticketsOf(holder, prizes.plan.raffle, bought.get(guest)),
      statement:
        before?.chips === chips && before.number === holder.number ? before.statement : lines(),
      waiting:
        settings.turnHands > 0 ? waiting.findIndex((it) => it.holder.id === guest) + 1 : null,
      seat: seats.get(guest) ?? null,
    };
  };
}
