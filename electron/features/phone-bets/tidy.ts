// Whatever any command does to the evening, no phone's stake is left where it cannot be played.
import { withParts, type Change } from '../../core/change.ts';
import { isMain, type Evening } from '../../core/evening.ts';
import type { Handler } from '../../core/feature.ts';
import type { GuestBook } from '../../core/guests/guest-book.ts';
import type { World } from '../../core/world.ts';
import { modeAfter } from '../crowd/index.ts';
import {
  byGuest,
  roundInPlay,
  seatAt,
  stakesAt,
  voidRoundInPlay,
  withRoundVoided,
  type CrowdPlay,
  type Seat,
  type Table,
} from '../table/index.ts';
import { takesPhonesChips } from './bets.ts';
import { hasLeft, withBetsReturned } from './returned.ts';

/** Where each box's guest now sits: at the same box, at one that they have moved to, or nowhere. */
function boxesMoved(
  guests: GuestBook,
  before: Table,
  after: Table,
): Map<number, number | undefined> {
  const holds = (seat: Seat | undefined, guest: string): boolean =>
    seat !== undefined && guests.idOf(seat.guest) === guests.idOf(guest);
  const isNew = ({ box, guest }: Seat): boolean => !holds(seatAt(before, box), guest);
  return new Map(
    before.seats.map(({ box, guest }) => [
      box,
      holds(seatAt(after, box), guest)
        ? box
        : after.seats.find((seat) => holds(seat, guest) && isNew(seat))?.box,
    ]),
  );
}

/** A stake goes with the guest whom it backs. */
function withSeatsFollowed(
  crowd: CrowdPlay,
  guests: GuestBook,
  before: Table,
  after: Table,
): CrowdPlay {
  const moved = boxesMoved(guests, before, after);
  if ([...moved].every(([from, to]) => from === to)) return crowd;
  const staying = withBetsReturned(crowd, ({ box }) =>
    box === null || moved.get(box) ? null : 'table-changed',
  );
  return {
    ...staying,
    bets: staying.bets.map((bet) =>
      bet.box === null ? bet : { ...bet, box: moved.get(bet.box) ?? bet.box },
    ),
  };
}

/** The guests whose phone's bet must go: they are leaving, or a merge or the dealer has given them another. */
function guestsLosingTheirBet(
  { guests }: Evening,
  { facts = [] }: Change,
  table: Table,
): Set<string> {
  const bets = byGuest(table.crowd.bets, guests);
  const leaving = facts.flatMap((fact) =>
    fact.kind === 'presence' && fact.value !== 'here' ? fact.guest : [],
  );
  const merged = facts.flatMap((fact) =>
    fact.kind === 'duplicate' && (bets.has(fact.guest) || leaving.includes(fact.guest))
      ? fact.duplicate
      : [],
  );
  const pair = facts.flatMap((fact) =>
    fact.kind === 'duplicate' ? [fact.guest, fact.duplicate] : [],
  );
  const idsOf = (guest: string): string[] => (pair.includes(guest) ? pair : [guest]);
  const withDealer = table.seats.flatMap((seat) =>
    stakesAt(seat).flatMap(({ guest, bet }) =>
      idsOf(guests.idOf(guest)).filter((id) => {
        const box = bets.get(id)?.box;
        return bet > 0 && (box === null || box === seat.box);
      }),
    ),
  );
  return new Set([...leaving, ...merged, ...withDealer].map((guest) => guests.idOf(guest)));
}

/** `table` is as the change leaves it, with the crowd having followed its round. */
export function tidyCrowd(evening: Evening, change: Change, table: Table, world: World): CrowdPlay {
  const after = {
    ...withParts(evening, change),
    crowd: { ...evening.crowd, mode: modeAfter(evening.crowd, change.facts ?? []) },
  };
  let { crowd } = table;
  // Another history of this laptop may have finished the round, and its record has paid the crowd.
  if (crowd.round?.status === 'in-play' && crowd.round.id !== roundInPlay(table)?.id)
    crowd = { ...crowd, round: null };

  if (!takesPhonesChips(after)) {
    // A hub that was restored in the middle of a room round plays it out, and the room is shown its result.
    const isEnding = table.round?.results && roundInPlay(evening.table);
    const needsNoPhones = crowd.game === 'roulette' && !table.final;
    const game = roundInPlay(table) || isEnding || needsNoPhones ? crowd.game : 'boxes';
    if (crowd.betting === null && crowd.bets.length === 0 && crowd.game === game) return crowd;
    return {
      ...withBetsReturned(crowd, () => 'table-changed'),
      betting: null,
      game,
      dealsItself: false,
      isHeld: false,
    };
  }
  if (crowd.betting === null) crowd = { ...crowd, betting: world.newId() };
  if (crowd.bets.length === 0) return crowd;
  if (evening.table) crowd = withSeatsFollowed(crowd, evening.guests, evening.table, table);
  const losing = guestsLosingTheirBet(evening, change, { ...table, crowd });
  const standing = byGuest(crowd.bets, evening.guests);
  return withBetsReturned(crowd, (bet) => {
    const guest = evening.guests.get(bet.guest);
    // Another laptop's word that a guest has left, or is a duplicate, is in no fact of this change.
    const isGoing = losing.has(guest.id) || hasLeft(guest) || standing.get(guest.id) !== bet;
    return isGoing ? 'table-changed' : null;
  });
}

/** Another laptop has taken over, and now holds the crowd's chips. An unfinished round's stakes are the guests' again. */
export const releaseCrowd: Handler<unknown, Change | null> = (evening) => {
  const { table } = evening;
  if (!table || isMain(evening)) return null;
  const { crowd } = table;
  const round = roundInPlay(table);
  // A spin that took no phones' bets is this table's own, like a round at its boxes.
  if (round?.spin && crowd.round?.betting === null) return null;
  if (round?.isRoom || round?.spin)
    return {
      summary: { kind: 'void-round', round: round.number },
      table: { ...withRoundVoided(table), undoSteps: [], turn: table.turn + 1 },
      round: voidRoundInPlay(table),
      events: ['voided'],
    };
  if (crowd.round?.status === 'in-play')
    return { table: { ...table, crowd: { ...crowd, round: null } } };
  return crowd.betting === null && crowd.bets.length === 0 && crowd.game !== 'room-round'
    ? null
    : {};
};
