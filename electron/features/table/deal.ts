import { figure } from '../../contract/figures.ts';
import { MOST_ROUNDS } from '../../contract/limits.ts';
import type { TableEvent } from '../../contract/table/felt-view.ts';
import type { Movement } from '../../core/ledger.ts';
import { refuseIf, type Objection } from '../../core/objection.ts';
import type { World } from '../../core/world.ts';
import type { OpeningBet } from '../../games/blackjack/box.ts';
import { freshShoe, isSpent } from '../../games/blackjack/shoe.ts';
import { advanceRound } from './advance-round.ts';
import { betObjection, repeatableSeats } from './bet-limits.ts';
import { backerObjection } from './bets-behind.ts';
import { repeatBets } from './betting.ts';
import type { DealtRound } from './dealt-round.ts';
import { finalObjection, inOrderOfPlay, withHandDealt } from './final-hands.ts';
import type { Play, TableDecider } from './play.ts';
import { roundInPlay, stakesBack, sweepCards, type Seat, type Table } from './table.ts';
import { withUndoStep } from './undo.ts';
import type { GuestBook } from '../../core/guests/guest-book.ts';

export const hasBets = ({ seats }: Table): boolean => seats.some((seat) => seat.bet > 0);

export const shuffleIsDue = ({ settings, table: { shoe, redeal } }: Play): boolean =>
  !settings.realCards &&
  (shoe.decks !== settings.rules.decks ||
    // Not even a deal that was undone comes again from a shoe that the room may know.
    shoe.retired === true ||
    (!redeal && isSpent(shoe, settings.cutCard)));

/** A game that deals itself repeats no bet, so that it stops when nobody bets. */
export const betsRepeatedByDeal = (play: Play): Seat[] =>
  play.table.crowd.dealsItself ? [] : repeatableSeats(play);

export function dealObjection(play: Play): Objection | null {
  const { table } = play;
  if (roundInPlay(table)) {
    return { code: 'wrong-moment', brief: 'After this round', message: 'Finish this round first.' };
  }
  if (table.roundsDealt >= MOST_ROUNDS) {
    const message = `An evening can have at most ${figure(MOST_ROUNDS)} rounds. Start another.`;
    return { code: 'over-the-limit', brief: 'Start a new evening', message };
  }
  const hasRoomBets = table.crowd.game !== 'boxes' && table.crowd.bets.length > 0;
  if (table.seats.length === 0 && table.crowd.game === 'boxes') {
    const message = 'Seat a guest and take a bet before you deal.';
    return { code: 'wrong-moment', brief: 'Seat a guest first', message };
  }
  const unready = finalObjection(repeatBets(play).table, play.guests);
  if (unready) return unready;
  if (!hasRoomBets && !hasBets(table) && betsRepeatedByDeal(play).length === 0) {
    return { code: 'wrong-moment', brief: 'No bets yet', message: 'Take a bet before you deal.' };
  }
  for (const seat of table.seats) {
    const objection =
      betObjection(play, seat, seat.bet) ??
      seat.backers
        .map((backer) => backerObjection(play, seat.box, backer, backer.bet))
        .find(Boolean);
    if (objection)
      return { ...objection, brief: `Box ${seat.box}: ${objection.brief.toLowerCase()}` };
  }
  return null;
}

function openingBet({ box, guest, bet, backers }: Seat): OpeningBet {
  const behind = backers
    .filter((each) => each.bet > 0)
    .map((each) => ({ guest: each.guest, amount: each.bet }));
  return behind.length > 0
    ? { box, guest, amount: bet, backers: behind }
    : { box, guest, amount: bet };
}

const lastBetsOf = ({ bet, byPhone, backers }: Seat): Partial<Seat> => ({
  lastBet: byPhone ? 0 : bet,
  backers: backers
    .filter((backer) => backer.bet > 0)
    .map((backer) => ({ guest: backer.guest, bet: 0, lastBet: backer.bet })),
});

/** Whoever cashed out with cards in front of them has gone by the next deal. */
export const seatsAfterDeal = (
  { seats }: Table,
  guests: GuestBook,
  after: (seat: Seat) => Partial<Seat>,
): Seat[] =>
  seats
    .filter((seat) => guests.get(seat.guest).presence !== 'cashed-out')
    .map((seat) => ({
      ...seat,
      bet: 0,
      byPhone: seat.bet > 0 ? seat.byPhone : undefined,
      sat: seat.sat + 1,
      satOut: seat.bet === 0,
      ...after(seat),
    }));

interface Opened {
  /** The table with its bets down, to which undoing the deal goes back. */
  readonly before: Table;
  /** The chips for the bets that the deal repeats. */
  readonly repeated: readonly Movement[];
  readonly table: Table & { readonly round: DealtRound };
  readonly events: readonly TableEvent[];
}

/** Opens a round with no card dealt yet. A box that has been given no bet has its last one again, so that changing one keeps the rest. */
export function openDeal(play: Play, world: World): Opened {
  refuseIf(dealObjection(play));
  const { rules, realCards } = play.settings;
  const { table, movements: repeated } = play.table.crowd.dealsItself
    ? { table: sweepCards(play.table), movements: [] }
    : repeatBets(play);
  const round: DealtRound = {
    id: world.newId(),
    number: table.roundsDealt + 1,
    rules,
    real: realCards,
    final: table.final?.id ?? null,
    bets: inOrderOfPlay(table)
      .filter((seat) => seat.bet > 0)
      .map(openingBet),
    inputs: [],
    holeCard: null,
    results: null,
  };
  const seats = seatsAfterDeal(table, play.guests, lastBetsOf);
  const shuffling = shuffleIsDue(play);
  const shoe = shuffling ? freshShoe(rules.decks, world.randomBelow) : table.shoe;
  return {
    // A deal starts the undo steps afresh, and undoing it leaves the bets standing, whichever way they got there.
    before: { ...table, redeal: true, undoSteps: [] },
    repeated,
    table: {
      ...table,
      seats,
      round,
      roundsDealt: round.number,
      redeal: false,
      final: withHandDealt(table),
      shoe,
    },
    events: shuffling ? ['shuffled'] : [],
  };
}

export const deal: TableDecider<'deal'> = (play, _, world) => {
  const { before, repeated, table, events } = openDeal(play, world);
  const unbacked = before.seats.filter((seat) => seat.bet === 0).flatMap(stakesBack);
  const change = advanceRound(table, table.round, [], world);
  const movements = [...unbacked, ...change.movements];
  return {
    ...withUndoStep(before, { kind: 'deal', round: table.round.number }, { ...change, movements }),
    movements: [...repeated, ...movements],
    events: [...events, ...change.events],
  };
};
